#pragma once

#include <QImage>

#include <functional>
#include <map>

class QPainter;

namespace lan::life {

/// Keeps a large, still drawing in tiles of the screen's pixels, so that panning only copies.
/// It holds no more than the tiles that are in sight.
class TileCache
{
public:
    /// Must paint every pixel of `area`, which is in the drawing's units.
    using Source = std::function<void(QPainter &, const QRectF &area)>;

    explicit TileCache(Source source) : m_source(std::move(source)) {}

    /// Shows `area` through the painter's transform, which may only scale and shift.
    void paint(QPainter &painter, const QRectF &area);
    qsizetype bytes() const;

private:
    const QImage &tileAt(int column, int row);

    Source m_source;
    std::map<std::pair<int, int>, QImage> m_tiles;
    qreal m_scale = 0;
    bool m_dark = false;
};

} // namespace lan::life
