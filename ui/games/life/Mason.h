#pragma once

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace lan::life {

/// A box on a plot. x runs along the front, and y towards it.
struct Block {
    qreal x = 0;
    qreal y = 0;
    qreal width = 0;
    qreal depth = 0;
    qreal height = 0;
    qreal base = 0;

    qreal right() const { return x + width; }
    qreal front() const { return y + depth; }
    qreal top() const { return base + height; }
    Block grown(qreal by) const
    {
        return {x - by, y - by, width + 2 * by, depth + 2 * by, height, base};
    }
};

/// Draws the parts of a building isometrically, with the light from the left. A plot reaches 30 to
/// each side of its middle. Parts must come from back to front.
class Mason
{
public:
    /// A turned building faces right instead of left.
    Mason(QPainter &painter, bool isTurned) : m_painter(painter), m_isTurned(isTurned) {}

    QPointF at(qreal x, qreal y, qreal z = 0) const;

    /// Only the block's lid: a lawn, a yard, a pool.
    void patch(const Block &block, const QColor &colour);
    void shadow(const Block &block);
    void solid(const Block &block, const QColor &colour);
    /// A solid with its shadow and rows of windows.
    void storeys(const Block &block, const QColor &colour, int floors);
    /// `along` is the x of its middle.
    void door(const Block &block, qreal along, const QColor &colour = 0x6e4630);
    void gable(const Block &block, qreal rise, const QColor &tiles, const QColor &wall);
    /// Slopes on all sides: on a square block, a spire.
    void hip(const Block &block, qreal rise, const QColor &tiles);
    /// Columns along the front of the block.
    void colonnade(const Block &block, int count);
    void awning(const Block &block, const QColor &colour);

private:
    void face(const QList<QPointF> &corners, const QColor &colour);
    QColor onFront(const QColor &colour) const;
    QColor onSide(const QColor &colour) const;
    QList<QPointF> frontPane(const Block &block, const QRectF &pane) const;
    QList<QPointF> sidePane(const Block &block, const QRectF &pane) const;

    QPainter &m_painter;
    bool m_isTurned;
};

} // namespace lan::life
