#pragma once

#include "ui/kit/GameLook.h"

namespace lan::life {

const GameLook &gameLook();

} // namespace lan::life
