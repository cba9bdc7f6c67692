#include "ui/games/risk/art/Pieces.h"

#include "core/games/risk/Module.h"
#include "ui/games/risk/art/MapShapes.h"
#include "ui/games/risk/art/Palette.h"
#include "ui/kit/scene/Dice.h"
#include "ui/kit/scene/Painting.h"
#include "ui/kit/scene/Sprite.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/PlayerMark.h"
#include "ui/kit/theme/Theme.h"

#include <QtMath>

#include <numbers>

namespace lan::risk {
namespace {

/// About 30 units high, before scaling.
void paintTroop(QPainter &painter, QPointF centre, Troop troop, qreal scale)
{
    const PainterScope scope(painter, centre, scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(sepia);
    if (troop == Troop::Infantry) {
        painter.drawRect(QRectF(-3, -16, 6, 5));
        painter.drawEllipse(QPointF(0, -9), 3, 3);
        painter.drawPolygon(QPolygonF(
            {{-5, -6}, {5, -6}, {4, 4}, {5, 15}, {1, 15}, {0, 6}, {-1, 15}, {-5, 15}, {-4, 4}}));
        painter.setPen(QPen(sepia, 1.8));
        painter.drawLine(QLineF(6, 8, 9, -16));
    } else if (troop == Troop::Cavalry) {
        QPainterPath horse({-8, 15});
        horse.cubicTo(-8, 7, -1, 4, -1, -2);
        for (const QPointF corner : {QPointF(-10, 3), {-13, -1}, {-4, -11}, {-3, -16}, {1, -12}})
            horse.lineTo(corner);
        horse.cubicTo(11, -10, 12, 3, 11, 15);
        painter.drawPath(horse);
    } else {
        painter.drawPolygon(QPolygonF({{-11, -2}, {15, -12}, {17, -7}, {-8, 5}}));
        painter.setPen(QPen(sepia, 2.4, Qt::SolidLine, Qt::RoundCap));
        paintCircle(painter, QPointF(0, 6), 8, Qt::NoBrush);
        painter.drawLines({QLineF(0, 4, -16, 13), QLineF(0, -1, 0, 13), QLineF(-7, 6, 7, 6)});
    }
}

/// On up to two lines. A long word is set narrow, which reads better than small.
void paintCardName(QPainter &painter, const QRectF &rect, const QString &name)
{
    painter.setFont(sceneFont(14, QFont::DemiBold));
    const QFontMetricsF metrics(painter.font());
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const auto widened = [&](qreal squeeze) {
        QRectF room(0, 0, rect.width() / squeeze, rect.height());
        room.moveCenter({});
        return room;
    };
    qreal squeeze = 1;
    for (int percent = 95; percent >= 65; percent -= 5) {
        const QRectF needed = metrics.boundingRect(widened(squeeze), flags, name);
        if (needed.width() <= widened(squeeze).width() && needed.height() <= rect.height())
            break;
        squeeze = percent / 100.0;
    }
    const PainterScope scope(painter, rect.center());
    painter.scale(squeeze, 1);
    painter.setPen(sepia);
    paintFittedText(painter, widened(squeeze), name, flags);
}

constexpr QRectF dieBounds(-18, -18, 36, 36);

void paintLyingDie(QPainter &painter, int face, bool attacks)
{
    painter.fillPath(roundedPath(dieBounds.translated(1.5, 2.5), 8), withAlpha(Qt::black, 0.35));
    paintDie(painter, dieBounds, face, attacks ? 0xc8322b : 0xfaf6ea);
}

} // namespace

void paintCounter(QPainter &painter, const Livery &owner, int armies)
{
    const QColor &tint = owner.colour;
    const int chips = 1 + (armies >= 2) + (armies >= 5) + (armies >= 10);
    const qreal radius = 13 + 1.8 * chips;
    constexpr qreal thickness = 2.7;
    QPointF centre(0, chips * thickness / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::black, 0.17));
    for (const qreal spread : {0.5, 2.0})
        painter.drawEllipse(centre + QPointF(1, 1.4), radius + spread, radius + spread);
    painter.setPen(QPen(mix(tint, sepia, 0.85), 0.9));
    for (int chip = 0; chip < chips; ++chip) {
        paintCircle(painter, centre, radius, tint.darker(chip % 2 == 0 ? 165 : 125));
        centre.ry() -= thickness;
    }
    paintCircle(painter, centre, radius, tint);
    const QRectF face = around(centre, radius - 3);
    QLinearGradient gloss(face.topLeft(), face.bottomLeft());
    gloss.setStops({{0, QColor(Qt::white)}, {1, mix(ivory, parchment, 0.6)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(gloss);
    painter.drawEllipse(face);
    painter.setPen(sepia);
    painter.setFont(sceneFont(17 + chips, QFont::Bold));
    paintFittedText(painter, face.adjusted(2, 0, -2, 0), QString::number(armies), Qt::AlignCenter,
                    0.45);

    const QPainterPath mark =
        markShape(owner.shape, around(centre - QPointF(0.93, 0.62) * radius, 6.7));
    painter.strokePath(mark, QPen(sepia, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(mark, QPen(ivory, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(mark, tint);
}

void paintCapital(QPainter &painter, const Livery &founder)
{
    constexpr int corners = 16;
    QPolygonF fort;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        fort << QPointF(qSin(angle), qCos(angle)) * (corner % 2 == 0 ? 33 : 24);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::black, 0.35));
    painter.drawPolygon(fort.translated(1.5, 2.5));
    // Dark, since gold alone would be lost on a yellow player's land.
    painter.setPen(QPen(sepia, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(fort);
    painter.setPen(QPen(gold, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(sepia);
    painter.drawPolygon(fort);

    painter.setPen(QPen(sepia, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QLineF(18, -18, 18, -43));
    painter.setBrush(founder.colour);
    painter.drawPolygon(QPolygonF({{18, -43}, {45, -43}, {39, -34.5}, {45, -26}, {18, -26}}));
    painter.fillPath(markShape(founder.shape, around({28.5, -34.5}, 5.5)),
                     textColourOn(founder.colour));
}

QRectF tagRect(QPointF centre, const QString &text, qreal size)
{
    QRectF plate({}, QFontMetricsF(sceneFont(size, QFont::DemiBold)).size(0, text) + QSizeF(12, 2));
    plate.moveCenter(centre);
    return plate;
}

void paintTag(QPainter &painter, QPointF centre, const QString &text, const QColor &ground,
              qreal size)
{
    painter.setFont(sceneFont(size, QFont::DemiBold));
    painter.setPen(textColourOn(ground));
    const QRectF plate = tagRect(centre, text, size);
    painter.fillPath(roundedPath(plate, 7), ground);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintArrow(QPainter &painter, const QLineF &way, const QColor &colour)
{
    const qreal tip = qMax<qreal>(30, way.length() - 19);
    const PainterScope scope(painter, way.p1());
    painter.rotate(-way.angle());
    painter.setPen(QPen(sepia, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    const qreal neck = tip - 15;
    const qreal barb = tip - 17;
    painter.drawPolygon(
        QPolygonF({{8, -2}, {neck, -5}, {barb, -12}, {tip, 0}, {barb, 12}, {neck, 5}, {8, 2}}));
}

void paintCard(QPainter &painter, const QRectF &rect, Card card, const QColor &tint, bool inSet)
{
    const qreal shrink = rect.width() / cardSize.width();
    painter.translate(rect.center().x(), rect.top());
    painter.scale(shrink, shrink);
    const QRectF face({-cardSize.width() / 2, 0}, cardSize);
    painter.fillPath(roundedPath(face.adjusted(0, 2, 2, 3), 7), withAlpha(Qt::black, 0.4));
    painter.setBrush(ivory);
    painter.setPen(inSet ? QPen(QColor(0xffbe1a), 4.5) : QPen(parchment, 1));
    painter.drawRoundedRect(face, 6, 6);
    if (troopOf(card) == Troop::Wild) {
        for (const int index : {0, 1, 2})
            paintTroop(painter, QPointF(0, 17 + 26 * index), Troop(index), 0.75);
        return;
    }
    paintCardName(painter, face.adjusted(3, 2, -3, -48), Module::nameOf(Territory(card)));
    const QRectF sea(face.left() + 4, 41, 31, 40);
    painter.fillPath(roundedPath(sea, 3), QColor(0x1c5470));
    paintTroop(painter, {16.5, sea.center().y()}, troopOf(card),
               troopOf(card) == Troop::Artillery ? 0.82 : 1.05);
    const QPainterPath &outline = mapShapes()[Territory(card)].outline;
    const QRectF bounds = outline.boundingRect();
    const qreal scale = qMin(27 / bounds.width(), 34 / bounds.height());
    painter.translate(sea.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    painter.fillPath(outline, tint);
}

void paintIdleDice(QPainter &painter)
{
    constexpr std::array<QPointF, 5> places{{{29, 33}, {66, 24}, {40, 72}, {115, 50}, {93, 82}}};
    for (int index = 0; index < std::ssize(places); ++index) {
        const PainterScope scope(painter, places.at(std::size_t(index)), 0.82);
        painter.rotate(37 * index - 14);
        paintLyingDie(painter, 6 - index, index < 3);
    }
}

void paintRoll(QPainter &painter, const Roll &roll, qreal settled)
{
    const std::size_t pairs = std::min(roll.attackerRolls.size(), roll.defenderRolls.size());
    for (const bool attacks : {true, false}) {
        const std::vector<int> &dice = attacks ? roll.attackerRolls : roll.defenderRolls;
        for (std::size_t index = 0; index < dice.size(); ++index) {
            const bool isJudged = settled >= 1 && index < pairs;
            const bool lost =
                isJudged && (roll.attackerRolls[index] > roll.defenderRolls[index]) != attacks;
            const int face = (qBound(1, dice[index], 6) - 1 + int((1 - settled) * 9)) % 6 + 1;
            const PainterScope scope(painter, QPointF(26 + 46 * qreal(index), attacks ? 29 : 79));
            if (isJudged && attacks)
                painter.fillPath(roundedPath({-22, -24, 44, 98}, 10), withAlpha(Qt::black, 0.28));
            painter.rotate((1 - settled) * (index % 2 == 0 ? 200 : -160));
            paintLyingDie(painter, face, attacks);
            if (settled >= 1 && (lost || !isJudged))
                painter.fillPath(roundedPath(dieBounds, 8), withAlpha(deepSea, 0.42));
            if (lost) {
                for (const auto &[colour, width] : {std::pair(sepia, 5.0), {gold, 2.5}}) {
                    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
                    painter.drawLine(QLineF(-16, 16, 16, -16));
                }
            }
        }
    }
}

} // namespace lan::risk
