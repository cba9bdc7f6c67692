#pragma once

#include "core/match/Roster.h"

#include <algorithm>

namespace lan {

/// One person, and perhaps bots.
inline bool isSolo(const Roster &players)
{
    return std::ranges::count(players, std::optional<Level>(), &Occupant::bot) == 1;
}

} // namespace lan
