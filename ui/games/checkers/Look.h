#pragma once

#include "ui/kit/GameLook.h"

namespace lan::checkers {

const GameLook &gameLook();

} // namespace lan::checkers
