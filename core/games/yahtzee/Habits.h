#pragma once

#include "core/games/yahtzee/Types.h"

/// Rules of thumb, as people play. Each answers dice that lie on the table with `rolls` left.
namespace lan::yahtzee {

/// Collects the face that it has most of, whatever its sheet needs, and takes the most points on
/// offer. It stops early only for a box that uses all five dice.
Action beginnersAction(const Options &options, const Sheet &sheet, const Dice &dice, int rolls);

/// Also draws to straights and full houses, prefers faces whose box is open, and saves a box
/// that usually brings more.
Action regularsAction(const Options &options, const Sheet &sheet, const Dice &dice, int rolls);

} // namespace lan::yahtzee
