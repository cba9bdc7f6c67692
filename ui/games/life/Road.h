#pragma once

#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

namespace lan::life {

inline constexpr qreal roadWidth = 104;
inline constexpr qreal squareRadius = 39;

/// A place on the road, and the way that traffic runs there, in degrees clockwise from east.
struct Pose {
    QPointF point;
    qreal heading = 0;
};

/// Where a board's squares lie in the landscape. The road snakes down in rows, and its branches
/// run side by side. Squares are numbered by their place in the board's list.
class Road
{
public:
    /// From one square to a next one.
    struct Link {
        int from = 0;
        int to = 0;
        QPolygonF line;
    };

    Road() = default;
    /// `next` lists each square's successors.
    explicit Road(const std::vector<std::vector<int>> &next);

    int size() const { return int(m_poses.size()); }
    const Pose &poseOf(int square) const { return m_poses.at(std::size_t(square)); }
    const std::vector<Link> &links() const { return m_links; }
    /// With room for what stands beside the road.
    const QRectF &bounds() const { return m_bounds; }

    /// Along the road through these squares, and straight where no road joins two.
    QPolygonF lineThrough(const std::vector<int> &squares) const;
    std::optional<int> squareAt(QPointF point) const;
    /// To the middle of the road; anything beyond `horizon` counts as that.
    qreal distanceTo(QPointF point, qreal horizon) const;

private:
    void pave(const std::vector<int> &squares, const QPolygonF &line);

    std::vector<Pose> m_poses;
    std::vector<Link> m_links;
    QRectF m_bounds;
};

/// `share` 0 is the line's start, and 1 its end. The line must have a point.
Pose poseAlong(const QPolygonF &line, qreal share);

} // namespace lan::life
