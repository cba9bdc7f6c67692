#include "ui/games/yahtzee/panels/ScorePad.h"

#include "ui/kit/scene/Dice.h"
#include "ui/kit/scene/Painting.h"
#include "ui/kit/scene/Sprite.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/PlayerMark.h"
#include "ui/kit/theme/Theme.h"

#include <cmath>

namespace lan::yahtzee {
namespace {

constexpr int upperBonusRow = 6;
constexpr int yahtzeeBonusRow = 14;
constexpr int totalRow = 15;
constexpr qreal headingHeight = 74;

constexpr QRgb printInk = 0x2e2822;
constexpr QRgb faintInk = 0x625749;
constexpr QRgb penInk = 0x1b3a8c;
constexpr QRgb redInk = 0xa3231d;
constexpr QRgb greenInk = 0x14603c;

QString numeral(int value) { return QLocale().toString(value); }

void printText(QPainter &painter, const QRectF &rect, const QString &text, QRgb ink,
               const QFont &font, int flags = Qt::AlignCenter)
{
    painter.setFont(font);
    painter.setPen(QColor(ink));
    paintFittedText(painter, rect.adjusted(2, 0, -2, 0), text, flags, 0.65);
}

void handwrite(QPainter &painter, const QRectF &rect, const QString &text, QRgb ink = penInk)
{
    QFont hand = sceneFont(23, QFont::DemiBold);
    hand.setItalic(true);
    printText(painter, rect, text, ink, hand);
}

QString inTwoLines(const QString &name, const QFontMetricsF &metrics, qreal width)
{
    // Letters may shrink a little before a word is cut.
    const auto fits = [&](const QString &text) {
        return metrics.horizontalAdvance(text) <= width * 1.25;
    };
    const auto shortened = [&](const QString &text, Qt::TextElideMode where) {
        return fits(text) ? text : metrics.elidedText(text, where, width * 1.1);
    };
    if (fits(name))
        return name;
    qsizetype cut = name.indexOf(' ');
    if (cut <= 0) {
        cut = (name.size() + 1) / 2;
        while (cut > 1 &&
               (metrics.horizontalAdvance(name.left(cut)) > width || name[cut].isLowSurrogate()))
            --cut;
    }
    // Names that begin alike often differ at the end.
    return shortened(name.left(cut), Qt::ElideRight) + '\n' +
           shortened(name.mid(cut).trimmed(), Qt::ElideLeft);
}

void paintPencil(QPainter &painter, QPointF tip)
{
    const PainterScope scope(painter, tip);
    painter.setPen(QPen(withAlpha(Qt::black, 0.14), 8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(5, 1), QPointF(95, -35));
    painter.setPen(Qt::NoPen);
    painter.rotate(-48);
    painter.setBrush(QColor(0xe9c9a0));
    painter.drawPolygon(QPolygonF({{0, 0}, {20, -6}, {20, 6}}));
    painter.setBrush(QColor(penInk));
    painter.drawPolygon(QPolygonF({{0, 0}, {8, -2.4}, {8, 2.4}}));
    painter.fillRect(QRectF(20, -6, 90, 12), QColor(0x274bab));
    painter.fillRect(QRectF(20, -6, 90, 4), QColor(0x5078dd));
    painter.fillRect(QRectF(104, -6, 8, 12), QColor(0xe0b64f));
}

} // namespace

qreal ScorePad::labelWidth() const
{
    return std::clamp(table().width() - 84.0 * m_columns, 172.0, 300.0);
}

QRectF ScorePad::row(int index) const
{
    const qreal height = (table().height() - headingHeight) / (totalRow + 1.25);
    return {table().left(), table().top() + headingHeight + index * height, table().width(),
            height * (index == totalRow ? 1.25 : 1)};
}

QRectF ScorePad::column(Seat seat) const
{
    const qreal width = (table().width() - labelWidth()) / m_columns;
    return {table().left() + labelWidth() + width * seat.index(), table().top(), width,
            table().height()};
}

QRectF ScorePad::heading(Seat seat) const
{
    return {column(seat).topLeft(), QSizeF(column(seat).width(), headingHeight)};
}

std::optional<Category> ScorePad::boxAt(QPointF point, Seat seat) const
{
    const bool onLabel = point.x() < table().left() + labelWidth();
    for (const Category box : allCategories)
        if ((onLabel ? row(rowOf(box)) : cell(seat, box)).contains(point))
            return box;
    return std::nullopt;
}

std::optional<Seat> ScorePad::headingAt(QPointF point) const
{
    for (const Seat seat : firstSeats(m_columns))
        if (heading(seat).contains(point))
            return seat;
    return std::nullopt;
}

void ScorePad::paintLabel(QPainter &painter, int index, const QString &label,
                          const QString &hint) const
{
    QRectF room(row(index).topLeft(), QSizeF(labelWidth() - 6, row(index).height()));
    if (index < faceCount) {
        paintDie(painter, around({room.left() + 18, room.center().y()}, 12), index + 1, 0xffffff);
        room.setLeft(room.left() + 32);
    }
    room.setLeft(room.left() + 4);
    const QFont font = index == totalRow ? sceneFont(22, QFont::Bold) : sceneFont(19);
    printText(painter, room, label, printInk, font, Qt::AlignLeft | Qt::AlignVCenter);
    const QFont smallFont = sceneFont(15, QFont::Normal);
    const qreal needed = QFontMetricsF(font).horizontalAdvance(label) +
                         QFontMetricsF(smallFont).horizontalAdvance(hint) + 14;
    if (needed < room.width() && labelWidth() > 220)
        printText(painter, room, hint, faintInk, smallFont, Qt::AlignRight | Qt::AlignVCenter);
}

void ScorePad::paintForm(QPainter &painter, const Options &options) const
{
    const QPainterPath shape = roundedPath(m_paper, 5);
    paintShadow(painter, shape, 10, {2, 6}, 0.45);
    painter.fillPath(shape.translated(2, 4), QColor(0xcfc5ad));
    paintPaper(painter, shape, QColor(theme().dark ? 0xece4d0 : 0xfcf7e9));
    painter.fillPath(roundedPath({m_paper.topLeft(), QSizeF(m_paper.width(), 9)}, 4),
                     QColor(redInk));
    printText(painter, {table().topLeft() + QPointF(3, 2), QSizeF(labelWidth() - 10, 44)},
              Module::info().name, redInk, sceneFont(32, QFont::Black),
              Qt::AlignLeft | Qt::AlignVCenter);

    for (int index = 0; index <= totalRow; ++index) {
        const bool isSum = index == upperBonusRow || index >= yahtzeeBonusRow;
        if (isSum)
            painter.fillRect(row(index), withAlpha(0xa8803a, 0.15));
        const bool opens = index == 0 || index == upperBonusRow + 1 || index == totalRow;
        painter.setPen(QPen(withAlpha(printInk, opens ? 0.8 : 0.2), opens ? 2 : 1));
        painter.drawLine(row(index).topLeft(), row(index).topRight());
    }
    painter.setPen(QPen(withAlpha(printInk, 0.28), 1));
    for (const Seat seat : firstSeats(m_columns))
        painter.drawLine(column(seat).topLeft(), column(seat).bottomLeft());

    const auto worth = [](int points) { return tr("%n points", nullptr, points); };
    const QString sum = tr("all dice");
    const std::array lowerHints{sum,
                                sum,
                                worth(options.fullHouseScore),
                                tr("four in a row: %1").arg(options.smallStraightScore),
                                tr("five in a row: %1").arg(options.largeStraightScore),
                                tr("five alike: %1").arg(options.yahtzeeScore),
                                sum};
    for (const Category box : allCategories)
        paintLabel(painter, rowOf(box), Module::nameOf(box),
                   isUpper(box) ? tr("their sum") : lowerHints.at(std::size_t(box) - faceCount));
    paintLabel(painter, upperBonusRow, tr("Upper bonus"), worth(options.upperBonus));
    paintLabel(painter, yahtzeeBonusRow, tr("Yahtzee bonus"),
               tr("%1 each").arg(options.yahtzeeBonus));
    paintLabel(painter, totalRow, tr("Total"), {});
}

void ScorePad::paintHeading(QPainter &painter, Seat seat, const SeatedPlayer &player) const
{
    const QRectF room = heading(seat);
    paintMark(painter, around({room.center().x(), room.top() + 17}, 12), seat, player);
    const QFont font = sceneFont(room.width() < 75 ? 15 : 17, QFont::DemiBold);
    const QString lines = inTwoLines(player.username, QFontMetricsF(font), room.width() - 4);
    printText(painter, room.adjusted(0, 31, 0, -2), lines, printInk, font);
}

void ScorePad::paintSums(QPainter &painter, const View &view, Seat seat) const
{
    const Player &player = view.players[seat];
    const Totals totals = totalsOf(*view.options, player);
    const int needed = view.options->upperBonusThreshold;
    const QRectF bonus = cell(seat, upperBonusRow);
    if (totals.upperSubtotal >= needed) {
        handwrite(painter, bonus, '+' + numeral(totals.upperBonus), greenInk);
    } else {
        int reachable = 0;
        for (int face = 1; face <= faceCount; ++face)
            reachable += player.sheet[upperBoxOf(face)].value_or(face * diceCount);
        printText(painter, bonus.adjusted(0, 0, 0, -9),
                  numeral(totals.upperSubtotal) + '/' + numeral(needed), faintInk, sceneFont(17));
        QRectF bar(bonus.left() + 6, bonus.bottom() - 10, bonus.width() - 12, 5);
        painter.fillPath(roundedPath(bar, 2.5), withAlpha(printInk, 0.16));
        bar.setWidth(bar.width() * totals.upperSubtotal / needed);
        painter.fillPath(roundedPath(bar, 2.5), QColor(reachable < needed ? 0x968b7a : 0x1f8a57));
    }
    if (player.yahtzeeBonus > 0)
        handwrite(painter, cell(seat, yahtzeeBonusRow), '+' + numeral(player.yahtzeeBonus),
                  greenInk);
    printText(painter, cell(seat, totalRow), numeral(totals.grandTotal), printInk,
              sceneFont(25, QFont::Bold));
}

void ScorePad::paintEntries(QPainter &painter, const View &view, const Roster &roster) const
{
    const auto outcome = Rules::outcome(view);
    printText(painter, {table().topLeft() + QPointF(4, 44), QSizeF(labelWidth() - 10, 24)},
              outcome ? tr("Final scores")
                      : tr("Round %1 of %2").arg(view.turn.roundsCompleted + 1).arg(categoryCount),
              faintInk, sceneFont(17), Qt::AlignLeft | Qt::AlignVCenter);
    for (const Seat seat : view.players.seats()) {
        const Player &player = view.players[seat];
        if (outcome && std::ranges::count(outcome->winners, seat) > 0) {
            painter.fillPath(roundedPath(column(seat), 5), withAlpha(0xf5c431, 0.3));
            painter.setPen(QPen(QColor(redInk), 2.2));
            painter.setBrush(Qt::NoBrush);
            const QRectF total = cell(seat, totalRow);
            painter.drawEllipse(total.center(), qMin(42.0, total.width() / 2 + 3), 20);
        } else if (!outcome && seat == view.turn.current && m_columns > 1) {
            const QColor colour = colourOf(roster[seat]);
            painter.fillPath(roundedPath(column(seat), 5), withAlpha(colour, 0.1));
            painter.strokePath(roundedPath(column(seat), 5), QPen(colour, 2));
        }
        paintHeading(painter, seat, roster[seat]);
        for (const Category box : allCategories)
            if (const auto points = player.sheet[box])
                handwrite(painter, cell(seat, box), numeral(*points),
                          *points > 0 ? penInk : redInk);
        paintSums(painter, view, seat);
        if (player.resigned) {
            painter.setPen(QPen(withAlpha(redInk, 0.6), 2));
            painter.drawLine(cell(seat, 0).topRight(), cell(seat, totalRow).bottomLeft());
        }
    }
}

void ScorePad::paintPreviews(QPainter &painter, const View &view, std::optional<Category> cursor,
                             std::optional<Category> pendingZero) const
{
    const Seat seat = view.turn.current;
    const Sheet &sheet = view.players[seat].sheet;
    const auto chipOf = [&](Category box) { return cell(seat, box).adjusted(5, 4, -5, -4); };
    if (cursor)
        painter.fillRect(row(rowOf(*cursor)), withAlpha(0xf5b800, 0.14));
    for (const Category box : allCategories) {
        if (!view.turn.dice || !sheet.isOpen(box))
            continue;
        const QPainterPath chip = roundedPath(chipOf(box), 7);
        if (boxRefusal(*view.options, sheet, *view.turn.dice, box)) {
            painter.fillPath(chip, QBrush(withAlpha(printInk, 0.35), Qt::BDiagPattern));
            continue;
        }
        const int points = preview(*view.options, sheet, *view.turn.dice, box).points;
        if (box == pendingZero) {
            painter.fillPath(chip, QColor(redInk));
            printText(painter, chipOf(box), tr("0?"), 0xffffff, sceneFont(20, QFont::Bold));
        } else if (points > 0) {
            painter.fillPath(chip, QColor(box == cursor ? greenInk : 0xd5ecd2));
            painter.strokePath(chip, QPen(withAlpha(greenInk, 0.6), 1.2));
            printText(painter, chipOf(box), numeral(points), box == cursor ? 0xffffff : greenInk,
                      sceneFont(20, QFont::DemiBold));
        } else {
            painter.strokePath(chip, QPen(withAlpha(faintInk, 0.4), 1, Qt::DashLine));
            printText(painter, chipOf(box), numeral(0), faintInk, sceneFont(17, QFont::Normal));
        }
    }
    if (cursor)
        painter.strokePath(roundedPath(chipOf(*cursor).adjusted(-2, -2, 2, 2), 9),
                           QPen(QColor(printInk), 2.4));
}

void ScorePad::paintNameTag(QPainter &painter, Seat seat, const QString &name) const
{
    const QFont font = sceneFont(19);
    const qreal width = qMin(table().width(), QFontMetricsF(font).horizontalAdvance(name) + 28);
    const qreal left = qMin(column(seat).center().x() - width / 2, table().right() - width);
    const QRectF tag(qMax(left, table().left()), heading(seat).top() + 35, width, 34);
    painter.fillPath(roundedPath(tag, 8), QColor(printInk));
    printText(painter, tag, name, 0xffffff, font);
}

void ScorePad::paintWriting(QPainter &painter, const CategoryScored &entry, qreal progress) const
{
    const QRectF box = cell(entry.seat, entry.category);
    const QString text = numeral(entry.points);
    const qreal x = box.center().x() + (progress - 0.5) * (15.0 * qreal(text.size()) + 6);
    painter.save();
    painter.setClipRect(QRectF(box.topLeft(), QPointF(x, box.bottom())), Qt::IntersectClip);
    handwrite(painter, box, text, entry.points > 0 ? penInk : redInk);
    painter.restore();
    if (progress < 1)
        paintPencil(painter, {x, box.center().y() + 7 * std::sin(progress * 19)});
}

} // namespace lan::yahtzee
