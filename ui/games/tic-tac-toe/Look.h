#pragma once

#include "ui/kit/GameLook.h"

namespace lan::tictactoe {

const GameLook &gameLook();

} // namespace lan::tictactoe
