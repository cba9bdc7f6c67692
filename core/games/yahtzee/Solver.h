#pragma once

#include "core/games/yahtzee/Prospects.h"

namespace lan::yahtzee {

/// Works backwards from the full sheet through every stage that can follow `from`. A whole game
/// takes about two seconds, and each box that is filled about halves that.
Prospects solve(const Options &options, const Sheet &from = {});

} // namespace lan::yahtzee
