#include "ui/kit/theme/PlayerMark.h"

#include "core/match/SeatStyles.h"
#include "ui/kit/scene/Painting.h"
#include "ui/kit/theme/Theme.h"

#include <QtMath>

#include <numbers>

namespace lan {
namespace {

/// Corners alternate between the two radii, starting at the top.
QPainterPath pointedShape(int corners, qreal outer, qreal inner, qreal drop = 0)
{
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        const qreal reach = corner % 2 == 0 ? outer : inner;
        outline << QPointF(reach * qSin(angle), drop - reach * qCos(angle));
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

/// Within -1 to 1 on both axes.
QPainterPath unitShape(MarkShape shape)
{
    QPainterPath path;
    switch (shape) {
    case MarkShape::Circle:
        path.addEllipse(QPointF(), 0.86, 0.86);
        return path;
    case MarkShape::Diamond:
        return pointedShape(4, 1, 1);
    case MarkShape::Triangle:
        return pointedShape(3, 1.12, 1.12, 0.2);
    case MarkShape::Square:
        path.addRoundedRect(QRectF(-0.78, -0.78, 1.56, 1.56), 0.15, 0.15);
        return path;
    case MarkShape::Star:
        return pointedShape(10, 1.04, 0.52, 0.06);
    case MarkShape::Hexagon:
        return pointedShape(6, 0.96, 0.96);
    case MarkShape::Heart:
        path.moveTo(0, 0.92);
        path.cubicTo(-1.6, -0.2, -0.65, -1.35, 0, -0.45);
        path.cubicTo(0.65, -1.35, 1.6, -0.2, 0, 0.92);
        return path;
    default:
        path.addRect(QRectF(-0.92, -0.34, 1.84, 0.68));
        path.addRect(QRectF(-0.34, -0.92, 0.68, 1.84));
        path.setFillRule(Qt::WindingFill);
        return path.simplified();
    }
}

} // namespace

QColor colourOf(const SeatedPlayer &player)
{
    const QColor colour = QColor::fromString(player.style.colorHex);
    return colour.isValid() ? colour : theme().mutedText;
}

MarkShape shapeOf(Seat seat) { return MarkShape(seat.index() % usualStyleCount); }

MarkShape shapeOf(Seat seat, const SeatedPlayer &player)
{
    static const std::vector<SeatStyle> styles = usualSeatStyles(usualStyleCount);
    const auto found = std::ranges::find(styles, player.style.token, &SeatStyle::token);
    return found == styles.end() ? shapeOf(seat) : MarkShape(found - styles.begin());
}

QPainterPath markShape(MarkShape shape, const QRectF &rect)
{
    return QTransform::fromTranslate(rect.center().x(), rect.center().y())
        .scale(rect.width() / 2, rect.height() / 2)
        .map(unitShape(shape));
}

void paintMark(QPainter &painter, const QRectF &rect, MarkShape shape, const QColor &colour)
{
    const QColor edge = colour.lightness() < 70 ? mix(colour, Qt::white, 0.5) : colour.darker(150);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, rect.width() / 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(markShape(shape, rect));
}

void paintMark(QPainter &painter, const QRectF &rect, Seat seat, const SeatedPlayer &player)
{
    const bool isCross = player.style.token == u"\u2715";
    if (!isCross && player.style.token != u"\u25ef")
        return paintMark(painter, rect, shapeOf(seat, player), colourOf(player));
    const qreal width = rect.width() / 5;
    const QRectF inner = rect.adjusted(width, width, -width, -width);
    QPainterPath stroke;
    if (isCross) {
        stroke.addPolygon(QPolygonF{inner.topLeft(), inner.bottomRight()});
        stroke.addPolygon(QPolygonF{inner.topRight(), inner.bottomLeft()});
    } else {
        stroke.addEllipse(inner.center(), rect.width() * 0.36, rect.height() * 0.36);
    }
    painter.strokePath(stroke, QPen(colourOf(player), width, Qt::SolidLine, Qt::RoundCap));
}

} // namespace lan
