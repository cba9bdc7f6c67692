#pragma once

#include "core/rules/Bot.h"

namespace lan {

/// How long a host waits, and how hard its bots think.
struct Pace {
    int botDelayMs = 700;
    int skipAfterMs = 30'000;
    Budget botBudget;
};

} // namespace lan
