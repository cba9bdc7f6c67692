#pragma once

#include "core/games/risk/State.h"

namespace lan::risk {

/// On one territory, and waiting to be placed. The whole map's still fit in an int.
inline constexpr int mostArmies = 10'000'000;
inline constexpr int mostSetsTraded = 100'000;

/// Stops the numbers that an endless game could raise for ever at their limits.
void clampToLimits(State &state);

} // namespace lan::risk
