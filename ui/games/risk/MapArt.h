#pragma once

#include "core/games/risk/World.h"

#include <QColor>
#include <QPainter>

namespace lan::risk {

enum class Light { None, Target, Hovered, Chosen };

void paintSea(QPainter &painter, const QRectF &rect);

// These draw in map units, and leave out what lies far from `area`.

/// All that lies under the land: the chart's lines, each continent's waters and its raised rim.
void paintWaters(QPainter &painter, const QRectF &area);
/// `tint` is the owner's colour, and invalid without one.
void paintLand(QPainter &painter, const QRectF &area, Territory territory, const QColor &tint,
               Light light);
/// What lies over the land: the clefts between continents, and the sea routes.
void paintFrontiers(QPainter &painter, const QRectF &area);
/// All that paintLand() may touch.
QRectF reachOf(Territory territory);

/// Around the origin, in brass.
void paintCompassRose(QPainter &painter, qreal radius);

} // namespace lan::risk
