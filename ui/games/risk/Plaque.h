#pragma once

#include "core/games/risk/State.h"

#include <QPainter>

namespace lan::risk {

/// How much of a continent a player holds.
struct Stake {
    Seat seat;
    int territories = 0;

    friend bool operator==(const Stake &, const Stake &) = default;
};

/// The largest first.
std::vector<Stake> stakesIn(const Lands &lands, Continent continent);

/// Where at sea a continent's plaque stands, in map units.
QPointF plaquePointOf(Continent continent);
inline constexpr QRectF plaqueBounds(-76, -31, 152, 66);
/// Around the origin: the name, the bonus, a cell for each territory in its owner's colour, and
/// who holds the most. It turns to brass when that is all.
void paintPlaque(QPainter &painter, Continent continent, const std::vector<Stake> &stakes,
                 const std::vector<QColor> &seatColours);

} // namespace lan::risk
