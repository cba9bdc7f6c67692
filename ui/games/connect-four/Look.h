#pragma once

#include "ui/kit/GameLook.h"

namespace lan::connectfour {

const GameLook &gameLook();

} // namespace lan::connectfour
