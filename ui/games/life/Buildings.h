#pragma once

#include "ui/games/life/Props.h"

namespace lan::life {

/// Around the origin, with a radius of 50. The prop is a house, or of a later kind.
void paintBuilding(QPainter &painter, const Prop &prop);

} // namespace lan::life
