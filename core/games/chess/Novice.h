#pragma once

#include "core/games/chess/Position.h"
#include "core/rules/Chance.h"

#include <span>

namespace lan::chess {

/// One of the legal `moves`, as a beginner would choose. It loves to take and to check, and looks
/// no further than the captures that could answer its move. Of those and of its own, it overlooks
/// many that go far or backwards. It never sees a mate or a fork coming.
Move novicesMove(std::span<const Position> game, std::span<const Move> moves, Chance &chance);

} // namespace lan::chess
