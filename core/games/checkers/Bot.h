#pragma once

#include "core/games/checkers/Types.h"
#include "core/rules/Bot.h"

namespace lan::checkers {

/// The answer to a draw that is on offer, in or out of turn; else the next step or jump.
Action botAction(const State &state, Seat seat, Level level, Chance &chance, Budget budget);

} // namespace lan::checkers
