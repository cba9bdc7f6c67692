#pragma once

#include "ui/kit/GameLook.h"

namespace lan::risk {

const GameLook &gameLook();

} // namespace lan::risk
