#include "core/games/battleship/Module.h"
#include "core/games/battleship/bot/HardBot.h"

#include <array>

namespace lan::battleship {
namespace {

using Mark = TargetGrid::Mark;

/// Unknown squares next to `run` hits in a straight line.
std::vector<Square> besideHits(const TargetGrid &grid, int run)
{
    constexpr std::array<Square, 4> directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    std::vector<Square> squares = grid.marked(Mark::Unknown);
    std::erase_if(squares, [&](Square square) {
        return std::ranges::none_of(directions, [&](Square direction) {
            int hits = 0;
            while (grid.at(square + direction * (hits + 1)) == Mark::Hit)
                ++hits;
            return hits >= run;
        });
    });
    return squares;
}

/// Sometimes fires next to a hit, without following lines; otherwise fires at random.
Square easyShot(const TargetGrid &grid, Chance &chance)
{
    constexpr int attention = 40;
    const std::vector<Square> nearby = besideHits(grid, 1);
    return chance.pick(!nearby.empty() && chance.percent(attention) ? nearby
                                                                    : grid.marked(Mark::Unknown));
}

/// Follows a line of hits to its ends. Otherwise it tries any square where a ship has room.
Square mediumShot(const TargetGrid &grid, Chance &chance)
{
    const Odds odds = independentOdds(grid);
    for (const int run : {2, 1, 0}) {
        std::vector<Square> squares = besideHits(grid, run);
        std::erase_if(squares, [&](Square square) { return odds[square] == 0; });
        if (!squares.empty())
            return chance.pick(squares);
    }
    return chance.pick(grid.marked(Mark::Unknown));
}

} // namespace

/// Every level places its fleet at random, which no opponent can learn to exploit.
Action Module::decide(const View &view, Seat seat, Level level, Chance &chance, Budget budget)
{
    if (view.turn.phase == Phase::Setup) {
        if (view.players[seat].placementCount < std::ssize(view.options->ships))
            return PlaceAtRandom{.keepPlaced = true};
        return CommitPlacement{};
    }
    const TargetGrid grid(view, seat);
    switch (level) {
    case Level::Easy:
        return FireShot{easyShot(grid, chance)};
    case Level::Medium:
        return FireShot{mediumShot(grid, chance)};
    default:
        return FireShot{bestShot(grid, chance, budget)};
    }
}

} // namespace lan::battleship
