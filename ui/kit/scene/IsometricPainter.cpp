#include "ui/kit/scene/IsometricPainter.h"

#include "ui/kit/scene/Painting.h"
#include "ui/kit/theme/Theme.h"

#include <cmath>

namespace lan {

QPointF IsometricPainter::at(qreal x, qreal y, qreal z) const
{
    return {(m_style.isMirrored ? y - x : x - y) * m_style.widthScale,
            m_style.originY + (x + y) * 0.5 - z};
}

QColor IsometricPainter::shaded(const QColor &colour) const
{
    return mix(colour, m_style.shade, m_style.shadeShare);
}

void IsometricPainter::enterGround()
{
    const qreal across = at(1, 0).x();
    m_painter.setTransform({across, 0.5, -across, 0.5, 0, m_style.originY}, true);
}

/// From the back to the front.
std::vector<IsometricPainter::Facet> IsometricPainter::facetsOf(const Block &block) const
{
    const qreal eaves = block.base + block.height;
    const qreal peak = eaves + block.rise;
    const QRectF &plot = block.plot;
    const bool isPointed = block.roof == Roof::Pointed;
    const qreal inX = isPointed || block.roof == Roof::RidgeAlongY ? plot.width() / 2 : 0;
    const qreal inY = isPointed || block.roof == Roof::RidgeAlongX ? plot.height() / 2 : 0;
    const QRectF ridge = plot.adjusted(inX, inY, -inX, -inY);
    using Corner = QPointF (QRectF::*)() const;
    const auto wall = [&](Corner from, Corner to) {
        return QPolygonF{at((plot.*from)(), block.base), at((plot.*to)(), block.base),
                         at((plot.*to)(), eaves), at((plot.*from)(), eaves)};
    };
    const auto slope = [&](Corner from, Corner to) {
        return QPolygonF{at((plot.*from)(), eaves), at((plot.*to)(), eaves),
                         at((ridge.*to)(), peak), at((ridge.*from)(), peak)};
    };
    std::vector<Facet> facets{{wall(&QRectF::bottomLeft, &QRectF::bottomRight), block.wall},
                              {wall(&QRectF::bottomRight, &QRectF::topRight), shaded(block.wall)}};
    if (block.roof == Roof::Flat) {
        facets.push_back({{at(plot.topLeft(), eaves), at(plot.topRight(), eaves),
                           at(plot.bottomRight(), eaves), at(plot.bottomLeft(), eaves)},
                          block.top});
        return facets;
    }
    facets.push_back({slope(&QRectF::topLeft, &QRectF::topRight), shaded(block.top)});
    facets.push_back({slope(&QRectF::topLeft, &QRectF::bottomLeft), block.top.lighter(118)});
    facets.push_back({slope(&QRectF::bottomLeft, &QRectF::bottomRight),
                      block.roof == Roof::RidgeAlongY ? block.wall : block.top});
    facets.push_back({slope(&QRectF::bottomRight, &QRectF::topRight),
                      shaded(block.roof == Roof::RidgeAlongX ? block.wall : block.top)});
    return facets;
}

qreal IsometricPainter::enterWall(const Block &block, Wall wall)
{
    const bool isLeft = wall == Wall::Left;
    m_painter.translate(
        at(isLeft ? block.plot.bottomLeft() : block.plot.bottomRight(), block.base));
    m_painter.shear(0, isLeft ? 0.5 : -0.5);
    return isLeft ? block.plot.width() : block.plot.height();
}

void IsometricPainter::block(const Block &block, const QColor &outline)
{
    const std::vector<Facet> facets = facetsOf(block);
    const PainterScope scope(m_painter);
    if (outline.isValid()) {
        m_painter.setPen(QPen(outline, 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const Facet &facet : facets)
            m_painter.drawPolygon(facet.outline);
    }
    for (const Facet &facet : facets) {
        // The hairline closes the seams between facets.
        m_painter.setPen(QPen(facet.colour, 0.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(facet.colour);
        m_painter.drawPolygon(facet.outline);
    }
}

void IsometricPainter::face(const QList<QPointF> &corners, const QColor &colour)
{
    m_painter.setBrush(colour);
    m_painter.drawPolygon(corners.constData(), int(corners.size()));
}

QColor IsometricPainter::onFront(const QColor &colour) const
{
    return m_style.ambient(m_style.isMirrored ? shaded(colour) : colour);
}

QColor IsometricPainter::onSide(const QColor &colour) const
{
    return m_style.ambient(m_style.isMirrored ? colour : shaded(colour));
}

QList<QPointF> IsometricPainter::frontPane(const Box &box, const QRectF &pane) const
{
    QList<QPointF> corners = QPolygonF(pane);
    for (QPointF &corner : corners)
        corner = at(box.x + corner.x(), box.front(), box.base + corner.y());
    return corners;
}

QList<QPointF> IsometricPainter::sidePane(const Box &box, const QRectF &pane) const
{
    QList<QPointF> corners = QPolygonF(pane);
    for (QPointF &corner : corners)
        corner = at(box.right(), box.y + corner.x(), box.base + corner.y());
    return corners;
}

void IsometricPainter::patch(const Box &box, const QColor &colour)
{
    const qreal z = box.top();
    face({at(box.x, box.y, z), at(box.right(), box.y, z), at(box.right(), box.front(), z),
          at(box.x, box.front(), z)},
         m_style.ambient(colour));
}

void IsometricPainter::shadow(const Box &box, const QColor &colour)
{
    const QPointF cast = QPointF(0.5, 0.12) * qMin(40.0, box.height + 8);
    const QPointF back = at(box.x, box.y);
    const QPointF nearCorner = at(box.right(), box.front());
    const QPointF east = m_style.isMirrored ? at(box.x, box.front()) : at(box.right(), box.y);
    face({back, back + cast, east + cast, nearCorner + cast, nearCorner}, colour);
}

void IsometricPainter::solid(const Box &box, const QColor &colour)
{
    // The side reaches under the front, or the ground would show in the seam.
    face({at(box.right(), box.y, box.top()), at(box.right(), box.y, box.base),
          at(box.right(), box.front(), box.base), at(box.x, box.front(), box.top())},
         onSide(colour));
    face(frontPane(box, {0, 0, box.width, box.height}), onFront(colour));
    patch(box, mix(colour, Qt::white, 0.2));
}

void IsometricPainter::gable(const Box &box, qreal rise, const QColor &tiles, const QColor &wall)
{
    const Box roof = box.grown(overhang);
    const qreal middle = box.y + box.depth / 2;
    const qreal z = box.top();
    const auto slope = [&](qreal y, qreal from, qreal to, qreal drop = 0) {
        const auto point = [&](qreal x, qreal share) {
            return at(x, std::lerp(middle, y, share), std::lerp(z + rise, z - 1, share) - drop);
        };
        return QList{point(roof.x, from), point(roof.right(), from), point(roof.right(), to),
                     point(roof.x, to)};
    };
    face(slope(roof.y, 0, 1), m_style.ambient(tiles.darker(150)));
    face({at(box.right(), box.y, z - 1), at(box.right(), middle, z + rise - 1),
          at(box.right(), box.front(), z - 1), at(box.x, middle, z)},
         onSide(wall));
    face(slope(roof.front(), 0, 1, 1.8), m_style.ambient(tiles.darker(160)));
    face(slope(roof.front(), 0, 1), onFront(tiles));
    for (const qreal course : {0.24, 0.48, 0.72})
        face(slope(roof.front(), course, course + 0.05), onFront(tiles.darker(116)));
    face(slope(roof.front(), 0, 0.08), onFront(tiles.lighter(122)));
}

void IsometricPainter::hip(const Box &box, qreal rise, const QColor &tiles)
{
    const Box roof = box.grown(overhang);
    const qreal z = box.top();
    const qreal middle = box.y + box.depth / 2;
    const QPointF west = at(box.x + box.depth / 2, middle, z + rise);
    const QPointF east = at(box.right() - box.depth / 2, middle, z + rise);
    solid({roof.x, roof.y, roof.width, roof.depth, 1.5, z - 1.5}, tiles.darker(140));
    const QPointF nearCorner = at(roof.right(), roof.front(), z);
    face({west, east, at(roof.right(), roof.y, z), nearCorner}, onSide(tiles));
    face({at(roof.x, roof.front(), z), west, east, nearCorner}, onFront(tiles));
}

} // namespace lan
