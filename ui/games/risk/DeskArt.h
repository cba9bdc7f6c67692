#pragma once

#include "core/games/risk/State.h"
#include "ui/games/risk/DeskLayout.h"

#include <QPainter>

namespace lan::risk {

/// A player's number of something.
struct Tally {
    Seat seat;
    QColor colour;
    int count = 0;
};

/// What never changes: the wood, the well for the hand, the slip and the dice tray.
void paintDesk(QPainter &painter, const DeskLayout &layout);
void paintCardSlot(QPainter &painter, const QRectF &rect);
void paintCardTallies(QPainter &painter, const QRectF &row, const std::vector<Tally> &hands);
/// A bar that the players share by their armies.
void paintStrengths(QPainter &painter, const QRectF &bar, const std::vector<Tally> &armies);
/// A step of the turn that is not being taken.
void paintIdleTab(QPainter &painter, const QRectF &rect, const QString &name);
void paintOpenTab(QPainter &painter, const QRectF &rect, const QString &name, Seat seat,
                  const QColor &colour);
/// The lines on their parchment, and the keys that zoom.
void paintLegend(QPainter &painter, const DeskLayout &layout, const QStringList &lines);

} // namespace lan::risk
