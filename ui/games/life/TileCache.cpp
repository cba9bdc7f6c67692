#include "ui/games/life/TileCache.h"

#include "ui/kit/Theme.h"

#include <QPainter>
#include <QtMath>

namespace lan::life {
namespace {

constexpr int tileSide = 192;

} // namespace

void TileCache::paint(QPainter &painter, const QRectF &area)
{
    const QTransform toPixels = painter.deviceTransform();
    if (!qFuzzyCompare(m_scale, toPixels.m11()) || m_dark != theme().dark) {
        m_tiles.clear();
        m_scale = toPixels.m11();
        m_dark = theme().dark;
    }
    const auto indexOf = [&](qreal units, int slack) {
        return qFloor((units * m_scale + slack) / tileSide);
    };
    const QRect wanted(QPoint(indexOf(area.left(), -2), indexOf(area.top(), -2)),
                       QPoint(indexOf(area.right(), 2), indexOf(area.bottom(), 2)));
    std::erase_if(m_tiles, [&](const auto &entry) {
        return !wanted.contains(entry.first.first, entry.first.second);
    });

    // Whole pixels of the device, so that the tiles are copied and not resampled.
    const QPoint origin = toPixels.map(QPointF()).toPoint();
    painter.save();
    painter.setWorldTransform(toPixels.inverted() * painter.worldTransform());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    for (int row = wanted.top(); row <= wanted.bottom(); ++row)
        for (int column = wanted.left(); column <= wanted.right(); ++column)
            painter.drawImage(origin + QPoint(column, row) * tileSide, tileAt(column, row));
    painter.restore();
}

const QImage &TileCache::tileAt(int column, int row)
{
    QImage &tile = m_tiles[{column, row}];
    if (tile.isNull()) {
        tile = QImage(tileSide, tileSide, QImage::Format_RGB32);
        const qreal side = tileSide / m_scale;
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-column * tileSide, -row * tileSide);
        painter.scale(m_scale, m_scale);
        m_source(painter, {column * side, row * side, side, side});
    }
    return tile;
}

qsizetype TileCache::bytes() const { return std::ssize(m_tiles) * tileSide * tileSide * 4; }

} // namespace lan::life
