#pragma once

#include "core/games/yahtzee/Prospects.h"

namespace lan::yahtzee {

/// Works backwards from the full sheet through every stage of a game. It takes about two seconds.
Prospects solve(const Options &options);

} // namespace lan::yahtzee
