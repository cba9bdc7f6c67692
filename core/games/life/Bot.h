#pragma once

#include "core/games/life/Types.h"
#include "core/rules/Bot.h"

namespace lan::life {

/// Every level prices its options in dollars at the final count. The lower ones misjudge more.
Action botAction(const View &view, Seat seat, Level level, Chance &chance);

} // namespace lan::life
