#pragma once

#include "ui/kit/GameLook.h"

namespace lan::battleship {

const GameLook &gameLook();

} // namespace lan::battleship
