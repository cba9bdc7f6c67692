#pragma once

#include "core/games/risk/Moves.h"
#include "core/rules/Bot.h"

namespace lan::risk {

Action botAction(const View &view, Seat seat, Level level, Chance &chance);

} // namespace lan::risk
