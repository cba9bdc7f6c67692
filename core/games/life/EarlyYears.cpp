// The squares of the standard board, from school to the middle of life.

#include "core/games/life/Stretches.h"

#include <QtGlobal>

namespace lan::life {

Stretch collegeStretch()
{
    using enum SquareType;
    return {
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Freshers' week"),
         QT_TRANSLATE_NOOP("LifeTexts", "You join eleven clubs and make one friend for life.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Textbooks"),
         QT_TRANSLATE_NOOP("LifeTexts", "The new edition has moved one comma, so you need it."),
         5'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Scholarship"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "Your essay on putting things off wins a prize, just in time."),
         10'000},
        {SpinAgain, QT_TRANSLATE_NOOP("LifeTexts", "All-nighter"),
         QT_TRANSLATE_NOOP("LifeTexts", "Four coffees in, you can hear colours.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Laundry day"),
         QT_TRANSLATE_NOOP("LifeTexts", "One red sock gives you a whole new wardrobe to replace."),
         5'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Summer job"),
         QT_TRANSLATE_NOOP("LifeTexts", "You sell ice cream and eat only some of the profits."),
         5'000},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Term abroad"),
         QT_TRANSLATE_NOOP("LifeTexts", "You come home with an accent that lasts a fortnight.")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Tutoring"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You explain fractions so well that you finally get them too."),
         5'000},
        {DrawCareerDegree, QT_TRANSLATE_NOOP("LifeTexts", "Graduation"),
         QT_TRANSLATE_NOOP("LifeTexts", "You throw your cap in the air and a career comes down.")},
        {PayLoans, QT_TRANSLATE_NOOP("LifeTexts", "Student loan"),
         QT_TRANSLATE_NOOP("LifeTexts", "The bank congratulates you warmly and encloses a bill.")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Proud aunt"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "She always knew you had it in you, and so does her envelope."),
         5'000},
    };
}

Stretch workStretch()
{
    using enum SquareType;
    return {
        {DrawCareerNoDegree, QT_TRANSLATE_NOOP("LifeTexts", "First job"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "They ask for five years of experience and settle for a smile.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Smart shoes"),
         QT_TRANSLATE_NOOP("LifeTexts", "They squeak, but they squeak professionally."), 5'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your first pay slip goes straight onto the fridge.")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Good idea"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You turn it off and on again, and are hailed as a genius."),
         5'000},
        {SpinAgain, QT_TRANSLATE_NOOP("LifeTexts", "Early bus"),
         QT_TRANSLATE_NOOP("LifeTexts", "For once the bus is early and so are you.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "First flat"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "The advert said cosy, and you can reach all of it from bed."),
         10'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Overtime"),
         QT_TRANSLATE_NOOP("LifeTexts", "You stay late, and somebody actually notices."), 5'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "It turns out that they do this regularly.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Office cake"),
         QT_TRANSLATE_NOOP("LifeTexts", "You learn that everyone you work with has a birthday."),
         5'000},
    };
}

Stretch youthStretch()
{
    using enum SquareType;
    return {
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Old coat"),
         QT_TRANSLATE_NOOP("LifeTexts", "Last winter's coat has been saving up for you."), 10'000},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Flat-pack"),
         QT_TRANSLATE_NOOP("LifeTexts", "The wardrobe is finished, and so is a small spare shelf."),
         5'000},
        {AutoAccident, QT_TRANSLATE_NOOP("LifeTexts", "Parking"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "The bollard came out of nowhere, where it has stood for years."),
         20'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your account enjoys a brief moment of glory.")},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Stray dog"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You agree to keep him for one night, and he agrees to nothing.")},
        {CollectEachPlayer, QT_TRANSLATE_NOOP("LifeTexts", "Quiz night"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You alone know the capital of Burkina Faso, and all pay up."),
         5'000},
        {SpinAgain, QT_TRANSLATE_NOOP("LifeTexts", "Love at last"),
         QT_TRANSLATE_NOOP("LifeTexts", "You both reach for the last pastry and decide to share.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "The ring"),
         QT_TRANSLATE_NOOP("LifeTexts", "You hide it so well that you have to buy another."),
         10'000},
        {Marry, QT_TRANSLATE_NOOP("LifeTexts", "Wedding day"),
         QT_TRANSLATE_NOOP("LifeTexts", "Everybody cries, even the caterer.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Honeymoon"),
         QT_TRANSLATE_NOOP("LifeTexts", "It rains all week and neither of you notices."), 10'000},
        {LifeAccident, QT_TRANSLATE_NOOP("LifeTexts", "Dance class"),
         QT_TRANSLATE_NOOP("LifeTexts", "The tango takes two, and the plaster takes six weeks."),
         30'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "Two can live as cheaply as one, for half as long.")},
        {PayTaxBySalary, QT_TRANSLATE_NOOP("LifeTexts", "Tax return"),
         QT_TRANSLATE_NOOP("LifeTexts", "You find every receipt on the day after you file.")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Promotion"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your title gains a word and your chair gains arms."),
         15'000},
        {AutoAccident, QT_TRANSLATE_NOOP("LifeTexts", "Hailstorm"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your car now has the dimples of a golf ball."), 10'000},
        {PayEachPlayer, QT_TRANSLATE_NOOP("LifeTexts", "Dinner party"),
         QT_TRANSLATE_NOOP("LifeTexts", "The soufflé sinks, so you take everyone out."), 5'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You check the balance twice, just for the pleasure.")},
        {BuyHouse, QT_TRANSLATE_NOOP("LifeTexts", "House hunt"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You swore to be sensible, and then you saw the window seat.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Leaky roof"),
         QT_TRANSLATE_NOOP("LifeTexts", "The house comes with an indoor water feature."), 10'000},
    };
}

Stretch familyStretch()
{
    using enum SquareType;
    return {
        {HaveBaby, QT_TRANSLATE_NOOP("LifeTexts", "A baby"),
         QT_TRANSLATE_NOOP("LifeTexts", "Somebody very small is now in charge.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "The pram"),
         QT_TRANSLATE_NOOP("LifeTexts", "It has better suspension than your car."), 10'000},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "First word"),
         QT_TRANSLATE_NOOP("LifeTexts", "It is the dog's name, but you are thrilled anyway.")},
        {HaveTwins, QT_TRANSLATE_NOOP("LifeTexts", "Twins"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "The second one is just as much of a surprise to the first.")},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You wave at your wages as they pass through.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Recorder"),
         QT_TRANSLATE_NOOP("LifeTexts", "Lessons are cheap, but soundproofing is not."), 10'000},
        {HaveBaby, QT_TRANSLATE_NOOP("LifeTexts", "A baby"),
         QT_TRANSLATE_NOOP("LifeTexts", "You had only just found out where the socks go.")},
        {LifeAccident, QT_TRANSLATE_NOOP("LifeTexts", "Toy brick"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You find the missing piece barefoot, at the top of the stairs."),
         30'000},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "School play"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "Yours is the finest second sheep the stage has ever seen.")},
        {HaveBaby, QT_TRANSLATE_NOOP("LifeTexts", "Adoption day"),
         QT_TRANSLATE_NOOP("LifeTexts", "There was a place at the table all along.")},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Tooth fairy"),
         QT_TRANSLATE_NOOP("LifeTexts", "Her rates have gone up since your day."), 5'000},
    };
}

Stretch worldStretch()
{
    using enum SquareType;
    return {
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Travel diary"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your account of a missed train becomes a bestseller."),
         40'000},
        {PayBank, QT_TRANSLATE_NOOP("LifeTexts", "Lost luggage"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your suitcase is having a lovely time in Lima."), 10'000},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Northern lights"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "You forget to take a photograph and remember it for ever.")},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Film extra"),
         QT_TRANSLATE_NOOP("LifeTexts", "You cross a street so well that they give you a line."),
         40'000},
        {Payday, QT_TRANSLATE_NOOP("LifeTexts", "Payday"),
         QT_TRANSLATE_NOOP("LifeTexts", "You work from a hammock, with the camera off.")},
        {AutoAccident, QT_TRANSLATE_NOOP("LifeTexts", "Mountain goat"),
         QT_TRANSLATE_NOOP("LifeTexts", "The goat is fine, and would like to hit the car again."),
         20'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Shipwreck"),
         QT_TRANSLATE_NOOP("LifeTexts", "You dive for your sunglasses and come up with doubloons."),
         60'000},
        {SpinAgain, QT_TRANSLATE_NOOP("LifeTexts", "Tailwind"),
         QT_TRANSLATE_NOOP("LifeTexts", "You take a wrong turn and it is the right one.")},
        {LifeTile, QT_TRANSLATE_NOOP("LifeTexts", "Desert stars"),
         QT_TRANSLATE_NOOP("LifeTexts", "You run out of things to say, most agreeably.")},
        {CollectEachPlayer, QT_TRANSLATE_NOOP("LifeTexts", "Slide show"),
         QT_TRANSLATE_NOOP("LifeTexts", "Your friends chip in for the short version."), 10'000},
        {CollectBank, QT_TRANSLATE_NOOP("LifeTexts", "Secret recipe"),
         QT_TRANSLATE_NOOP("LifeTexts",
                           "A stranger's grandmother tells you what the soup was missing."),
         15'000},
    };
}

} // namespace lan::life
