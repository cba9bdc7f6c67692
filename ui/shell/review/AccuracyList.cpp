#include "ui/shell/review/AccuracyList.h"

#include "ui/kit/scene/Sprite.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/PlayerMark.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/review/ReviewStyle.h"
#include "ui/shell/widgets/RowView.h"

#include <QPainter>

namespace lan {

constexpr int accuracyRowHeight = 26;

AccuracyList::AccuracyList(const ReviewSession &session)
    : m_session(session),
      m_view(new RowView(
          tr("Accuracy"),
          {.height = accuracyRowHeight,
           .text = [this](const QModelIndex &cell) { return rowText(cell.row()); },
           .paint = [this](QPainter &painter, const QRectF &rect, const QModelIndex &cell,
                           bool isHovered) { paintRow(painter, rect, cell.row(), isHovered); }}))
{
    setLayout(makeColumn({m_view}));
    m_view->setFocusPolicy(Qt::TabFocus);
    m_view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_view->viewport()->setCursor(Qt::PointingHandCursor);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &cell) {
                if (cell.isValid() && cell.row() != m_chosenRow)
                    emit chosen(cell.row() == 0 ? std::nullopt
                                                : std::optional(Seat(cell.row() - 1)));
            });
}

void AccuracyList::present(std::optional<Seat> chosen)
{
    m_chosenRow = chosen ? chosen->index() + 1 : 0;
    m_view->setRowCount(m_session.game() ? m_session.game()->players().size() + 1 : 1);
    setMostRows(m_mostRows);
    m_view->setCurrentIndex(m_view->model()->index(m_chosenRow, 0));
    setPlainToolTip(this, hasLuck() ? tr("Accuracy is how well a player chose. Luck is what chance "
                                         "gave them, or took, beyond the expected.")
                                    : tr("Accuracy is how well a player chose."));
}

void AccuracyList::setMostRows(int count)
{
    m_mostRows = count;
    m_view->setFixedHeight(qBound(1, m_view->model()->rowCount(), count) * accuracyRowHeight +
                           2 * m_view->frameWidth());
}

bool AccuracyList::hasLuck() const
{
    const auto &players = m_session.review().players;
    return players.has(Seat()) && players[Seat()].luck;
}

AccuracyList::Figures AccuracyList::figuresOf(int row) const
{
    if (row == 0)
        return {tr("Everyone"), hasLuck() ? tr("Luck") : QString(), tr("Accuracy")};
    const Seat seat(row - 1);
    const Review &review = m_session.review();
    const QString name = m_session.game()->players()[seat].username;
    if (!review.players.has(seat))
        return {name, {}, QString(u'–')};
    const Review::Player &found = review.players[seat];
    return {name, found.luck ? ReviewStyle::signedAmount(*found.luck, review.unit) : QString(),
            found.accuracy ? ReviewStyle::percent(*found.accuracy / 100) : QString(u'–')};
}

QString AccuracyList::rowText(int row) const
{
    const Figures figures = figuresOf(row);
    if (row == 0)
        return figures.name;
    return figures.luck.isEmpty()
               ? tr("%1: accuracy %2").arg(figures.name, figures.accuracy)
               : tr("%1: accuracy %2, luck %3").arg(figures.name, figures.accuracy, figures.luck);
}

void AccuracyList::paintRow(QPainter &painter, const QRectF &rect, int row, bool isHovered) const
{
    constexpr qreal luckWidth = 56;
    const bool isChosen = row == m_chosenRow;
    if (isChosen || isHovered)
        painter.fillPath(roundedPath(rect.adjusted(0, 1, 0, -1), 6),
                         isChosen ? mix(theme().sunken, theme().accent, 0.12) : theme().sunken);
    const Figures figures = figuresOf(row);
    const QFont caption = lan::font(Type::Caption);
    QRectF room = rect.adjusted(space::narrow, 0, -space::narrow, 0);
    paintLine(painter, room, figures.accuracy, row == 0 ? caption : lan::font(Type::Strong),
              row == 0 ? theme().mutedText : theme().text, Qt::AlignRight);
    room.setRight(room.right() - QFontMetricsF(caption).horizontalAdvance(tr("Accuracy")) -
                  space::medium);
    if (hasLuck()) {
        paintLine(painter, room, figures.luck, row == 0 ? caption : lan::font(Type::Body),
                  theme().mutedText, Qt::AlignRight);
        room.setRight(room.right() - luckWidth);
    }
    if (row > 0) {
        const Seat seat(row - 1);
        paintMark(painter, around({room.left() + 7, room.center().y()}, 7), seat,
                  m_session.game()->players()[seat]);
        room.setLeft(room.left() + 22);
    }
    paintLine(painter, room, figures.name, lan::font(isChosen ? Type::Strong : Type::Body),
              theme().text);
}

} // namespace lan
