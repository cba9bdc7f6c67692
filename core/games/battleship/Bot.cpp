#include "core/games/battleship/Bot.h"

#include "core/games/battleship/Odds.h"

#include <array>

namespace lan::battleship {
namespace {

using Mark = Chart::Mark;

/// Unknown squares next to `run` hits in a straight line.
std::vector<Square> besideHits(const Chart &chart, int run)
{
    constexpr std::array<Square, 4> directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    std::vector<Square> squares = chart.marked(Mark::Unknown);
    std::erase_if(squares, [&](Square square) {
        return std::ranges::none_of(directions, [&](Square direction) {
            int hits = 0;
            while (chart.at(square + direction * (hits + 1)) == Mark::Hit)
                ++hits;
            return hits >= run;
        });
    });
    return squares;
}

/// Pokes around a hit without seeing lines, and often wanders off.
Square easyShot(const Chart &chart, Chance &chance)
{
    constexpr int attention = 40;
    const std::vector<Square> near = besideHits(chart, 1);
    return chance.pick(!near.empty() && chance.percent(attention) ? near
                                                                  : chart.marked(Mark::Unknown));
}

/// Follows a line of hits to its ends. Otherwise it tries any square where a ship has room.
Square mediumShot(const Chart &chart, Chance &chance)
{
    const Odds odds = independentOdds(chart);
    for (const int run : {2, 1, 0}) {
        std::vector<Square> squares = besideHits(chart, run);
        std::erase_if(squares, [&](Square square) { return !odds.contains(square); });
        if (!squares.empty())
            return chance.pick(squares);
    }
    return chance.pick(chart.marked(Mark::Unknown));
}

/// Every ship crosses each set of diagonals that lie the shortest ship's length apart. Keeping to
/// the set with the fewest squares left leaves no gaps that would each need a shot of their own.
void favourOneLattice(const Chart &chart, Odds &odds)
{
    const int spacing = std::ranges::min(chart.afloat());
    const auto latticeOf = [&](Square square) {
        return std::size_t((square.x + square.y) % spacing);
    };
    std::vector<int> squaresLeft(std::size_t(spacing), 0);
    for (const auto &[square, weight] : odds)
        ++squaresLeft[latticeOf(square)];
    const int fewest = std::ranges::min(squaresLeft);
    constexpr double preference = 1.2;
    for (auto &[square, weight] : odds)
        if (squaresLeft[latticeOf(square)] == fewest)
            weight *= preference;
}

Square hardShot(const Chart &chart, Chance &chance, Budget budget)
{
    const bool hunting = chart.marked(Mark::Hit).empty();
    const int draws = int(std::clamp<std::int64_t>(budget.nodes / 200, 500, 50'000));
    // Without a hit the odds are flat, and the noise of sampling would outweigh what it adds.
    Odds odds = hunting ? Odds() : sampledOdds(chart, draws, chance);
    if (odds.empty())
        odds = independentOdds(chart);
    if (hunting)
        favourOneLattice(chart, odds);

    std::vector<Square> squares = chart.marked(Mark::Unknown);
    double best = 0;
    for (const Square square : squares)
        best = std::max(best, odds[square]);
    // Any of the nearly best, so that the opening cannot be learnt by heart.
    constexpr double nearly = 0.98;
    std::erase_if(squares, [&](Square square) { return odds[square] < best * nearly; });
    return chance.pick(squares);
}

} // namespace

Action botAction(const View &view, Seat seat, Level level, Chance &chance, Budget budget)
{
    if (view.turn.phase == Phase::Setup) {
        if (view.players[seat].placementCount < std::ssize(view.options->ships))
            return PlaceAtRandom{.keepPlaced = true};
        return CommitPlacement{};
    }
    const Chart chart(view, seat);
    switch (level) {
    case Level::Easy:
        return FireShot{easyShot(chart, chance)};
    case Level::Medium:
        return FireShot{mediumShot(chart, chance)};
    case Level::Hard:
    case Level::Engine:
        break;
    }
    return FireShot{hardShot(chart, chance, budget)};
}

} // namespace lan::battleship
