#include "core/games/connect-four/Bot.h"

#include "core/games/connect-four/OpeningBook.h"
#include "core/games/connect-four/SearchPosition.h"
#include "core/games/connect-four/Solver.h"

#include "core/search/AlphaBeta.h"
#include "core/search/Beginner.h"

namespace lan::connectfour {
namespace {

int beginnersColumn(const Rules::View &view, Seat seat, Chance &chance)
{
    std::vector<Cell> landings;
    for (int column = 0; column < view.board.cols(); ++column)
        if (const auto cell = landingCell(view.board, column))
            landings.push_back(*cell);
    return search::beginnersCell(view.board, view.options->winLength, seat, landings, chance).col;
}

search::Limits limitsOf(Level level, const Rules::View &view, Budget budget)
{
    const int emptyCells = emptyCellCount(view.board);
    // A position costs more on a wide bitboard, and without the shortcut for lines of four.
    budget.nodes /= fitsNarrowBits(*view.options) ? 1 : 12;
    budget.nodes /= view.options->winLength == 4 ? 1 : 3;
    if (level == Level::Medium)
        return {.depth = 2, .budget = budget.atMost(5000), .whim = 8};
    return {.depth = emptyCells, .budget = budget, .whim = 2};
}

/// Nothing if the position is lost, or too hard for the budget.
std::optional<int> perfectColumn(const Stack &stack, Chance &chance, Budget budget)
{
    std::optional<int> column = bookColumn(stack);
    if (!column) {
        // Past the book a proof is always near, so it is worth waiting for.
        const std::int64_t nodes = 40 * budget.nodes;
        column = Solver(Solver::tableFor(stack, nodes), budget.cancelled)
                     .bestColumn(stack, nodes, budget.nodes / 4);
    }
    if (column && stack.key() == Stack::mirrored(stack.key()) && chance.percent(50))
        return Stack::width - 1 - *column;
    return column;
}

} // namespace

int chooseColumn(const Rules::View &view, Seat seat, Level level, Chance &chance, Budget budget)
{
    if (level == Level::Easy)
        return beginnersColumn(view, seat, chance);
    if (const auto stack = Stack::of(view, seat); stack && level == Level::Hard) {
        if (const auto column = perfectColumn(*stack, chance, budget))
            return *column;
        // The solver has had its share of the time.
        budget.nodes /= 2;
    }
    return searchedColumn(view, seat, level, chance, budget);
}

int searchedColumn(const Rules::View &view, Seat seat, Level level, Chance &chance, Budget budget)
{
    const search::Limits limits = limitsOf(level, view, budget);
    return fitsNarrowBits(*view.options)
               ? search::bestMove(SearchPosition<NarrowBits>(view, seat), limits, chance).move
               : search::bestMove(SearchPosition<WideBits>(view, seat), limits, chance).move;
}

} // namespace lan::connectfour
