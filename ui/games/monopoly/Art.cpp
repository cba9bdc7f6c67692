#include "ui/games/monopoly/Art.h"

#include "ui/kit/Materials.h"
#include "ui/kit/PlayerMark.h"
#include "ui/kit/Sprite.h"
#include "ui/kit/Theme.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace lan::monopoly {
namespace {

constexpr std::array<QRgb, 10> groupColours{0x8d5a3b, 0x8fd0ee, 0xd9559f, 0xf2932e, 0xdc3b36,
                                            0xf5d33b, 0x2c9f5b, 0x2b56b8, 0x46536a, 0x9aa7ad};

QByteArray drawingNamed(const QString &name)
{
    QFile file(":/games/monopoly/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void paintTownHouse(QPainter &painter, const QRectF &wall, const QColor &colour, int style)
{
    const qreal rise = style % 3 == 1 ? 8 : 26;
    const qreal inset = style % 3 == 0 ? wall.width() / 2 : style % 3 == 1 ? -3 : 12;
    painter.setBrush(colour.darker(165));
    painter.drawPolygon(
        QPolygonF{wall.topLeft() + QPointF(-3, 1), wall.topLeft() + QPointF(inset, -rise),
                  wall.topRight() + QPointF(-inset, -rise), wall.topRight() + QPointF(3, 1)});
    QLinearGradient light(wall.topLeft(), wall.topRight());
    light.setColorAt(0, mix(colour, Qt::white, 0.12));
    light.setColorAt(1, colour.darker(118));
    painter.fillRect(wall, light);
    for (int storey = 0; 26 * storey + 58 < wall.height(); ++storey) {
        for (int column = 0; column < 3; ++column) {
            const bool isLit = (storey * 5 + column * 3 + style) % 4 != 0;
            painter.setBrush(isLit ? QColor(0xfff0bd) : colour.darker(190));
            painter.drawRoundedRect(
                QRectF(wall.left() + 7 + 15 * column, wall.top() + 10 + 26 * storey, 9, 15), 2, 2);
        }
    }
    painter.setBrush(colour.darker(220));
    painter.drawRoundedRect(QRectF(wall.center().x() - 7, wall.bottom() - 24, 14, 27), 5, 5);
}

} // namespace

QColor paperColour() { return theme().dark ? QColor(0xe4ddcb) : ivory; }

QColor feltColour() { return theme().dark ? QColor(0x173c40) : QColor(0x245a5e); }

QColor groupColour(int position)
{
    const auto groups = allGroups();
    for (std::size_t index = 0; index < groups.size(); ++index)
        if (std::ranges::count(groups[index], position) > 0)
            return groupColours.at(index);
    return Qt::gray;
}

QColor pileColour(Pile pile) { return pile == Pile::Chance ? 0x6a41b3 : 0x14756d; }

void paintLine(QPainter &painter, const QRectF &rect, const QString &text, qreal size,
               const QColor &ink, QFont::Weight weight, Qt::Alignment alignment)
{
    constexpr qreal narrowest = 0.66;
    const QFont font = sceneFont(size, weight);
    const QFontMetricsF metrics(font);
    const qreal squeeze =
        qBound(narrowest, rect.width() / (metrics.horizontalAdvance(text) + 1), 1.0);
    const QRectF room(0, 0, rect.width() / squeeze, rect.height());
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(squeeze, 1);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(room,
                     int(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
                     metrics.elidedText(text, Qt::ElideRight, room.width() + 1));
    painter.restore();
}

void paintEmblem(QPainter &painter, const QRectF &rect, const QString &name)
{
    if (!name.isEmpty())
        QSvgRenderer(drawingNamed(name)).render(&painter, rect);
}

QString emblemOf(Pile pile) { return pile == Pile::Chance ? "chance" : "chest"; }

QString emblemOf(const Square &square)
{
    switch (square.type) {
    case SquareType::Go:
        return "go";
    case SquareType::CommunityChest:
        return emblemOf(Pile::CommunityChest);
    case SquareType::Chance:
        return emblemOf(Pile::Chance);
    case SquareType::Tax:
        return square.position == incomeTaxPosition ? "income-tax" : "luxury-tax";
    case SquareType::Railroad:
        return "railroad";
    case SquareType::Jail:
        return "jail";
    case SquareType::Utility:
        return square.position < boardSize / 2 ? "power" : "water";
    case SquareType::FreeParking:
        return "parking";
    case SquareType::GoToJail:
        return "go-to-jail";
    case SquareType::Street:
        break;
    }
    return {};
}

void paintToken(QPainter &painter, const QRectF &rect, Seat seat, const QColor &colour)
{
    constexpr std::array figures{"rocket",   "owl", "teapot", "boat",
                                 "mushroom", "fir", "bell",   "tower"};
    const qreal unit = rect.width() / 100;
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::black, 0.3));
    painter.drawEllipse(QPointF(rect.center().x(), rect.bottom() - 7 * unit), 44 * unit, 9 * unit);
    // The drawings are in three greys, which stand for the player's colour.
    QByteArray drawing =
        drawingNamed(QString("token-") + figures.at(std::size_t(seat.index()) % figures.size()));
    drawing.replace("#eeeeee", mix(colour, Qt::white, 0.4).name().toLatin1())
        .replace("#999999", colour.name().toLatin1())
        .replace("#555555", colour.darker(140).name().toLatin1());
    QSvgRenderer(drawing).render(&painter, rect);
    painter.fillPath(markShape(seat, around(rect.center() + QPointF(0, 12 * unit), 14 * unit)),
                     inkOn(colour));
    painter.restore();
}

void paintBuildings(QPainter &painter, const QRectF &rect, int houses)
{
    const bool isColumn = rect.height() > rect.width();
    const bool isHotel = houses >= hotel;
    const int count = isHotel ? 1 : houses;
    const qreal step = qMin(17.0, qMax(rect.width(), rect.height()) / 4);
    const qreal w = isHotel ? (isColumn ? 7.5 : 16) : step * 0.42;
    const qreal h = isHotel ? (isColumn ? 15 : 7.5) : step * 0.44;
    const qreal eaves = isHotel ? 5 - h : -1;
    painter.save();
    for (int index = 0; index < count; ++index) {
        const qreal along = (index - (count - 1) / 2.0) * step;
        const QPointF centre = rect.center() + (isColumn ? QPointF(0, along) : QPointF(along, 0));
        const QPolygonF shape =
            QPolygonF{{-w, h}, {-w, eaves}, {0, -h}, {w, eaves}, {w, h}}.translated(centre);
        painter.setPen(QPen(isHotel ? QColor(Qt::white) : QColor(0x0c3d20), 1.7, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(QColor(isHotel ? 0x9c1422 : 0xb6f7bd));
        painter.drawPolygon(shape);
        for (int window = -1; isHotel && window <= 1; ++window)
            painter.fillRect(
                around(centre + (isColumn ? QPointF(0, 2 + 7 * window) : QPointF(9 * window, 2)),
                       2),
                QColor(0xffe9a8));
    }
    painter.restore();
}

void paintBanknote(QPainter &painter, const QRectF &rect, const QString &amount)
{
    painter.fillPath(roundedPath(rect.translated(1, 4), 5), withAlpha(Qt::black, 0.3));
    painter.fillPath(roundedPath(rect.translated(3, -3), 4), QColor(0x8fc79a));
    painter.fillPath(roundedPath(rect, 4), QColor(0xd5efcf));
    painter.strokePath(roundedPath(rect.adjusted(3, 3, -3, -3), 6), QPen(QColor(0x3f8a56), 1.5));
    paintLine(painter, rect.adjusted(7, 0, -7, 0), amount, rect.height() * 0.55, 0x14502a,
              QFont::Bold);
}

void paintTown(QPainter &painter, const QRectF &rect)
{
    constexpr std::array heights{70, 96, 122, 96, 148, 122, 174, 200};
    painter.save();
    painter.translate(rect.bottomLeft());
    painter.scale(rect.width() / 480, rect.width() / 480);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xffe9a8));
    painter.drawEllipse(QPointF(84, -196), 24, 24);
    painter.setBrush(withAlpha(Qt::white, 0.08));
    painter.drawEllipse(QPointF(84, -196), 38, 38);
    for (int index = 0; index < 9; ++index) {
        const qreal height = 120 + index * 47 % 100;
        painter.drawRect(QRectF(6 + 52 * index, -height, 48, height - 8));
    }
    for (std::size_t index = 0; index < heights.size(); ++index)
        paintTownHouse(
            painter, QRectF(14 + 57 * qreal(index), -10 - heights.at(index), 53, heights.at(index)),
            groupColours.at(index), int(index));
    painter.fillPath(roundedPath({0, -11, 480, 11}, 5), QColor(0xd9cfb8));
    painter.restore();
}

} // namespace lan::monopoly
