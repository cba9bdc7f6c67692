#pragma once

#include "ui/kit/GameLook.h"

namespace lan::chess {

const GameLook &gameLook();

} // namespace lan::chess
