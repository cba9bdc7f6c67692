#pragma once

#include "core/games/checkers/Position.h"
#include "core/search/Score.h"

namespace lan::checkers {

inline constexpr search::Score manValue = 100;

/// How good a position without a capture is for the side to move.
search::Score estimateOf(const Position &position);

} // namespace lan::checkers
