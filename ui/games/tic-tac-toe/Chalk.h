#pragma once

#include "core/games/tic-tac-toe/Rules.h"

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace lan::tictactoe {

/// Lines as a hand draws them, one after the other. The same seed gives the same wobble.
struct Sketch {
    std::vector<QPolygonF> strokes;
    qreal width = 0;

    /// Where the chalk is, when this share is drawn.
    QPointF tipAt(qreal progress) const;
};

Sketch sketchToken(Token token, const QRectF &cell, int seed);
Sketch sketchGrid(const QRectF &area, int size);
/// From a little before one point to a little past the other.
Sketch sketchStrike(QPointF from, QPointF to, qreal cellSide);
/// Four corners around a cell.
Sketch sketchCorners(const QRectF &cell);
Sketch sketchUnderline(const QRectF &cell);

/// The chalk for a player's colour.
QColor chalkOf(const QColor &colour);
QColor whiteChalk();
QColor yellowChalk();

/// Draws the first share of a sketch.
void paintSketch(QPainter &painter, const Sketch &sketch, const QColor &colour, qreal progress = 1);

} // namespace lan::tictactoe
