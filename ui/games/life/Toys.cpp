#include "ui/games/life/Toys.h"

#include "core/games/life/Options.h"
#include "ui/kit/Materials.h"
#include "ui/kit/PlayerMark.h"
#include "ui/kit/Sprite.h"
#include "ui/kit/Theme.h"

#include <QPainter>
#include <QtMath>

#include <array>

namespace lan::life {
namespace {

constexpr int wedgeAngle = 360 / highestSpin;

void paintPegs(QPainter &painter, const QColor &colour, qreal pegs)
{
    constexpr std::array<QRgb, 4> tints{0x8fd0ff, 0xffa6cb, 0xffe27a, 0xa9eeb0};
    // A large family moves closer together.
    const int rows = std::clamp((qCeil(pegs) + 1) / 2, 3, 8);
    const qreal pitch = 42.0 / rows;
    for (int place = 0; place < 2 * rows; ++place) {
        const int row = place / 2;
        const QPointF at(7 - pitch * (row + 0.5), place % 2 == 0 ? -7.5 : 7.5);
        painter.setBrush(colour.darker(230));
        painter.drawEllipse(at, 2.8, 2.8);
        const qreal seated = std::clamp(pegs - place, 0.0, 1.0);
        if (seated == 0)
            continue;
        const qreal radius = qMin(place < 2 ? 6.8 : 5.6, pitch * 0.6) * (3.5 - 2.5 * seated);
        const QColor tint = tints.at(std::size_t(place) % tints.size());
        painter.setBrush(withAlpha(tint.darker(135), seated));
        painter.drawEllipse(at, radius, radius);
        painter.setBrush(withAlpha(tint, seated));
        painter.drawEllipse(at - QPointF(0.6, 0.6), radius * 0.8, radius * 0.8);
        painter.setBrush(withAlpha(Qt::white, 0.8 * seated));
        painter.drawEllipse(at - QPointF(1.8, 1.8), radius * 0.26, radius * 0.26);
    }
}

} // namespace

void paintCar(QPainter &painter, Seat seat, const QColor &colour, qreal pegs)
{
    painter.fillPath(roundedPath(carBody.adjusted(-4, -4, 4, 4), 17), withAlpha(Qt::black, 0.28));
    for (const qreal x : {-30, 14})
        painter.fillPath(roundedPath({x, -24, 16, 48}, 4), QColor(0x23252b));
    QLinearGradient gloss(0, carBody.top(), 0, carBody.bottom());
    gloss.setStops({{0, colour.darker(112)}, {0.35, colour.lighter(118)}, {1, colour.darker(122)}});
    painter.setBrush(gloss);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawRoundedRect(carBody, 14, 14);
    painter.setPen(Qt::NoPen);
    painter.fillPath(roundedPath({-36, -16, 45, 32}, 8), colour.darker(160));
    painter.fillPath(roundedPath({8, -17, 6, 34}, 3), QColor(0xd6f1ff));
    painter.setBrush(QColor(0xfff3b0));
    for (const qreal y : {-12, 12})
        painter.drawEllipse(QPointF(35, y), 2.6, 3.6);
    painter.fillPath(markShape(seat, around({25, 0}, 9)), inkOn(colour));
    paintPegs(painter, colour, pegs);
}

qreal wheelAngleOf(int number) { return -wedgeAngle * qreal(number - 1); }

void paintSpinner(QPainter &painter, qreal angle, std::optional<int> number)
{
    constexpr std::array<QRgb, highestSpin> wedges{0xf6c62d, 0xf5952b, 0xd93a30, 0xc92f7d,
                                                   0x8e44bd, 0x4f4fc4, 0x2472cf, 0x2bbac4,
                                                   0x23843f, 0x9bcb3c};
    const auto disc = [&](qreal radius, qreal drop, const QColor &colour) {
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(0, drop), radius, radius);
    };
    painter.setPen(Qt::NoPen);
    disc(spinnerRadius + 7, 5, withAlpha(Qt::black, 0.12));
    disc(spinnerRadius + 3, 5, withAlpha(Qt::black, 0.2));
    disc(spinnerRadius, 3, 0xc9c2b0);
    disc(spinnerRadius, 0, 0xfffdf6);
    painter.save();
    painter.rotate(angle);
    for (int index = 0; index < highestSpin; ++index) {
        const QColor wedge = wedges.at(std::size_t(index));
        painter.setBrush(wedge);
        painter.drawPie(around({}, spinnerRadius - 8), (90 - wedgeAngle / 2) * 16, wedgeAngle * 16);
        // As a path, since glyphs at ever new angles would fill the font's cache.
        QPainterPath digits;
        digits.addText(0, 0, sceneFont(27, QFont::Black), QString::number(index + 1));
        digits.translate(QPointF(0, -68) - digits.boundingRect().center());
        painter.fillPath(digits, inkOn(wedge));
        painter.rotate(wedgeAngle);
    }
    painter.setBrush(QColor(0xfffdf6));
    for (int index = 0; index < highestSpin; ++index)
        painter.drawEllipse(QLineF::fromPolar(spinnerRadius - 10, wedgeAngle * index).p2(), 4, 4);
    painter.restore();

    disc(40, 3, withAlpha(Qt::black, 0.25));
    disc(38, 0, 0xfffdf6);
    if (number) {
        painter.setFont(sceneFont(42, QFont::Black));
        painter.setPen(QColor(0x2a2d36));
        painter.drawText(around({}, 38), Qt::AlignCenter, QString::number(*number));
    } else {
        disc(14, 0, 0xddd5c1);
    }

    // Each peg of the wheel flicks the pointer aside as it passes.
    const qreal sincePeg =
        std::fmod(std::fmod(angle + wedgeAngle / 2.0, wedgeAngle) + wedgeAngle, wedgeAngle);
    painter.save();
    painter.translate(0, -spinnerRadius - 5);
    painter.rotate(sincePeg < 9 ? -3.5 * sincePeg : 0);
    painter.setPen(QPen(Qt::white, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0x2a2d36));
    painter.drawPolygon(QPolygonF({QPointF(-11, -6), QPointF(11, -6), QPointF(0, 22)}));
    painter.restore();
}

} // namespace lan::life
