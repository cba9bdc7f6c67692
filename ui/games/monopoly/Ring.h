#pragma once

#include "core/games/monopoly/Options.h"

#include <QRectF>

#include <optional>

namespace lan::monopoly {

/// What is printed where on one square.
struct SquareParts {
    QRectF whole;
    QRectF band; ///< A street's colour and its buildings, on the inner edge.
    QRectF name;
    QRectF picture;
    QRectF tag; ///< The price, or the owner and the rent.
};

struct Standpoint {
    QPointF centre;
    qreal scale = 1;
};

inline constexpr qreal tokenSide = 48;
inline constexpr qreal roadWidth = 42;
/// More tokens than this on a corner need the room of its tag.
inline constexpr int cornerRow = 3;

/// The 40 squares, and the road inside them on which the tokens stand, clear of the words. The
/// ring is wide, so that all its text is level.
class Ring
{
public:
    Ring() = default;
    /// As wide as suits a view of this size.
    explicit Ring(QSizeF viewSize);

    QRectF bounds() const;
    /// The road and all within it.
    QRectF inside() const;
    QRectF rectOf(int position) const;
    SquareParts partsOf(const Square &square) const;
    std::optional<int> positionAt(QPointF point) const;
    /// For one of `count` tokens at a square. They never overlap.
    Standpoint standpoint(int position, int index, int count) const;
    /// Where a token that passes the square touches the road.
    QPointF waypoint(int position) const;

    friend bool operator==(const Ring &, const Ring &) = default;

private:
    QRectF roomAt(int position, int count) const;

    int m_width = 1080;
};

} // namespace lan::monopoly
