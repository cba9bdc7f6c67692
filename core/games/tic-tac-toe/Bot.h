#pragma once

#include "core/games/tic-tac-toe/Rules.h"
#include "core/rules/Bot.h"

namespace lan::tictactoe {

/// For the seat whose turn it is.
Cell chooseCell(const Rules::View &view, Seat seat, Level level, Chance &chance, Budget budget);

} // namespace lan::tictactoe
