#include "ui/shell/MoveList.h"

#include "ui/kit/Materials.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/RowView.h"

#include <QHeaderView>
#include <QPainter>

namespace lan {

MoveList::MoveList()
    : m_view(new RowView(tr("Moves"), {3, 26, std::bind_front(&MoveList::textAt, this),
                                       std::bind_front(&MoveList::paintCell, this)})),
      m_emptyHint(makeLabel(tr("No moves yet"), Type::Body, Tone::Muted)),
      m_backButtons{stepButton("first", tr("First position"), Qt::Key_Home),
                    stepButton("back", tr("One move back"), Qt::Key_PageUp)},
      m_onButtons{stepButton("forward", tr("One move on"), Qt::Key_PageDown),
                  stepButton("last", tr("Last position"), Qt::Key_End)}
{
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    m_view->setColumnWidth(0, 42);
    m_view->setLayout(makeColumn({m_emptyHint}));
    m_view->layout()->setAlignment(m_emptyHint, Qt::AlignCenter);
    setProperty("role", "card");
    setLayout(makeColumn(
        {{m_view, 1},
         makeRow({m_backButtons[0], m_backButtons[1], m_onButtons[0], m_onButtons[1]}, 0)},
        space::tiny));
    layout()->setContentsMargins(space::small, space::small, space::small, space::tiny);
    connect(m_view, &RowView::pressed, this, [this](const QModelIndex &cell) {
        if (const auto position = positionAt(cell))
            emit chosen(*position);
    });
}

QPushButton *MoveList::stepButton(const QString &icon, const QString &purpose, Qt::Key key)
{
    QPushButton *button = makeIconButton(icon, purpose);
    setPlainToolTip(
        button,
        tr("%1. Key: %2").arg(purpose, QKeySequence(key).toString(QKeySequence::NativeText)));
    button->setAutoRepeat(true);
    button->setAutoRepeatDelay(450);
    connect(button, &QPushButton::clicked, this, [this, key] { useKey(key, false); });
    return button;
}

void MoveList::present(const Transcript &transcript, int position)
{
    m_transcript = transcript;
    const bool moved = std::exchange(m_position, position) != position;
    m_view->setRowCount(moveCount() == 0 ? 0 : (transcript.firstPly % 2 + moveCount() + 1) / 2);
    m_emptyHint->setVisible(moveCount() == 0);
    for (QPushButton *button : m_backButtons)
        button->setEnabled(position > 0);
    for (QPushButton *button : m_onButtons)
        button->setEnabled(position < moveCount());
    if (moved)
        revealPosition();
}

void MoveList::revealPosition()
{
    const int row = (m_transcript.firstPly % 2 + qMax(0, m_position - 1)) / 2;
    m_view->scrollTo(m_view->model()->index(row, 0));
}

void MoveList::resizeEvent(QResizeEvent *)
{
    QMetaObject::invokeMethod(this, &MoveList::revealPosition, Qt::QueuedConnection);
}

bool MoveList::useKey(int key, bool withArrows)
{
    const auto is = [&](Qt::Key own, Qt::Key arrow) {
        return key == own || (withArrows && key == arrow);
    };
    int wanted = 0;
    if (is(Qt::Key_PageUp, Qt::Key_Left))
        wanted = qMax(0, m_position - 1);
    else if (is(Qt::Key_PageDown, Qt::Key_Right))
        wanted = qMin(moveCount(), m_position + 1);
    else if (is(Qt::Key_End, Qt::Key_Down))
        wanted = moveCount();
    else if (!is(Qt::Key_Home, Qt::Key_Up))
        return false;
    if (wanted != m_position)
        emit chosen(wanted);
    return true;
}

std::optional<int> MoveList::positionAt(const QModelIndex &cell) const
{
    const int position = 2 * cell.row() + cell.column() - m_transcript.firstPly % 2;
    if (cell.column() == 0 || position < 1 || position > moveCount())
        return std::nullopt;
    return position;
}

QString MoveList::textAt(const QModelIndex &cell) const
{
    if (cell.column() == 0)
        return QString::number(m_transcript.firstPly / 2 + cell.row() + 1) + '.';
    if (const auto position = positionAt(cell))
        return QString::fromStdString(m_transcript.moves[std::size_t(*position - 1)]);
    return cell.column() == 1 ? QString("…") : QString();
}

void MoveList::paintCell(QPainter &painter, const QRectF &rect, const QModelIndex &cell,
                         bool isPointedAt) const
{
    const auto position = positionAt(cell);
    const bool isCurrent = position == m_position;
    if (isCurrent || (position && isPointedAt)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(isCurrent ? theme().accent : theme().sunken);
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 6, 6);
    }
    painter.setFont(lan::font(position ? Type::Strong : Type::Body));
    painter.setPen(isCurrent ? theme().onAccent : position ? theme().text : theme().mutedText);
    const bool isNumber = cell.column() == 0;
    paintFittedText(
        painter, rect.adjusted(isNumber ? 0 : space::small, 0, -space::tiny, 0), textAt(cell),
        int(isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter | Qt::TextSingleLine,
        0.75);
}

} // namespace lan
