// The squares of the standard board, from the middle of life to retirement.

#include "core/games/life/Stretches.h"

#include <QtGlobal>

namespace lan::life {

Stretch primeStretch()
{
    using enum SquareType;
    return {
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "New kitchen"),
         QT_TRANSLATE_NOOP("LifeTexts", "You only went in to look at a tap."), 10'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "The boiler hears of it and starts to cough.")},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Marathon"),
         QT_TRANSLATE_NOOP("LifeTexts", "You finish just ahead of a man dressed as a teapot.")},
        {LifeAccident, QT_TRANSLATE_NOOP("LifeTexts", "The ladder"),
         QT_TRANSLATE_NOOP("LifeTexts", "You did say that nobody needed to hold it."), 40'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Attic find"),
         QT_TRANSLATE_NOOP("LifeTexts", "The ugly vase is a famous ugly vase."), 20'000},
        {HaveBaby, QT_TRANSLATE_NOOP("LifeTexts", "A baby"),
         QT_TRANSLATE_NOOP("LifeTexts", "Just when you had given the cot away.")},
        {AutoAccident, QT_TRANSLATE_NOOP("LifeTexts", "Driving lesson"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your niece masters the accelerator first."), 15'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You now earn enough to have opinions about mattresses.")},
        {PayTaxBySalary, QT_TRANSLATE_NOOP("LifeTexts", "Tax return"),
         QT_TRANSLATE_NOOP("LifeTexts", "The form has been simplified to forty pages.")},
        {CollectEachPlayer, QT_TRANSLATE_NOOP("LifeTexts", "Big birthday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You said no presents, and luckily nobody listened."),
         5'000},
        {SpinAgain, QT_TRANSLATE_NOOP("LifeTexts", "Second wind"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You find your glasses on your head and feel unstoppable.")},
        {PayEachPlayer, QT_TRANSLATE_NOOP("LifeTexts", "Street party"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You offer to bring a few things, and are taken at your word."),
         5'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Prize marrow"),
         QT_TRANSLATE_NOOP("LifeTexts", "It needs its own seat on the way to the show."), 10'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You put a little aside and remember where.")},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Volunteer"),
         QT_TRANSLATE_NOOP("LifeTexts", "You came to help for an hour and now have the keys.")},
    };
}

Stretch steadyStretch()
{
    using enum SquareType;
    return {
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Long service"),
         QT_TRANSLATE_NOOP("LifeTexts", "You get a clock for never having watched one."), 10'000},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Mentor"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "Your apprentice outshines you, and you could not be prouder.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Allotment"),
         QT_TRANSLATE_NOOP("LifeTexts", "Each tomato works out at about the price of a hat."),
         5'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Savings"),
         QT_TRANSLATE_NOOP("LifeTexts", "Compound interest is dull right up until it is not."),
         10'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "It arrives on the dot, as it always has.")},
        {SpinAgain, QT_TRANSLATE_NOOP("LifeTexts", "Short meeting"),
         QT_TRANSLATE_NOOP("LifeTexts", "It ends early, and people speak of it for years.")},
        {PayTaxBySalary, QT_TRANSLATE_NOOP("LifeTexts", "Tax return"),
         QT_TRANSLATE_NOOP("LifeTexts", "You are on first-name terms with the helpline.")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Desk tidy"),
         QT_TRANSLATE_NOOP("LifeTexts", "Under the last layer lie eleven years of expense claims."),
         10'000},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Choir"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You cannot hold a tune, so forty people hold it with you.")},
    };
}

Stretch ventureStretch()
{
    using enum SquareType;
    return {
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Garage firm"),
         QT_TRANSLATE_NOOP("LifeTexts", "You start a company, and the car sleeps outside."), 5'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Big order"),
         QT_TRANSLATE_NOOP("LifeTexts", "The world did want a heated butter knife after all."),
         100'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Investor"),
         QT_TRANSLATE_NOOP("LifeTexts", "You get stuck in a lift with exactly the right person."),
         80'000},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Recall"),
         QT_TRANSLATE_NOOP("LifeTexts", "The self-folding deckchair does not wait to be asked."),
         30'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Patent"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your teapot pours without dripping, and nations rejoice."),
         120'000},
        {CollectEachPlayer, QT_TRANSLATE_NOOP("LifeTexts", "Shares"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your friends buy in before they know what you make."),
         10'000},
        {LifeAccident, QT_TRANSLATE_NOOP("LifeTexts", "Burnout"),
         QT_TRANSLATE_NOOP("LifeTexts", "The doctor prescribes a month of looking at ducks."),
         40'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Buyout"),
         QT_TRANSLATE_NOOP("LifeTexts", "A giant firm pays you handsomely to go and sit down."),
         150'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Keynote"),
         QT_TRANSLATE_NOOP("LifeTexts", "You tell a full hall that it was all part of the plan."),
         60'000},
    };
}

Stretch autumnStretch()
{
    using enum SquareType;
    return {
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Reunion"),
         QT_TRANSLATE_NOOP("LifeTexts", "Everyone else has aged, poor things.")},
        {AutoAccident, QT_TRANSLATE_NOOP("LifeTexts", "Dream car"),
         QT_TRANSLATE_NOOP("LifeTexts", "It does nought to hedge in four seconds."), 15'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You have started to call the new manager \"dear\".")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Memoirs"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your relatives buy every copy, just to be safe."), 20'000},
        {LifeAccident, QT_TRANSLATE_NOOP("LifeTexts", "Skateboard"),
         QT_TRANSLATE_NOOP("LifeTexts", "You were only showing the youngsters how it is done."),
         40'000},
        {PayEachPlayer, QT_TRANSLATE_NOOP("LifeTexts", "Anniversary"),
         QT_TRANSLATE_NOOP("LifeTexts", "You hire the same band, and they have not improved."),
         5'000},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Plant an oak"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "Somebody you will never meet is going to love the shade.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Cruise"),
         QT_TRANSLATE_NOOP("LifeTexts", "You go round the world and mostly remember the buffet."),
         15'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Last payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You hand in your badge and keep the good stapler.")},
        {PayTaxBySalary, QT_TRANSLATE_NOOP("LifeTexts", "Last tax"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "The tax office sends a card to say that it will miss you.")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Pension"),
         QT_TRANSLATE_NOOP("LifeTexts", "A scheme you forgot has not forgotten you."), 15'000},
    };
}

Stretch countrysideStretch()
{
    using enum SquareType;
    return {
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Yard sale"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your clutter sets off to become somebody else's."), 5'000},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Six hens"),
         QT_TRANSLATE_NOOP("LifeTexts", "You name them all, so that settles that."), 5'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Honey stall"),
         QT_TRANSLATE_NOOP("LifeTexts", "The bees do the work and you do the chatting."), 5'000},
        {CountrysideRetirement, QT_TRANSLATE_NOOP("LifeTexts", "Countryside Acres"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "The kettle is on, the porch faces west, and nothing is due.")},
    };
}

Stretch estatesStretch()
{
    using enum SquareType;
    return {
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Gate pass"),
         QT_TRANSLATE_NOOP("LifeTexts", "Even the gravel here has been to a good school."), 5'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Croquet bet"),
         QT_TRANSLATE_NOOP("LifeTexts", "You turn out to be ruthless with a mallet."), 10'000},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Monogram"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your towels will never again wonder whose they are."),
         5'000},
        {MillionaireRetirement, QT_TRANSLATE_NOOP("LifeTexts", "Millionaire Estates"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You settle in by the pool and peek at the neighbours' yachts.")},
    };
}

} // namespace lan::life
