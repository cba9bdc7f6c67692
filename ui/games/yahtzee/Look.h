#pragma once

#include "ui/kit/GameLook.h"

namespace lan::yahtzee {

const GameLook &gameLook();

} // namespace lan::yahtzee
