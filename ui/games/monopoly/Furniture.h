#pragma once

#include "ui/games/monopoly/Ring.h"

class QPainter;

namespace lan::monopoly {

/// All of the board that never changes: the ring's card, the road inside it, and the felt with
/// the dice tray, the two piles and the town.
void paintFurniture(QPainter &painter, const Ring &ring);

} // namespace lan::monopoly
