#pragma once

#include "core/rules/Bot.h"
#include "core/search/Score.h"

#include <functional>
#include <limits>
#include <vector>

namespace lan::search {

struct Limits {
    int depth = maxPlies;
    /// The first ply is searched beyond it, so that there is always a considered move.
    Budget budget;
    /// Each move gets a random bonus of up to this, so that games differ. It never outweighs a
    /// proven win or loss.
    Score whim = 0;
    /// For analysis. In play, a move without an alternative needs no thought.
    bool scoresOnlyMove = false;
    /// From here on even the first ply may be cut short, as its quiescence can explode.
    std::int64_t firstRoundNodes = std::numeric_limits<std::int64_t>::max();
};

template <class Move>
struct Finding {
    Move move;
    Score score = 0;
    int depth = 0; ///< Of the last round that was completed; 0 if nothing was searched.
    std::int64_t nodes = 0;
};

/// For a caller that watches or steers a search. Each part may be left empty.
template <class Move>
struct Guide {
    /// The legal moves to choose from.
    std::vector<Move> onlyMoves;
    /// Asked about every thousand nodes, once the search may stop.
    std::function<bool()> interrupts;
    /// Hears of each completed round, with the line of play that it expects.
    std::function<bool(const Finding<Move> &, const std::vector<Move> &)> goesOnAfter;
};

} // namespace lan::search
