#pragma once

/// The small drawings that squares, cards and panels share.

#include "core/games/monopoly/State.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace lan::monopoly {

inline constexpr QColor printInk(0x22, 0x26, 0x2e);
inline constexpr QColor ivory(0xfb, 0xf7, 0xec);

QColor paperColour();
QColor feltColour();
/// Of a deed's group.
QColor groupColour(int position);
QColor pileColour(Pile pile);

/// One line, which is narrowed and then elided to fit.
void paintLine(QPainter &painter, const QRectF &rect, const QString &text, qreal size,
               const QColor &ink, QFont::Weight weight = QFont::DemiBold,
               Qt::Alignment alignment = Qt::AlignHCenter);

/// A drawing of resources/games/monopoly.
void paintEmblem(QPainter &painter, const QRectF &rect, const QString &name);
/// Empty for a street.
QString emblemOf(const Square &square);
QString emblemOf(Pile pile);

void paintToken(QPainter &painter, const QRectF &rect, Seat seat, const QColor &colour);
/// A row of houses, or a hotel. In a tall `rect` they stand in a column.
void paintBuildings(QPainter &painter, const QRectF &rect, int houses);
void paintBanknote(QPainter &painter, const QRectF &rect, const QString &amount);
/// A street of houses in the eight colours, standing on the lower edge.
void paintTown(QPainter &painter, const QRectF &rect);

} // namespace lan::monopoly
