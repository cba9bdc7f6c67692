#include "core/games/yahtzee/Bot.h"

#include "core/games/yahtzee/Rules.h"

namespace lan::yahtzee {

Action botAction(const View &view, Seat seat, Level)
{
    if (!view.turn.dice)
        return RollDice{};
    const Dice &dice = *view.turn.dice;
    if (rollsLeft(view) == 0 || isFiveAlike(dice))
        return ScoreCategory{leastHarmfulBox(*view.options, view.players[seat].sheet, dice)};
    const int commonest =
        std::ranges::max(dice, {}, [&](int face) { return std::ranges::count(dice, face); });
    RollDice rolling;
    std::ranges::transform(dice, rolling.held.begin(), [&](int face) { return face == commonest; });
    return rolling;
}

} // namespace lan::yahtzee
