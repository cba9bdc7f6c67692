#include "core/games/risk/Module.h"
#include "tests/support/Test.h"
#include "ui/games/risk/art/ContinentLabel.h"
#include "ui/games/risk/art/Culling.h"
#include "ui/games/risk/art/MapShapes.h"
#include "ui/games/risk/art/Pieces.h"

namespace lan::risk {
namespace {

/// Whether a corner of one outline comes this near to an edge of the other.
bool comesWithin(const QPainterPath &corners, const QPainterPath &edges, qreal reach)
{
    const QRectF nearby = edges.boundingRect().adjusted(-reach, -reach, reach, reach);
    for (int corner = 0; corner < corners.elementCount(); ++corner) {
        const QPointF point = corners.elementAt(corner);
        for (int end = 1; nearby.contains(point) && end < edges.elementCount(); ++end) {
            const QPointF start = edges.elementAt(end - 1);
            const QPointF edge = QPointF(edges.elementAt(end)) - start;
            if (edges.elementAt(end).isMoveTo() || edge.isNull())
                continue;
            const qreal share =
                QPointF::dotProduct(point - start, edge) / QPointF::dotProduct(edge, edge);
            if (QLineF(point, start + edge * qBound(0.0, share, 1.0)).length() <= reach)
                return true;
        }
    }
    return false;
}

bool liesAt(Territory territory, QPointF point)
{
    return mapShapes()[territory].outline.intersects(QRectF(point - QPointF(3, 3), QSizeF(6, 6)));
}

} // namespace

class MapTest : public QObject
{
    Q_OBJECT

private slots:
    void neighboursAndNoOthersTouchOrHaveARoute()
    {
        for (const Territory a : allTerritories()) {
            for (const Territory b : allTerritories()) {
                if (a >= b)
                    continue;
                const bool sails = std::ranges::any_of(mapShapes().routes, [&](auto &route) {
                    return route.from == a && route.to == b;
                });
                const qreal reach = areNeighbours(a, b) ? 0.7 : 2;
                const bool touches =
                    comesWithin(mapShapes()[a].outline, mapShapes()[b].outline, reach) ||
                    comesWithin(mapShapes()[b].outline, mapShapes()[a].outline, reach);
                QVERIFY2((sails || touches) == areNeighbours(a, b),
                         qPrintable(Module::nameOf(a) + ", " + Module::nameOf(b)));
            }
        }
    }

    void routesRunFromCoastToCoastOrOffTheEdge()
    {
        for (const MapShapes::Route &route : mapShapes().routes)
            for (const QPointF end : {route.line.front(), route.line.back()})
                QVERIFY2(liesAt(route.from, end) || liesAt(route.to, end) ||
                             !QRectF({}, mapSize).contains(end),
                         qPrintable(Module::nameOf(route.from) + ", " + Module::nameOf(route.to)));
    }

    void eachTerritoryLiesInTheWatersOfItsOwnContinentAlone()
    {
        for (const Territory territory : allTerritories())
            for (const Continent continent : allContinents)
                QVERIFY2(mapShapes()[continent].waters.contains(mapShapes()[territory].counter) ==
                             (continent == continentOf(territory)),
                         qPrintable(Module::nameOf(territory)));
    }

    void aShapeWithFewerCornersFillsItsAreaAlike()
    {
        const QPainterPath &rim = mapShapes()[Continent::Europe].rim;
        for (int left = 380; left < 700; left += 40) {
            for (int top = 40; top < 320; top += 40) {
                const QPainterPath nearby = polygonNear(rim, QRectF(left, top, 40, 40));
                QVERIFY(nearby.elementCount() < rim.elementCount() / 2);
                for (int step = 0; step < 40; ++step) {
                    const QPointF point(left + step + 0.013, top + step * 7 % 40 + 0.029);
                    QCOMPARE(nearby.contains(point), rim.contains(point));
                }
            }
        }
    }

    void aLabelCountsTheLargestShareFirst()
    {
        Lands lands;
        const auto australia = territoriesOf(Continent::Australia);
        lands[australia[0]] = {Seat(0), 9};
        lands[australia[1]] = lands[australia[3]] = {Seat(2), 1};
        QVERIFY(sharesIn(lands, Continent::Australia) ==
                std::vector<ContinentShare>({{Seat(2), 2}, {Seat(0), 1}}));
        QVERIFY(sharesIn(lands, Continent::Asia).empty());
    }

    void countersKeepClearOfEachOther()
    {
        for (const Territory a : allTerritories()) {
            for (const Territory b : allTerritories()) {
                const QPointF way = mapShapes()[a].counter - mapShapes()[b].counter;
                QVERIFY2(a == b || std::hypot(way.x(), way.y()) > 2 * counterRadius - 4,
                         qPrintable(Module::nameOf(a) + ", " + Module::nameOf(b)));
            }
        }
    }
};

LAN_TEST(MapTest)

} // namespace lan::risk

#include "MapTest.moc"
