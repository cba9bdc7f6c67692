#include "ui/games/risk/Culling.h"

#include <utility>

namespace lan::risk {

QRectF withPen(const QRectF &rect) { return rect.adjusted(-5, -5, 5, 5); }

QPainterPath stretchesNear(const QPainterPath &outline, const QRectF &area)
{
    QPainterPath stretches;
    bool goesOn = false;
    for (int index = 1; index < outline.elementCount(); ++index) {
        const QPointF from = outline.elementAt(index - 1);
        const QPainterPath::Element to = outline.elementAt(index);
        const bool shows = to.isLineTo() && withPen(QRectF(from, to).normalized()).intersects(area);
        if (!std::exchange(goesOn, shows) && shows)
            stretches.moveTo(from);
        if (shows)
            stretches.lineTo(to);
    }
    return stretches;
}

QPainterPath fillingNear(const QPainterPath &shape, const QRectF &area)
{
    const auto sidesBeyond = [room = withPen(area)](QPointF point) {
        return (point.x() < room.left() ? 1U : 0U) | (point.x() > room.right() ? 2U : 0U) |
               (point.y() < room.top() ? 4U : 0U) | (point.y() > room.bottom() ? 8U : 0U);
    };
    QPainterPath filling;
    unsigned lastKept = 0;
    for (int index = 0; index < shape.elementCount(); ++index) {
        const QPainterPath::Element corner = shape.elementAt(index);
        const bool isLast =
            index + 1 == shape.elementCount() || shape.elementAt(index + 1).isMoveTo();
        const unsigned sides = sidesBeyond(corner);
        if (corner.isMoveTo())
            filling.moveTo(corner);
        else if (isLast || (lastKept & sides & sidesBeyond(shape.elementAt(index + 1))) == 0)
            filling.lineTo(corner);
        else
            continue;
        lastKept = sides;
    }
    return filling;
}

} // namespace lan::risk
