#pragma once

#include <QImage>
#include <QPolygonF>

#include <vector>

class QPainter;

namespace lan::life {

inline constexpr qreal riverWidth = 84;

/// From 0 to 1, and the same for the same numbers.
qreal scatter(int x, int y, int salt);
/// From 0 to 1, and about the same for points that are much closer than `size`.
qreal swell(QPointF point, qreal size, int salt);

/// The ground under the road: rolling grass with a river and a coast, and the sea around it.
class Island
{
public:
    /// The coast runs near the edge of `bounds`.
    explicit Island(const QRectF &bounds);

    /// A year passes from north to south: 0 is spring, and 1 is autumn.
    qreal seasonAt(QPointF point) const;
    /// The x of the river's middle.
    qreal riverAt(qreal y) const;
    /// How far the point is from the coast; negative at sea.
    qreal inlandOf(QPointF point) const;
    bool isDry(QPointF centre, qreal radius) const;

    void paint(QPainter &painter, const QRectF &area) const;

private:
    /// The coast, moved out to sea.
    QPolygonF coastAt(qreal offshore) const;
    void shadeGrass();
    void paintRiver(QPainter &painter, const QRectF &area) const;
    void paintTuftsAndWaves(QPainter &painter, const QRectF &area) const;

    QRectF m_heart; ///< The coast keeps its distance from this.
    QRectF m_grassArea;
    QImage m_grass; ///< Coarse, and smoothed when it is painted.
    QPolygonF m_coast;
    std::vector<std::pair<QPolygonF, QRgb>> m_shores; ///< From the deep to the cliff.
};

} // namespace lan::life
