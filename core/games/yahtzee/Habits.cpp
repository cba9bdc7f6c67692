#include "core/games/yahtzee/Habits.h"

#include "core/games/yahtzee/Scoring.h"

#include <tuple>

namespace lan::yahtzee {
namespace {

/// One die of each face of four in a row, if the dice have such a run.
std::optional<Held> runOfFour(const Dice &dice)
{
    constexpr int length = 4;
    for (int lowest = faceCount - length + 1; lowest >= 1; --lowest) {
        Held held{};
        for (int face = lowest; face < lowest + length; ++face)
            if (const auto die = std::ranges::find(dice, face); die != dice.end())
                held[std::size_t(die - dice.begin())] = true;
        if (std::ranges::count(held, true) == length)
            return held;
    }
    return std::nullopt;
}

int countOf(const Dice &dice, int face) { return int(std::ranges::count(dice, face)); }

Held diceShowing(const Dice &dice, const auto &isWanted)
{
    Held held{};
    std::ranges::transform(dice, held.begin(), isWanted);
    return held;
}

/// The dice of the face with the most appeal; of two such, the one that lies first.
Held favouriteDice(const Dice &dice, const auto &appealOf)
{
    const int favourite = std::ranges::max(dice, {}, appealOf);
    return diceShowing(dice, [&](int face) { return face == favourite; });
}

/// Whether the dice are the full house or the straight that this box asks for.
bool isMade(const Options &options, const Dice &dice, Category box)
{
    return box >= Category::FullHouse && box <= Category::LargeStraight &&
           plainPoints(options, dice, box) > 0;
}

} // namespace

Action beginnersAction(const Options &options, const Sheet &sheet, const Dice &dice, int rolls)
{
    const Category box =
        std::ranges::max(previews(options, sheet, dice), {}, &Preview::points).category;
    const bool usesAllFive = isMade(options, dice, box) && box != Category::SmallStraight;
    if (rolls == 0 || isFiveAlike(dice) || usesAllFive)
        return ScoreCategory{box};
    return RollDice{favouriteDice(dice, [&](int face) { return countOf(dice, face); })};
}

Action regularsAction(const Options &options, const Sheet &sheet, const Dice &dice, int rolls)
{
    const Category box = leastHarmfulBox(options, sheet, dice);
    if (rolls == 0 || isFiveAlike(dice))
        return ScoreCategory{box};
    if (const auto run = runOfFour(dice); run && sheet.isOpen(Category::LargeStraight)) {
        if (isMade(options, dice, Category::LargeStraight))
            return ScoreCategory{Category::LargeStraight};
        return RollDice{*run};
    }
    if (isMade(options, dice, box))
        return ScoreCategory{box};

    const Held pairs = diceShowing(dice, [&](int face) { return countOf(dice, face) == 2; });
    if (sheet.isOpen(Category::FullHouse) && std::ranges::count(pairs, true) == 4)
        return RollDice{pairs};
    return RollDice{favouriteDice(dice, [&](int face) {
        return std::tuple(countOf(dice, face), sheet.isOpen(upperBoxOf(face)), face);
    })};
}

} // namespace lan::yahtzee
