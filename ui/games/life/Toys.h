#pragma once

#include "core/rules/Seat.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace lan::life {

inline constexpr QRectF carBody{-40, -21, 80, 42};
inline constexpr qreal spinnerRadius = 100;

/// From above, around the origin, heading east. `pegs` counts the driver; a fraction is a peg that
/// is still dropping in.
void paintCar(QPainter &painter, Seat seat, const QColor &colour, qreal pegs);

/// How far the wheel is turned, in degrees, when the pointer is on this number.
qreal wheelAngleOf(int number);
/// Around the origin. It reaches a sixth beyond spinnerRadius. The hub shows `number`.
void paintSpinner(QPainter &painter, qreal angle, std::optional<int> number);

} // namespace lan::life
