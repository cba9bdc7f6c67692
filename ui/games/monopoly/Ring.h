#pragma once

#include <QRectF>

#include <optional>

namespace lan::monopoly {

/// What stands where on one square.
struct SquareParts {
    QRectF whole;
    QRectF band; ///< A street's colour and its buildings, on the inner edge.
    QRectF name;
    QRectF picture;
    QRectF tag; ///< The price, or the owner and the rent.
    QRectF tokens;
    bool isUpright = false; ///< In the top or the bottom row.
};

struct Standpoint {
    QPointF centre;
    qreal scale = 1;
};

inline constexpr qreal tokenSide = 42;

/// The 40 squares around the scene's origin. The ring is wide, so that all its text is level.
class Ring
{
public:
    Ring() = default;
    /// As wide as suits a view of this size.
    explicit Ring(QSizeF viewSize);

    QRectF bounds() const;
    QRectF inside() const;
    QRectF rectOf(int position) const;
    SquareParts partsOf(int position) const;
    std::optional<int> positionAt(QPointF point) const;
    /// For one of `count` tokens on a square. They never overlap.
    Standpoint standpoint(int position, int index, int count) const;

    friend bool operator==(const Ring &, const Ring &) = default;

private:
    int m_width = 1080;
};

} // namespace lan::monopoly
