#pragma once

/// Toy buildings, seen from above and from a corner. On the ground, x runs to the lower right and
/// y to the lower left. The light comes from the left.

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace lan::monopoly {

enum class Roof { Flat, RidgeAlongX, RidgeAlongY, Pointed };
/// The two that can be seen.
enum class Wall { Left, Right };

struct Block {
    QRectF plot;
    qreal height = 0;
    QColor wall;
    QColor top;
    Roof roof = Roof::Flat;
    qreal rise = 0; ///< Of the roof.
    qreal base = 0; ///< How far above the ground it starts.
};

QPointF seenAt(QPointF ground, qreal height = 0);
/// From now on the painter draws on the ground.
void enterGround(QPainter &painter);
/// From now on the painter draws on this wall, from its lower left corner. Returns its width.
qreal enterWall(QPainter &painter, const Block &block, Wall wall);

/// With a valid `rim`, a line of that colour sets it off from any ground.
void paintBlock(QPainter &painter, const Block &block, const QColor &rim = {});
/// A row of houses, or a hotel. In a tall `rect` they stand in a column.
void paintBuildings(QPainter &painter, const QRectF &rect, int houses);

} // namespace lan::monopoly
