#include "core/games/yahtzee/Bot.h"

#include "core/games/yahtzee/Habits.h"
#include "core/games/yahtzee/Handfuls.h"
#include "core/games/yahtzee/ProspectsCache.h"
#include "core/games/yahtzee/Rules.h"

namespace lan::yahtzee {
namespace {

struct Appraisal {
    Category box{};
    double worth = -1; ///< The entry's points, and all that can be expected after it.
};

Appraisal bestEntry(const Options &options, const Prospects &prospects, const Sheet &sheet,
                    const Dice &dice)
{
    const Stage stage = Stage::of(sheet);
    const int subtotal = upperSubtotal(sheet);
    Appraisal best;
    for (const Preview &entry : previews(options, sheet, dice)) {
        const double later =
            prospects.from(stage.after(entry.category, entry.points),
                           subtotal + (isUpper(entry.category) ? entry.points : 0));
        if (entry.gain() + later > best.worth)
            best = {entry.category, entry.gain() + later};
    }
    return best;
}

/// Plays for the highest expected total.
Action optimalAction(const Options &options, const Sheet &sheet, const Dice &dice, int rolls)
{
    const auto prospects = ProspectsCache::instance().prospectsFor(options, sheet);
    auto [box, best] = bestEntry(options, *prospects, sheet, dice);
    Action action = ScoreCategory{box};
    if (rolls == 0)
        return action;

    const Handfuls &handfuls = Handfuls::all();
    Handfuls::Values<double> worths{};
    for (std::size_t roll = Handfuls::firstRoll; roll < Handfuls::count; ++roll)
        worths[roll] = bestEntry(options, *prospects, sheet, handfuls.diceOf(roll)).worth;
    handfuls.lookAhead(worths, rolls);
    // Rounding must not make a pointless roll look better than scoring now.
    constexpr double noticeable = 1e-9;
    for (unsigned bits = 0; bits < allHeldBits; ++bits) {
        const double worth = worths[handfuls.numberOf(dice, heldOf(bits))];
        if (worth > best + noticeable) {
            best = worth;
            action = RollDice{heldOf(bits)};
        }
    }
    return action;
}

} // namespace

Action botAction(const View &view, Seat seat, Level level)
{
    if (!view.turn.dice)
        return RollDice{};
    const auto play = level == Level::Easy     ? beginnersAction
                      : level == Level::Medium ? regularsAction
                                               : optimalAction;
    return play(*view.options, view.players[seat].sheet, *view.turn.dice, rollsLeft(view));
}

} // namespace lan::yahtzee
