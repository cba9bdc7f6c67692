#pragma once

/// The map is drawn in small tiles, and filling and stroking cost by the corner. These leave out
/// the corners that make no difference to an area. Shapes are of straight lines.

#include <QPainterPath>

namespace lan::risk {

/// With room for the widest pen.
QRectF withPen(const QRectF &rect);
/// The stretches of an outline whose stroke can show in `area`.
QPainterPath stretchesNear(const QPainterPath &outline, const QRectF &area);
/// A shape that fills `area` as this one does.
QPainterPath fillingNear(const QPainterPath &shape, const QRectF &area);

} // namespace lan::risk
