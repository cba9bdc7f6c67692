#pragma once

#include "core/games/chess/Position.h"

namespace lan::chess {

/// Whether the piece on `from` moves that way at all. Other pieces do not count, since the
/// opponent's move may clear a line, or capture on a square where one's own piece stands.
bool mayPremove(const Position &position, Square from, Square to);

} // namespace lan::chess
