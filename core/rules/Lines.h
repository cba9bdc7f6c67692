#pragma once

#include "core/rules/Grid.h"
#include "core/rules/Seat.h"

namespace lan {

/// A board on which each cell is empty or belongs to a player.
using Marks = Grid<std::optional<Seat>>;
/// Neighbouring cells along a row, a column or a diagonal, from one end to the other.
using Line = std::vector<Cell>;

/// Every place on the board where `length` marks can stand in a line.
std::vector<Line> linesOn(const Marks &board, int length);
/// The longest unbroken line of one player's marks through this cell, which is marked.
Line longestRunThrough(const Marks &board, Cell cell);
/// How many lines of this length hold no mark of the opponent.
int linesOpenTo(Seat seat, const Marks &board, int length);
int emptyCellCount(const Marks &board);

} // namespace lan
