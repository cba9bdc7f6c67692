#include "ui/shell/review/DecisionList.h"

#include "ui/kit/scene/Sprite.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/PlayerMark.h"
#include "ui/kit/theme/Theme.h"
#include "ui/shell/review/ReviewStyle.h"

#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>

namespace lan {

DecisionList::DecisionList(const QString &accessibleName, const ReviewSession &session, Rows rows)
    : RowView(
          accessibleName,
          {.height = rows == Rows::OneLine ? 26 : 40,
           .text = [this](const QModelIndex &cell) { return rowText(decisionIn(cell)); },
           .paint =
               [this](QPainter &painter, const QRectF &rect, const QModelIndex &cell,
                      bool isHovered) { paintRow(painter, rect, decisionIn(cell), isHovered); }}),
      m_session(session),
      m_rows(rows)
{
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(40);
    viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QModelIndex &cell) {
        if (cell.isValid() && !m_isFollowing)
            emit chosen(decisionIn(cell).step - 1);
    };
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, choose);
    connect(this, &QAbstractItemView::pressed, this, choose);
}

const Review::Decision &DecisionList::decisionIn(const QModelIndex &cell) const
{
    return m_decisions.at(std::size_t(cell.row()));
}

void DecisionList::setDecisions(std::vector<Review::Decision> decisions)
{
    const QScopedValueRollback following(m_isFollowing, true);
    // The rows must never outnumber the decisions.
    setRowCount(int(std::min(decisions.size(), m_decisions.size())));
    m_decisions = std::move(decisions);
    setRowCount(int(m_decisions.size()));
}

void DecisionList::setPosition(int position)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_position = position;
    const auto next = std::ranges::upper_bound(m_decisions, position, {}, &Review::Decision::step);
    const int row = qMin(int(next - m_decisions.begin()), int(m_decisions.size()) - 1);
    setCurrentIndex(model()->index(row, 0));
    viewport()->update();
}

std::optional<int> DecisionList::neighbourOf(int position, int direction) const
{
    constexpr auto step = &Review::Decision::step;
    if (direction > 0) {
        const auto later = std::ranges::upper_bound(m_decisions, position + 1, {}, step);
        return later == m_decisions.end() ? std::nullopt : std::optional(later->step - 1);
    }
    const auto same = std::ranges::lower_bound(m_decisions, position + 1, {}, step);
    return same == m_decisions.begin() ? std::nullopt : std::optional(std::prev(same)->step - 1);
}

/// Not the step's line in the log, which tells the result rather than the choice.
QString DecisionList::titleOf(const Review::Decision &decision) const
{
    const ReviewedGame &game = *m_session.game();
    if (game.scoresheet())
        return game.stepText(decision.step);
    const QString &better = decision.judgement.betterText;
    return QString("%1. %2").arg(QString::number(decision.step),
                                 m_rows == Rows::TwoLines && !better.isEmpty()
                                     ? tr("Better: %1").arg(better)
                                     : game.players()[decision.seat].username);
}

QString DecisionList::rowText(const Review::Decision &decision) const
{
    const ReviewedGame &game = *m_session.game();
    return QString("%1 · %2 · %3")
        .arg(game.stepText(decision.step), game.players()[decision.seat].username,
             ReviewStyle::verdictText(decision.judgement, m_session.review().unit));
}

void DecisionList::paintRow(QPainter &painter, const QRectF &rect, const Review::Decision &decision,
                            bool isHovered) const
{
    const ReviewedGame &game = *m_session.game();
    const Verdict verdict = decision.judgement.verdict;
    const bool isChosen = decision.step - 1 == m_position;
    if (isChosen || isHovered)
        painter.fillPath(roundedPath(rect.adjusted(0, 1, 0, -1), 6),
                         isChosen ? mix(theme().sunken, theme().accent, 0.12) : theme().sunken);
    const qreal badge = m_rows == Rows::OneLine ? 9 : 11;
    QRectF room = rect.adjusted(6, 0, -space::narrow, 0);
    ReviewStyle::paintBadge(painter, around({room.left() + badge, room.center().y()}, badge),
                            verdict);
    paintMark(painter, around({room.right() - 6, room.center().y()}, 6), decision.seat,
              game.players()[decision.seat]);
    room.adjust(2 * badge + space::narrow, 0, -12 - space::narrow, 0);

    const QFont caption = lan::font(Type::Caption);
    if (m_rows == Rows::TwoLines) {
        const qreal half = room.height() / 2;
        paintLine(painter, room.adjusted(0, half, 0, -3),
                  ReviewStyle::verdictText(decision.judgement, m_session.review().unit), caption,
                  ReviewStyle::colourOf(verdict));
        room.adjust(0, 3, 0, 1 - half);
    } else {
        const QString name = verdictName(verdict);
        paintLine(painter, room, name, caption, ReviewStyle::colourOf(verdict), Qt::AlignRight);
        room.setRight(room.right() - QFontMetricsF(caption).horizontalAdvance(name) -
                      space::narrow);
    }
    paintLine(painter, room, titleOf(decision), lan::font(isChosen ? Type::Strong : Type::Body),
              theme().text);
}

} // namespace lan
