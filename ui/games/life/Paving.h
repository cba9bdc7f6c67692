#pragma once

#include "core/games/life/Options.h"
#include "ui/games/life/Island.h"
#include "ui/games/life/Road.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace lan::life {

/// The road as it is built: a raised avenue with the squares as slabs down its middle, and a lane
/// for parking on each side.
class Paving
{
    Q_DECLARE_TR_FUNCTIONS(LifePaving)

public:
    Paving(const Road &road, const Island &island);

    void paintRoad(QPainter &painter, const QRectF &area) const;
    void paintSlab(QPainter &painter, int index, const Square &square) const;

private:
    /// A piece of road that is laid as one shape.
    struct Strip {
        QRectF reach;
        std::vector<QLineF> ribs; ///< From the middle, one unit to the right.
        std::vector<QLineF> cap;  ///< The last rib, swung around a dead end.
    };

    static Strip stripAlong(const std::vector<Pose> &course, bool isDeadEnd = false);
    /// Far quicker to fill than the stroke of so wide a pen.
    static QPainterPath outlineOf(const std::vector<Strip> &strips, qreal width,
                                  const QRectF &area);
    void paintForecourt(QPainter &painter, const Road::Forecourt &forecourt) const;

    const Road &m_road;
    std::vector<Strip> m_strips;
    std::vector<Strip> m_bridges;
};

} // namespace lan::life
