#pragma once

#include "core/rules/Chance.h"
#include "core/rules/Lines.h"

namespace lan::search {

/// One of the `free` cells, as a beginner would choose in a game of lines. It takes a win and
/// likes to add to its own marks. It overlooks some threats, mostly diagonal ones, and never
/// thinks of what its move allows.
Cell beginnersCell(const Marks &board, int winLength, Seat seat, const std::vector<Cell> &free,
                   Chance &chance);

} // namespace lan::search
