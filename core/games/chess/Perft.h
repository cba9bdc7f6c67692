#pragma once

#include "core/games/chess/Position.h"

namespace lan::chess {

/// How many lines of `depth` moves there are.
std::uint64_t perft(const Position &position, int depth);

} // namespace lan::chess
