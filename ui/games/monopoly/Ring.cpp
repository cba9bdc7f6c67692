#include "ui/games/monopoly/Ring.h"

#include "core/games/monopoly/Options.h"

namespace lan::monopoly {
namespace {

constexpr qreal ringHeight = 760;
constexpr qreal ringMargin = 7;
constexpr qreal rowDepth = 112;

} // namespace

Ring::Ring(QSizeF viewSize)
    : m_width(qBound(1080, int(ringHeight * viewSize.width() / viewSize.height()), 1400))
{
}

QRectF Ring::bounds() const
{
    return {-m_width / 2.0, -ringHeight / 2, qreal(m_width), ringHeight};
}

QRectF Ring::inside() const
{
    const qreal side = ringMargin + 148 + (m_width - 1080) * 0.13;
    return bounds().adjusted(side, ringMargin + rowDepth, -side, -ringMargin - rowDepth);
}

QRectF Ring::rectOf(int position) const
{
    const QRectF in = inside();
    const QRectF out = bounds().adjusted(ringMargin, ringMargin, -ringMargin, -ringMargin);
    const int column = position <= 10 ? 10 - position : qBound(0, position - 20, 10);
    const int row = position <= 20 ? qMin(10, 20 - position) : qMax(0, position - 30);
    const auto x = [&](int line) {
        return line == 0    ? out.left()
               : line == 11 ? out.right()
                            : in.left() + in.width() * (line - 1) / 9;
    };
    const auto y = [&](int line) {
        return line == 0    ? out.top()
               : line == 11 ? out.bottom()
                            : in.top() + in.height() * (line - 1) / 9;
    };
    return {QPointF(x(column), y(row)), QPointF(x(column + 1), y(row + 1))};
}

SquareParts Ring::partsOf(int position) const
{
    const QRectF whole = rectOf(position).adjusted(1, 1, -1, -1);
    const int side = position / 10;
    const auto strip = [&](qreal top, qreal height) {
        return QRectF(whole.left() + 2, whole.top() + top, whole.width() - 4, height);
    };
    SquareParts parts{.whole = whole, .isUpright = side % 2 == 0};
    if (position % 10 == 0) {
        parts.name = strip(2, 24);
        parts.picture = QRectF(whole.center().x() - 30, whole.top() + 28, 60, 60);
        parts.tag = strip(87, 21);
        parts.tokens = strip(24, 66);
    } else if (parts.isUpright) {
        const bool isBottom = side == 0;
        parts.band = strip(isBottom ? 0 : 92, 18).adjusted(-2, 0, 2, 0);
        parts.name = strip(isBottom ? 19 : 24, 33);
        parts.tokens = strip(isBottom ? 49 : 54, 40);
        parts.tag = strip(isBottom ? 87 : 2, 21);
        parts.picture = QRectF(whole.center().x() - 17, parts.tokens.top() + 3, 34, 34);
    } else {
        const bool isLeft = side == 1;
        parts.band =
            QRectF(isLeft ? whole.right() - 18 : whole.left(), whole.top(), 18, whole.height());
        const QRectF body = whole.adjusted(isLeft ? 3 : 20, 0, isLeft ? -20 : -3, 0);
        parts.name = QRectF(body.left(), body.top() + 1, body.width(), 21);
        parts.tag = QRectF(isLeft ? body.left() : body.right() - 68, body.bottom() - 26, 68, 22);
        parts.tokens = body.adjusted(isLeft ? 68 : 0, 17, isLeft ? 0 : -68, 0);
        parts.picture =
            QRectF(isLeft ? whole.right() - 38 : whole.left() + 5, whole.top() + 21, 33, 33);
    }
    return parts;
}

std::optional<int> Ring::positionAt(QPointF point) const
{
    for (int position = 0; position < boardSize; ++position)
        if (rectOf(position).contains(point))
            return position;
    return {};
}

Standpoint Ring::standpoint(int position, int index, int count) const
{
    const SquareParts parts = partsOf(position);
    QRectF room = parts.tokens;
    if (position % 10 == 0 && count <= 4) {
        // On both sides of the corner's picture.
        const qreal side = count <= 2 ? tokenSide : room.height() / 2;
        const qreal x = (index % 2 == 0 ? -1 : 1) * (parts.picture.width() + tokenSide) / 2;
        const qreal y = count <= 2 ? 0 : (index < 2 ? -side : side) / 2;
        return {room.center() + QPointF(x, y), side / tokenSide};
    }
    // A crowd may cover the square's words, which its deed card still shows.
    if (count > 2)
        room = position % 10 == 0 ? parts.whole.adjusted(2, 24, -2, -2) : room.united(parts.name);
    int columns = 1;
    qreal side = 0;
    for (int tried = 1; tried <= count; ++tried) {
        const int rows = (count + tried - 1) / tried;
        const qreal fitting = std::min({tokenSide, room.width() / tried, room.height() / rows});
        if (fitting >= side) {
            side = fitting;
            columns = tried;
        }
    }
    const int rows = (count + columns - 1) / columns;
    const int row = index / columns;
    const QPointF cell(index % columns - (columns - 1) / 2.0, row - (rows - 1) / 2.0);
    return {room.center() + cell * side, side / tokenSide};
}

} // namespace lan::monopoly
