#pragma once

#include "core/rules/Seat.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace lan::connectfour {

/// Face on, with the seat's mark embossed.
void paintDisc(QPainter &painter, QPointF centre, Seat seat, const QColor &colour);

/// Spare discs in two stacks, which stand on the origin.
void paintPile(QPainter &painter, int discs, Seat seat, const QColor &colour);
QRectF pileBounds(int discs);

/// The light around a hole of the winning line. It reaches `haloReach` from the centre.
void paintHalo(QPainter &painter, QPointF centre);
inline constexpr qreal haloReach = 70;

} // namespace lan::connectfour
