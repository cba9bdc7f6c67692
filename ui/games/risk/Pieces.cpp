#include "ui/games/risk/Pieces.h"

#include "ui/games/risk/Atlas.h"
#include "ui/kit/Dice.h"
#include "ui/kit/Materials.h"
#include "ui/kit/PlayerMark.h"
#include "ui/kit/Sprite.h"
#include "ui/kit/Theme.h"

namespace lan::risk {
namespace {

constexpr QColor cardInk(0x3a, 0x2e, 0x22);

/// About 30 units high, around the origin.
void paintTroop(QPainter &painter, Troop troop)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(cardInk);
    if (troop == Troop::Infantry) {
        painter.drawRect(QRectF(-3, -16, 6, 5));
        painter.drawEllipse(QPointF(0, -9), 3, 3);
        painter.drawPolygon(QPolygonF(
            {{-5, -6}, {5, -6}, {4, 4}, {5, 15}, {1, 15}, {0, 6}, {-1, 15}, {-5, 15}, {-4, 4}}));
        painter.setPen(QPen(cardInk, 1.8));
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
        painter.setPen(QPen(cardInk, 2.4, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(0, 6), 8, 8);
        painter.drawLines({QLineF(0, 4, -16, 13), QLineF(0, -1, 0, 13), QLineF(-7, 6, 7, 6)});
    }
}

void paintTroopAt(QPainter &painter, QPointF centre, Troop troop, qreal scale)
{
    painter.save();
    painter.translate(centre);
    painter.scale(scale, scale);
    paintTroop(painter, troop);
    painter.restore();
}

} // namespace

void paintCounter(QPainter &painter, Seat owner, const QColor &tint, int armies)
{
    // White digits on a deeper shade read better than black ones on a middling colour.
    const QColor deep = tint.darker(128);
    const QColor colour = inkOn(deep).lightness() > 128 ? deep : tint;
    const QString number = QString::number(armies);
    const qreal width = 30 + 11 * qreal(qMin<qsizetype>(3, number.size()));
    const QRectF body(-width / 2, -13, width, 26);
    painter.fillPath(roundedPath(body.adjusted(-2, 1, 2, 5), 15), withAlpha(Qt::black, 0.18));
    painter.fillPath(roundedPath(body.translated(0, 3), 13), colour.darker(230));
    QLinearGradient gloss(body.topLeft(), body.bottomLeft());
    gloss.setColorAt(0, mix(colour, Qt::white, 0.12));
    gloss.setColorAt(1, colour.darker(112));
    painter.setBrush(gloss);
    painter.setPen(QPen(QColor(0xfffaf0), 1.5));
    painter.drawRoundedRect(body, 13, 13);
    painter.fillPath(markShape(owner, {body.left() + 6, -6, 12, 12}), inkOn(colour));
    painter.setPen(inkOn(colour));
    painter.setFont(sceneFont(19, QFont::Bold));
    paintFittedText(painter, body.adjusted(18, -2, -4, 2), number);
}

void paintTag(QPainter &painter, QPointF centre, const QString &text, const QColor &ground,
              qreal size)
{
    painter.setFont(sceneFont(size, QFont::DemiBold));
    painter.setPen(inkOn(ground));
    QRectF plate = painter.boundingRect(QRectF(), Qt::AlignCenter, text).adjusted(-6, -1, 6, 1);
    plate.moveCenter(centre);
    painter.fillPath(roundedPath(plate, 7), ground);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintArrow(QPainter &painter, const QLineF &way, const QColor &colour)
{
    const qreal tip = qMax<qreal>(30, way.length() - 19);
    painter.save();
    painter.translate(way.p1());
    painter.rotate(-way.angle());
    painter.setPen(QPen(QColor(0x20160e), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{8, -2},
                                   {tip - 15, -5},
                                   {tip - 17, -12},
                                   {tip, 0},
                                   {tip - 17, 12},
                                   {tip - 15, 5},
                                   {8, 2}}));
    painter.restore();
}

void paintMagnifier(QPainter &painter, QPointF centre, bool enlarges)
{
    painter.translate(centre - QPointF(2, 2));
    painter.setPen(QPen(theme().mutedText, 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawEllipse(QPointF(), 10, 10);
    painter.drawLines({QLineF(8, 8, 14, 14), QLineF(-5, 0, 5, 0)});
    if (enlarges)
        painter.drawLine(QLineF(0, -5, 0, 5));
}

void paintCard(QPainter &painter, QPointF corner, Card card, const QColor &tint, bool inSet)
{
    const QRectF face(corner, cardSize);
    painter.fillPath(roundedPath(face.adjusted(-2, 1, 1, 3), 8), withAlpha(Qt::black, 0.25));
    painter.setBrush(QColor(0xfbf3de));
    painter.setPen(inSet ? QPen(QColor(0xf0a800), 4) : QPen(QColor(0x9c8c6c), 1));
    painter.drawRoundedRect(face, 6, 6);
    if (troopOf(card) == Troop::Wild) {
        for (const int index : {0, 1, 2})
            paintTroopAt(painter, corner + QPointF(30, 17 + 27 * index), Troop(index), 0.75);
        return;
    }
    paintTroopAt(painter, corner + QPointF(30, 65), troopOf(card), 1.05);
    const QPainterPath &outline = atlas()[Territory(card)].outline;
    const QRectF bounds = outline.boundingRect();
    const qreal scale = qMin(46 / bounds.width(), 36 / bounds.height());
    painter.save();
    painter.translate(corner + QPointF(30, 25));
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    painter.fillPath(outline, tint);
    painter.restore();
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
            painter.save();
            painter.translate(23 + 42 * qreal(index), attacks ? 24 : 72);
            if (isJudged && attacks)
                painter.fillPath(roundedPath({-20, -21, 40, 90}, 9), withAlpha(theme().text, 0.1));
            painter.rotate((1 - settled) * (index % 2 == 0 ? 200 : -160));
            painter.setOpacity(settled >= 1 && (lost || !isJudged) ? 0.5 : 1);
            paintDie(painter, around({}, 17), face, attacks ? 0xc8322b : 0xfaf6ea);
            painter.setOpacity(1);
            painter.setPen(QPen(theme().text, 2.5, Qt::SolidLine, Qt::RoundCap));
            if (lost)
                painter.drawLine(QLineF(-16, 16, 16, -16));
            painter.restore();
        }
    }
}

} // namespace lan::risk
