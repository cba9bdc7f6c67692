#pragma once

#include "core/games/risk/State.h"

#include <QPainter>

namespace lan::risk {

inline constexpr QRectF counterBounds(-36, -18, 72, 38);
inline constexpr QSizeF cardSize(60, 88);
inline constexpr QRectF rollBounds(0, 0, 130, 96);

/// Around the origin: the owner's mark and the number of armies.
void paintCounter(QPainter &painter, Seat owner, const QColor &tint, int armies);
/// A short text on a small plate.
void paintTag(QPainter &painter, QPointF centre, const QString &text, const QColor &ground,
              qreal size);
void paintArrow(QPainter &painter, const QLineF &way, const QColor &colour);
void paintMagnifier(QPainter &painter, QPointF centre, bool enlarges);
/// The silhouette is in `tint`.
void paintCard(QPainter &painter, QPointF corner, Card card, const QColor &tint, bool inSet);
/// The attacker's dice above the defender's. They tumble until `settled` is 1; then the loser of
/// each pair is struck out.
void paintRoll(QPainter &painter, const Roll &roll, qreal settled);

} // namespace lan::risk
