#pragma once

#include "core/games/battleship/Types.h"
#include "core/rules/Bot.h"

namespace lan::battleship {

/// Every level places its fleet at random, which no opponent can learn to exploit.
Action botAction(const View &view, Seat seat, Level level, Chance &chance, Budget budget);

} // namespace lan::battleship
