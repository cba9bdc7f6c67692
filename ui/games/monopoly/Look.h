#pragma once

#include "ui/kit/GameLook.h"

namespace lan::monopoly {

const GameLook &gameLook();

} // namespace lan::monopoly
