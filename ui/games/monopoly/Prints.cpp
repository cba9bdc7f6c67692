#include "ui/games/monopoly/Prints.h"

#include "core/games/monopoly/Estate.h"
#include "core/games/monopoly/Module.h"
#include "core/match/Money.h"
#include "ui/games/monopoly/Art.h"
#include "ui/kit/Materials.h"
#include "ui/kit/PlayerMark.h"
#include "ui/kit/Sprite.h"
#include "ui/kit/Theme.h"

#include <QPainter>

namespace lan::monopoly {
namespace {

/// Breaks at the space that is nearest to the middle.
void paintTwoLines(QPainter &painter, const QRectF &rect, const QString &name)
{
    qsizetype cut = -1;
    for (qsizetype at = 0; at < name.size(); ++at)
        if (name[at] == ' ' && qAbs(2 * at - name.size()) < qAbs(2 * cut - name.size()))
            cut = at;
    if (cut < 0)
        return paintLine(painter, rect, name, 15, printInk);
    const qreal half = rect.height() / 2;
    paintLine(painter, rect.adjusted(0, 0, 0, -half), name.left(cut), 15, printInk);
    paintLine(painter, rect.adjusted(0, half, 0, 0), name.mid(cut + 1), 15, printInk);
}

void fillPart(QPainter &painter, const QPainterPath &shape, const QRectF &part, const QBrush &brush)
{
    painter.fillPath(shape.intersected(roundedPath(part, 0)), brush);
}

void paintHatching(QPainter &painter, const QRectF &rect)
{
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.setPen(QPen(withAlpha(printInk, 0.13), 3));
    for (qreal x = rect.left() - rect.height(); x < rect.right(); x += 10)
        painter.drawLine(QLineF(x, rect.bottom(), x + rect.height(), rect.top()));
    painter.restore();
}

/// A card with a coloured head.
void paintBlank(QPainter &painter, const QRectF &rect, qreal headHeight, const QColor &colour)
{
    const QPainterPath shape = roundedPath(rect, 10);
    painter.fillPath(roundedPath(rect.adjusted(-2, -1, 2, 4), 12), withAlpha(Qt::black, 0.22));
    painter.fillPath(shape, paperColour());
    fillPart(painter, shape, {rect.topLeft(), QSizeF(rect.width(), headHeight)}, colour);
}

} // namespace

Deed Prints::deedAt(int position) const
{
    const auto found = m_view.deeds.find(position);
    return found == m_view.deeds.end() ? Deed() : found->second;
}

QString Prints::titleOf(Pile pile)
{
    return pile == Pile::Chance ? tr("Chance") : tr("Community Chest");
}

QString Prints::tagOf(int position) const
{
    const Square &square = m_view.square(position);
    const Deed deed = deedAt(position);
    if (deed.mortgaged)
        return tr("no rent");
    if (deed.owner && square.type == SquareType::Utility)
        return tr("%1× dice").arg(rentAt(m_view, position, 1));
    if (deed.owner)
        return moneyText(rentAt(m_view, position, 0));
    if (square.isDeed())
        return moneyText(square.price);
    if (position == incomeTaxPosition && m_view.options->incomeTaxChoice)
        return tr("Up to %1").arg(moneyText(square.price));
    if (square.type == SquareType::Tax)
        return tr("Pay %1").arg(moneyText(square.price));
    if (square.type == SquareType::Go)
        return tr("Collect %1").arg(moneyText(m_view.options->goSalary));

    if (square.type == SquareType::FreeParking && m_view.options->freeParkingJackpot)
        return tr("Jackpot %1").arg(moneyText(m_view.freeParking));
    return {};
}

void Prints::paintOwner(QPainter &painter, const QRectF &rect, Seat owner,
                        const QString &text) const
{
    QColor colour = colourOf(m_roster[owner]);
    // Small figures read best in white on a deep colour, or in black on a pale one.
    while (contrast(colour, Qt::white) > 3.2 && contrast(colour, Qt::white) < 5)
        colour = colour.darker(108);
    painter.fillPath(roundedPath(rect, rect.height() / 2), colour);
    painter.fillPath(markShape(owner, around({rect.left() + 11, rect.center().y()}, 6.5)),
                     inkOn(colour));
    paintLine(painter, rect.adjusted(19, 0, -4, 0), text, 16, inkOn(colour), QFont::Bold);
}

void Prints::paintSquare(QPainter &painter, const SquareParts &parts, int position) const
{
    const Square &square = m_view.square(position);
    const Deed deed = deedAt(position);
    const QPainterPath shape = roundedPath(parts.whole, position % 10 == 0 ? 9 : 4);
    QColor ground = paperColour();
    if (deed.owner)
        ground = mix(ground, colourOf(m_roster[*deed.owner]), deed.mortgaged ? 0.1 : 0.24);
    else if (!square.isDeed())
        ground = mix(ground, 0xc9b88f, 0.28);
    paintPaper(painter, shape, ground);
    if (square.type == SquareType::Street) {
        fillPart(painter, shape, parts.band, groupColour(position));
        paintBuildings(painter, parts.band, deed.houses);
    }
    paintEmblem(painter, parts.picture, emblemOf(square));
    if (deed.mortgaged)
        paintHatching(painter, parts.whole);
    paintBevel(painter, shape, 1.2, 0.25);

    const QString name = Module::nameOf(square);
    if (position % 10 == 0)
        paintLine(painter, parts.name.adjusted(4, 0, -4, 0), name, 19, printInk, QFont::Bold);
    else if (parts.isUpright)
        paintTwoLines(painter, parts.name, name);
    else
        paintLine(painter, parts.name, name, 15, printInk);
    if (deed.owner)
        paintOwner(painter, parts.tag, *deed.owner, tagOf(position));
    else
        paintLine(painter, parts.tag, tagOf(position), 15, 0x474c56, QFont::Normal);
}

std::vector<Prints::RentLine> Prints::rentLines(int position) const
{
    const Square &square = m_view.square(position);
    const Deed deed = deedAt(position);
    const bool earns = deed.owner && !deed.mortgaged;
    const int owned = earns ? ownedInGroup(m_view, *deed.owner, position) : 0;
    const int groupSize = int(groupOf(position).size());
    const auto rent = [&](int index) { return square.rents.at(std::size_t(index)); };
    std::vector<RentLine> lines;
    if (square.type != SquareType::Street) {
        for (int count = 1; count <= groupSize; ++count)
            lines.push_back({tr("Rent, %1 owned").arg(count),
                             square.type == SquareType::Utility
                                 ? tr("%1× dice").arg(rent(count - 1))
                                 : moneyText(rent(count - 1)),
                             owned == count});
        return lines;
    }
    lines.push_back({tr("Rent"), moneyText(rent(0)), earns && owned < groupSize});
    lines.push_back(
        {tr("Whole group"), moneyText(square.groupRent), owned == groupSize && deed.houses == 0});
    for (int houses = 1; houses <= hotel; ++houses)
        lines.push_back({houses == hotel ? tr("Hotel")
                         : houses == 1   ? tr("1 house")
                                         : tr("%n houses", nullptr, houses),
                         moneyText(rent(houses)), deed.houses == houses});
    return lines;
}

void Prints::paintDeed(QPainter &painter, QPointF topLeft, int position) const
{
    const Square &square = m_view.square(position);
    const Deed deed = deedAt(position);
    const QRectF card(topLeft, deedCardSize);
    paintBlank(painter, card, 44, groupColour(position));
    paintLine(painter, {card.left() + 8, card.top(), card.width() - 16, 44}, Module::nameOf(square),
              20, inkOn(groupColour(position)), QFont::Bold);

    QRectF row(card.left() + 12, card.top() + 50, card.width() - 24, 21);
    const auto print = [&](const RentLine &line) {
        if (line.applies)
            painter.fillPath(roundedPath(row.adjusted(-6, 0, 6, 0), 5), QColor(0xffdd80));
        paintLine(painter, row.adjusted(0, 0, -66, 0), line.label, 16, printInk, QFont::Normal,
                  Qt::AlignLeft);
        paintLine(painter, row.adjusted(116, 0, 0, 0), line.amount, 16, printInk, QFont::DemiBold,
                  Qt::AlignRight);
        row.translate(0, row.height());
    };
    std::ranges::for_each(rentLines(position), print);
    const qreal rule = card.top() + 201;
    paintEmblem(painter,
                around({card.center().x(), (row.top() + rule) / 2}, (rule - row.top()) * 0.4),
                emblemOf(square));
    painter.fillRect(QRectF(row.left(), rule, row.width(), 1), withAlpha(printInk, 0.3));
    row.moveTop(rule + 3);
    if (square.type == SquareType::Street)
        print({tr("A house costs"), moneyText(square.houseCost)});
    print({deed.mortgaged ? tr("Mortgaged for") : tr("Mortgage value"), moneyText(square.mortgage),
           deed.mortgaged});

    const QRectF foot(card.left() + 8, card.bottom() - 31, card.width() - 16, 24);
    if (deed.owner)
        paintOwner(painter, foot, *deed.owner, m_roster[*deed.owner].username);
    else
        paintLine(painter, foot, tr("Price %1").arg(moneyText(square.price)), 18, printInk,
                  QFont::Bold);
}

void Prints::paintStub(QPainter &painter, const QRectF &rect, int position, bool isChosen) const
{
    const Deed deed = deedAt(position);
    const QPainterPath shape = roundedPath(rect, 6);
    painter.fillPath(shape, isChosen ? QColor(0xffdd80) : paperColour());
    fillPart(painter, shape, {rect.topLeft(), QSizeF(13, rect.height())}, groupColour(position));
    if (deed.mortgaged)
        paintHatching(painter, rect);
    painter.strokePath(shape,
                       isChosen ? QPen(theme().accent, 3) : QPen(withAlpha(printInk, 0.35), 1));
    QRectF words = rect.adjusted(17, 0, -4, 0);
    if (deed.houses > 0 && rect.height() > 32) {
        paintBuildings(painter, {words.left(), words.bottom() - 16, 56, 14}, deed.houses);
        words.setHeight(words.height() - 15);
    }
    if (deed.owner && rect.width() > 110) {
        paintMark(painter, around({rect.right() - 11, rect.center().y()}, 6.5), *deed.owner,
                  m_roster[*deed.owner]);
        words.setRight(rect.right() - 20);
    }
    paintLine(painter, words, Module::nameOf(m_view.square(position)), 15, printInk,
              QFont::DemiBold, Qt::AlignLeft);
}

void Prints::paintCard(QPainter &painter, const QRectF &rect, const Card &card) const
{
    const bool isChance = std::ranges::any_of(m_view.options->chance, [&](const Card &other) {
        return other.id == card.id && other.text == card.text;
    });
    const Pile pile = isChance ? Pile::Chance : Pile::CommunityChest;
    paintBlank(painter, rect, 44, pileColour(pile));
    const QRectF badge = around(rect.topLeft() + QPointF(25, 22), 17);
    painter.fillPath(roundedPath(badge, 17), ivory);
    paintEmblem(painter, badge.adjusted(4, 4, -4, -4), emblemOf(pile));
    paintLine(painter, {rect.left() + 48, rect.top(), rect.width() - 58, 44}, titleOf(pile), 20,
              Qt::white, QFont::Bold, Qt::AlignLeft);
    painter.setFont(sceneFont(20));
    painter.setPen(printInk);
    paintFittedText(painter, rect.adjusted(12, 50, -12, -8), Module::textOf(card),
                    Qt::AlignCenter | Qt::TextWordWrap, 0.55);
}

void Prints::paintPile(QPainter &painter, const QRectF &rect, Pile pile)
{
    painter.fillPath(roundedPath(rect.adjusted(-1, 2, 2, 9), 10), withAlpha(Qt::black, 0.25));
    for (const int depth : {6, 4, 2})
        painter.fillPath(roundedPath(rect.translated(0, depth), 9),
                         ivory.darker(100 + depth % 4 * 14));
    painter.fillPath(roundedPath(rect, 9), pileColour(pile));
    painter.strokePath(roundedPath(rect.adjusted(6, 6, -6, -6), 5),
                       QPen(withAlpha(Qt::white, 0.5), 1.2));
    const QRectF badge = around(rect.center() - QPointF(0, 14), 32);
    painter.fillPath(roundedPath(badge, 32), ivory);
    paintEmblem(painter, badge.adjusted(9, 9, -9, -9), emblemOf(pile));
    paintLine(painter, {rect.left() + 9, rect.bottom() - 42, rect.width() - 18, 24}, titleOf(pile),
              15, Qt::white);
}

} // namespace lan::monopoly
