#include "core/games/connect-four/Bot.h"

#include "core/games/connect-four/SearchPosition.h"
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
        return {.depth = 2, .budget = {std::min<std::int64_t>(budget.nodes, 5000)}, .whim = 8};
    return {.depth = emptyCells, .budget = budget, .whim = 2};
}

} // namespace

int chooseColumn(const Rules::View &view, Seat seat, Level level, Chance &chance, Budget budget)
{
    if (level == Level::Easy)
        return beginnersColumn(view, seat, chance);
    const search::Limits limits = limitsOf(level, view, budget);
    return fitsNarrowBits(*view.options)
               ? search::bestMove(SearchPosition<NarrowBits>(view, seat), limits, chance).move
               : search::bestMove(SearchPosition<WideBits>(view, seat), limits, chance).move;
}

} // namespace lan::connectfour
