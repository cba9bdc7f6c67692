#pragma once

#include "core/games/yahtzee/Types.h"
#include "core/rules/Bot.h"

namespace lan::yahtzee {

/// No level draws on chance: the same sheet and dice always get the same answer.
Action botAction(const View &view, Seat seat, Level level);

} // namespace lan::yahtzee
