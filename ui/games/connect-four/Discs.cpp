#include "ui/games/connect-four/Discs.h"

#include "ui/games/connect-four/FrameLayout.h"
#include "ui/kit/scene/Painting.h"
#include "ui/kit/scene/Sprite.h"
#include "ui/kit/theme/PlayerMark.h"
#include "ui/kit/theme/Theme.h"

#include <QtMath>

#include <numbers>

namespace lan::connectfour {
namespace {

constexpr qreal discThickness = 13;
/// How flat a lying disc looks.
constexpr qreal foreshortening = 0.3;

// Shade with a warm colour, since grey would turn yellow to olive.
QColor shaded(const QColor &colour, qreal share) { return mix(colour, QColor(0x5c1400), share); }
QColor lit(const QColor &colour, qreal share) { return mix(colour, QColor(0xfff6e0), share); }

int discsInFront(int discs) { return discs / 3; }

void fillRound(QPainter &painter, qreal reach, const QColor &top, const QColor &bottom)
{
    QLinearGradient light(-reach * 0.5, -reach, reach * 0.5, reach);
    light.setStops({{0, top}, {1, bottom}});
    paintCircle(painter, QPointF(), reach, light);
}

void paintRim(QPainter &painter, const QColor &colour)
{
    fillRound(painter, discRadius, shaded(colour, 0.1), shaded(colour, 0.5));
    fillRound(painter, discRadius - 2, lit(colour, 0.22), shaded(colour, 0.16));
}

/// A covered disc shows only the rim of its face.
void paintLyingDisc(QPainter &painter, QPointF foot, Seat seat, const QColor &colour,
                    bool isCovered)
{
    const qreal depth = discRadius * foreshortening;
    QPainterPath edge;
    edge.setFillRule(Qt::WindingFill);
    edge.addEllipse(foot, discRadius, depth);
    edge.addRect(foot.x() - discRadius, foot.y() - discThickness, 2 * discRadius, discThickness);
    QLinearGradient round(foot.x() - discRadius, 0, foot.x() + discRadius, 0);
    round.setStops({{0, shaded(colour, 0.3)},
                    {0.28, lit(colour, 0.25)},
                    {0.5, shaded(colour, 0.08)},
                    {1, shaded(colour, 0.55)}});
    painter.fillPath(edge.translated(0, 1.5), shaded(colour, 0.7));
    painter.fillPath(edge, round);

    const PainterScope scope(painter, {foot.x(), foot.y() - discThickness});
    painter.scale(1, foreshortening);
    isCovered ? paintRim(painter, colour) : paintDisc(painter, {}, seat, colour);
}

} // namespace

void paintDisc(QPainter &painter, QPointF centre, Seat seat, const QColor &colour)
{
    const PainterScope scope(painter, centre);
    painter.setPen(Qt::NoPen);
    paintRim(painter, colour);

    constexpr int ridges = 40;
    painter.setPen(QPen(withAlpha(shaded(colour, 0.6), 0.22), 1.5, Qt::SolidLine, Qt::RoundCap));
    for (int ridge = 0; ridge < ridges; ++ridge) {
        const QPointF outwards(qCos(2 * std::numbers::pi * ridge / ridges),
                               qSin(2 * std::numbers::pi * ridge / ridges));
        painter.drawLine(outwards * 34, outwards * 42);
    }
    painter.setPen(Qt::NoPen);
    fillRound(painter, 31, shaded(colour, 0.5), lit(colour, 0.55));
    fillRound(painter, 28.5, shaded(colour, 0.14), lit(colour, 0.08));

    const QPainterPath mark = markShape(shapeOf(seat), around({}, seat == Seat(0) ? 16 : 19));
    painter.fillPath(mark.translated(1.2, 2.2), shaded(colour, 0.55));
    painter.fillPath(mark.translated(-0.8, -1.3), lit(colour, 0.7));
    QLinearGradient face(-10, -16, 10, 16);
    face.setStops({{0, lit(colour, 0.3)}, {1, shaded(colour, 0.04)}});
    painter.fillPath(mark, face);

    QRadialGradient gloss(QPointF(-15, -22), 30);
    gloss.setStops({{0, withAlpha(Qt::white, 0.3)}, {1, withAlpha(Qt::white, 0)}});
    paintCircle(painter, QPointF(), discRadius, gloss);
    painter.setPen(QPen(withAlpha(Qt::white, 0.6), 2.4, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(around({}, 33.5), 105 * 16, 45 * 16);
}

void paintPile(QPainter &painter, int discs, Seat seat, const QColor &colour)
{
    const qreal outwards = seat == Seat(0) ? -1 : 1;
    const int inFront = discsInFront(discs);
    for (const auto &[foot, height] : {std::pair{QPointF(outwards * 26, -26), discs - inFront},
                                       std::pair{QPointF(outwards * -16, 12), inFront}}) {
        if (height == 0)
            continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(20, 10, 0, 16));
        for (int spread = 0; spread < 14; spread += 2)
            painter.drawEllipse(foot + QPointF(3, 3), discRadius + spread, 13 + spread * 0.6);
        for (int level = 0; level < height; ++level) {
            const qreal untidiness = 2.6 * qSin(level * 2.3 + foot.x());
            paintLyingDisc(painter, foot + QPointF(untidiness, -level * discThickness), seat,
                           colour, level + 1 < height);
        }
    }
}

QRectF pileBounds(int discs)
{
    const int behind = discs - discsInFront(discs);
    return {QPointF(-92, -50 - behind * discThickness), QPointF(92, 42)};
}

void paintHalo(QPainter &painter, QPointF centre)
{
    const QColor glow = mix(theme().highlight, Qt::white, 0.55);
    QRadialGradient light(centre, haloReach);
    light.setStops({{0, withAlpha(Qt::white, 0.1)},
                    {(holeRadius - 8) / haloReach, withAlpha(glow, 0.05)},
                    {(holeRadius + 3) / haloReach, withAlpha(glow, 0.85)},
                    {(holeRadius + 13) / haloReach, withAlpha(glow, 0.28)},
                    {1, withAlpha(glow, 0)}});
    const PainterScope scope(painter);
    painter.fillRect(around(centre, haloReach), light);
    painter.setPen(QPen(Qt::white, 4.5));
    paintCircle(painter, centre, holeRadius + 2, Qt::NoBrush);
}

} // namespace lan::connectfour
