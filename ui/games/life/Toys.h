#pragma once

#include "core/rules/Seat.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace lan::life {

inline constexpr QRectF carBody{-50, -22, 100, 44};
inline constexpr qreal spinnerRadius = 100;

/// From above and in front, around the origin, within 80 of it. `heading` is in degrees clockwise
/// from east. `pegs` counts the driver; a fraction is a peg that is still dropping in.
void paintCar(QPainter &painter, Seat seat, const QColor &colour, qreal pegs, qreal heading);

/// How far the wheel is turned, in degrees, when the pointer is on this number.
qreal wheelAngleOf(int number);
/// Around the origin. It reaches a sixth beyond spinnerRadius. The hub shows `number`.
void paintSpinner(QPainter &painter, qreal angle, std::optional<int> number);

} // namespace lan::life
