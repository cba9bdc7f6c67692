#include "ui/games/life/panels/FinalScoreSheet.h"

#include "core/games/life/Module.h"
#include "core/i18n/Money.h"
#include "ui/games/life/art/Cards.h"
#include "ui/games/life/art/Icons.h"
#include "ui/kit/scene/Painting.h"
#include "ui/kit/scene/Sprite.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/PlayerMark.h"
#include "ui/kit/theme/Theme.h"

#include <QtMath>

#include <cmath>
#include <numbers>

namespace lan::life {
namespace {

constexpr qreal scoreTitleHeight = 50;
constexpr qreal scoreRowHeight = 74;

void paintLifeTile(QPainter &painter, QRectF rect, const QString &value, qreal turn)
{
    const PainterScope scope(painter,
                             rect.center() - QPointF(0, 6 * qSin(turn * std::numbers::pi)));
    painter.scale(qMax(0.02, qAbs(qCos(turn * std::numbers::pi))), 1);
    rect.moveCenter({});
    const QColor tint = tintOf(SquareType::LifeTile);
    painter.fillPath(roundedPath(rect.translated(0, 2), 6), tint.darker(140));
    painter.fillPath(roundedPath(rect, 6), turn < 0.5 ? tint : QColor(0xffe7a3));
    if (turn < 0.5)
        paintIcon(painter, {}, qMin(rect.width(), rect.height()) * 0.35, SquareType::LifeTile);
    else
        paintText(painter, rect.adjusted(1, 0, -1, 0), value, 14, tint.darker(190), true);
}

} // namespace

FinalScoreSheet::FinalScoreSheet(GameOver end, Roster roster, const PerSeat<Player> &players)
    : m_end(std::move(end)), m_roster(std::move(roster))
{
    for (const auto &[seat, score] : m_end.finalScores)
        m_mostTiles = std::max(m_mostTiles, score.lifeTiles.size());
    for (const Seat seat : players.seats())
        if (players[seat].resigned)
            m_resigned.insert(seat);
}

QRectF FinalScoreSheet::rectIn(const QRectF &room) const
{
    QRectF rect(0, 0, qMin(room.width() - 24, 940.0),
                scoreTitleHeight + scoreRowHeight * qreal(m_end.finalScores.size()) + 8);
    rect.moveCenter(room.center());
    return rect;
}

qreal FinalScoreSheet::turnOf(std::size_t tile, qreal progress) const
{
    return std::clamp(progress * qreal(m_mostTiles) - qreal(tile), 0.0, 1.0);
}

int FinalScoreSheet::totalAt(Seat seat, qreal progress) const
{
    const FinalScore &score = m_end.finalScores.at(seat);
    if (progress >= 1 || m_resigned.contains(seat))
        return score.total;
    qreal total = qreal(score.cash) + score.house + score.childrenBonus;
    for (std::size_t tile = 0; tile < score.lifeTiles.size(); ++tile)
        total += turnOf(tile, progress) >= 0.5 ? score.lifeTiles[tile].value : 0;
    return int(std::clamp(total, -2e9, 2e9));
}

std::tuple<bool, bool, int> FinalScoreSheet::meritAt(Seat seat, qreal progress) const
{
    return {progress >= 1 && m_end.outcome.wonBy(seat), !m_resigned.contains(seat),
            totalAt(seat, progress)};
}

int FinalScoreSheet::placeAt(Seat seat, qreal progress) const
{
    return 1 + int(std::ranges::count_if(m_end.finalScores, [&](const auto &other) {
               return meritAt(other.first, progress) > meritAt(seat, progress);
           }));
}

qreal FinalScoreSheet::rowAt(Seat seat, qreal progress) const
{
    const auto rowAfter = [&](qreal tiles) {
        const qreal then = tiles / qreal(m_mostTiles);
        return qreal(std::ranges::count_if(m_end.finalScores, [&](const auto &other) {
            return std::pair(meritAt(other.first, then), seat) >
                   std::pair(meritAt(seat, then), other.first);
        }));
    };
    // A row slides once its tile shows its face, in the second half of the turn.
    const qreal tiles = progress * qreal(m_mostTiles);
    const qreal turned = std::floor(tiles);
    const qreal share = std::max(0.0, 2 * (tiles - turned) - 1);
    return std::lerp(rowAfter(turned), rowAfter(turned + 1), share * share * (3 - 2 * share));
}

void FinalScoreSheet::paintRow(QPainter &painter, const QRectF &row, Seat seat,
                               qreal progress) const
{
    constexpr int left = Qt::AlignLeft | Qt::AlignVCenter;
    const FinalScore &score = m_end.finalScores.at(seat);
    const bool wins = progress >= 1 && m_end.outcome.wonBy(seat);
    painter.fillPath(roundedPath(row, 10), theme().sunken);
    if (wins)
        painter.strokePath(roundedPath(row, 10), QPen(theme().highlight, 3.5));
    paintText(painter, {row.left() + 4, row.top(), 36, row.height()},
              QString::number(placeAt(seat, progress)), 26,
              wins ? theme().success : theme().mutedText, true);
    paintMark(painter, around({row.left() + 56, row.center().y()}, 13), seat, m_roster[seat]);
    paintText(painter, {row.left() + 78, row.top() + 8, 190, 28}, m_roster[seat].username, 18,
              theme().text, true, left);
    paintText(painter, {row.left() + 78, row.top() + 36, 190, 22},
              m_resigned.contains(seat) ? tr("Resigned")
              : score.retiredTo         ? Module::nameOf(*score.retiredTo)
                                        : tr("Still on the road"),
              15, theme().mutedText, false, left);

    const QRectF middle = row.adjusted(276, 3, -146, -6);
    paintText(
        painter, {middle.topLeft(), QSizeF(middle.width(), 24)},
        tr("Cash %1 · House %2 · Children %3")
            .arg(moneyText(score.cash), moneyText(score.house), moneyText(score.childrenBonus)),
        15, theme().text, false, left);
    if (score.lifeTiles.empty())
        paintText(painter, middle.adjusted(0, 26, 0, 0), tr("No Life tiles"), 15, theme().mutedText,
                  false, left);
    const qreal pitch = qMin(80.0, middle.width() / qreal(m_mostTiles));
    for (std::size_t tile = 0; tile < score.lifeTiles.size(); ++tile) {
        const int value = score.lifeTiles[tile].value;
        paintLifeTile(
            painter, {middle.left() + pitch * qreal(tile), middle.top() + 27, pitch * 0.93, 30},
            pitch > 70 ? moneyText(value) : tr("%1k").arg(value / 1000), turnOf(tile, progress));
    }
    paintText(painter, {row.right() - 144, row.top(), 132, row.height()},
              moneyText(totalAt(seat, progress)), 23, wins ? theme().success : theme().text, true,
              Qt::AlignRight | Qt::AlignVCenter);
}

void FinalScoreSheet::paint(QPainter &painter, const QRectF &rect, qreal progress) const
{
    paintCardBase(painter, rect);
    paintText(painter, {rect.topLeft(), QSizeF(rect.width(), scoreTitleHeight)},
              tr("The final count"), 24, theme().text, true);
    const QRectF row(rect.left() + 12, rect.top() + scoreTitleHeight, rect.width() - 24,
                     scoreRowHeight - 6);
    for (const auto &[seat, score] : m_end.finalScores)
        paintRow(painter, row.translated(0, scoreRowHeight * rowAt(seat, progress)), seat,
                 progress);
}

} // namespace lan::life
