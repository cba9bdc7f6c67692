#include "ui/shell/panels/SidePanel.h"

#include "core/table/TableSettings.h"
#include "ui/kit/board/Inspectable.h"
#include "ui/shell/panels/Chart.h"
#include "ui/shell/panels/ChatBox.h"
#include "ui/shell/panels/ChatBubble.h"
#include "ui/shell/panels/GameLog.h"
#include "ui/shell/panels/MatchNote.h"
#include "ui/shell/panels/MoveList.h"
#include "ui/shell/panels/PlayerRow.h"
#include "ui/shell/panels/ResultBox.h"

#include <QEvent>

namespace lan {
namespace {

constexpr int lowPlayerRow = 38;
constexpr int tallPlayerRow = 52;

/// The winners first, then the others by the chart's measure.
std::vector<Seat> standingsOf(const Board &board, const Update &shown)
{
    std::vector<Seat> seats = shown.table.players.seats();
    const auto measures = board.chartValues(shown);
    std::ranges::sort(seats, std::greater(), [&](Seat seat) {
        return std::tuple(shown.outcome.wonBy(seat),
                          measures ? measures->at(std::size_t(seat.index())) : 0.0, -seat.index());
    });
    return seats;
}

std::optional<qint64> turnDeadlineOf(const TableInfo &table, Seat seat)
{
    const auto found = std::ranges::find(table.turnDeadlines, seat, &TurnDeadline::seat);
    return found == table.turnDeadlines.end() ? std::nullopt : std::optional(found->deadline);
}

/// Asks for no new layout if nothing changes, so that fitHeight() comes to rest.
void setShare(QBoxLayout &layout, QWidget *part, int share)
{
    if (const int index = layout.indexOf(part); layout.stretch(index) != share)
        layout.setStretch(index, share);
}

} // namespace

SidePanel::SidePanel(TableSession &session, const GameUi &ui, const PlayerStats &stats,
                     ChatBox *chat)
    : m_session(session),
      m_result(new ResultBox(ui, stats)),
      m_matchNote(new MatchNote(ui.game().info(), stats)),
      m_chart(new Chart(ui.chartTitle())),
      m_log(new GameLog(tr("Game log"))),
      m_moves(ui.game().notation() ? new MoveList : nullptr),
      m_chat(chat)
{
    m_talk = makeColumn({{m_chart, 4}, {m_log, 2}}, space::tiny);
    if (chat)
        m_talk->addWidget(chat);
    m_spectators->setContentsMargins(space::narrow, 0, 0, 0);
    m_playerCard =
        makeCard(makeColumn({m_result, m_playerColumn, m_matchNote, m_spectators}, space::tiny),
                 space::narrow);
    m_column = makeColumn({m_playerCard, {makeCard(m_talk, space::narrow), 2}}, space::narrow);
    if (m_moves) {
        constexpr int threeLines = 58;
        m_log->setMinimumHeight(threeLines);
        m_column->insertWidget(1, m_moves, 3);
    }
    setLayout(m_column);
    if (chat) {
        chat->makeCompact();
        chat->show();
        connect(chat, &ChatBox::said, this, &SidePanel::showBubble);
    }
    for (QWidget *later : std::initializer_list<QWidget *>{m_result, m_spectators, m_chart})
        later->hide();
}

void SidePanel::present(const Board &board, const Update &shown)
{
    const Viewer viewer = board.viewer();
    const Roster &players = shown.table.players;
    const bool finished = shown.table.status == Status::Finished;
    while (std::ssize(m_rows) < players.size()) {
        m_playerColumn->addWidget(m_rows.emplace_back(new PlayerRow(lowPlayerRow)));
        if (dynamic_cast<const Inspectable *>(&board)) {
            m_rows.back()->setCursor(Qt::PointingHandCursor);
            connect(m_rows.back(), &PlayerRow::clicked, this, &SidePanel::playerClicked);
        }
    }

    const std::vector<Seat> order = finished ? standingsOf(board, shown) : players.seats();
    const int turnSeconds = shown.state["config"]["settings"][turnSecondsSetting].toInt();
    QStringList names;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Seat seat = order[place];
        names << players[seat].username;
        m_rows[place]->setContent(
            {seat, players[seat], PlayerRow::tagFor(players[seat], viewer.is(seat)),
             board.playerStatus(seat), finished ? shown.outcome.wonBy(seat) : shown.waitsFor(seat),
             std::ranges::count(shown.out, seat) > 0, winsShown(shown, seat),
             turnDeadlineOf(shown.table, seat), turnSeconds,
             hasUser(shown.table.room.hinted, players[seat].userId)});
    }

    // A bubble would now point at someone else.
    if (std::exchange(m_rowNames, names) != names)
        for (ChatBubble *bubble : std::as_const(m_bubbles))
            bubble->hide();
    m_result->present(board, shown, m_session.isShared());
    m_matchNote->present(shown.table);

    QStringList watching;
    for (const Spectator &spectator : shown.table.spectators)
        watching << spectator.username;
    m_spectators->setText(tr("Watching: %1").arg(watching.join(", ")));
    m_spectators->setVisible(!watching.isEmpty());
    fitHeight();
}

int SidePanel::winsShown(const Update &shown, Seat seat) const
{
    const Standings &standings = m_session.standings();
    const auto &latest = m_session.active().latest();
    // The host knows the winner before the board has shown it.
    const bool isAhead = shown.table.status != Status::Finished && latest &&
                         latest->outcome.wonBy(seat) && !standings.games.empty() &&
                         standings.games.back().gameId == shown.table.id;
    return standings.winsOf(shown.table.players[seat].userId) - int(isAhead);
}

bool SidePanel::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitHeight();
    return QWidget::event(event);
}

void SidePanel::fitHeight()
{
    constexpr int leastBelowTallRows = 420;
    constexpr int leastForTallRowsAndMoves = 660;
    const int count = int(m_rows.size());
    const bool isTight = m_chat && (height() - count * tallPlayerRow < leastBelowTallRows ||
                                    (m_moves && height() < leastForTallRowsAndMoves));
    for (PlayerRow *row : m_rows)
        row->setFixedHeight(count > 4 || isTight ? lowPlayerRow : tallPlayerRow);
    // The chat's share includes its heading and its field, which weigh more in a small space.
    if (m_chat)
        setShare(*m_talk, m_chat, isTight || m_moves ? 5 : 3);

    constexpr int gapsAndMargins = 34;
    const int playersHeight = m_playerCard->hasHeightForWidth()
                                  ? m_playerCard->heightForWidth(width())
                                  : m_playerCard->sizeHint().height();
    const int spare = height() - playersHeight - m_log->minimumHeight() - gapsAndMargins -
                      (m_moves ? m_moves->minimumSizeHint().height() : 0) -
                      (m_chat ? m_chat->minimumSizeHint().height() : 0);
    const bool isOver = !m_result->isHidden();
    // The end is when people talk most, so the chart must leave the chat some lines.
    constexpr int twoMoreLines = 32;
    m_chart->setVisible(isOver && spare >= m_chart->minimumHeight() + (m_chat ? twoMoreLines : 0));
    setShare(*m_column, m_log->parentWidget(), !m_chat ? 2 : m_chart->isHidden() ? 4 : 8);
    m_log->setVisible(!isOver || spare >= 0);
}

QWidget *SidePanel::placeOf(const QString &username) const
{
    if (const qsizetype place = m_rowNames.indexOf(username); place >= 0)
        return m_rows.at(std::size_t(place));
    return m_spectators->isHidden() ? static_cast<QWidget *>(m_chat.data()) : m_spectators;
}

void SidePanel::showBubble(const QString &username, const QString &text)
{
    if (!isAncestorOf(m_chat))
        return;
    QWidget *speaker = placeOf(username);
    ChatBubble *&bubble = m_bubbles[speaker];
    // It floats over the board, which is beside this panel.
    if (!bubble)
        bubble = new ChatBubble(parentWidget(), speaker);
    bubble->say(m_rowNames.contains(username) ? text : tr("%1: %2").arg(username, text));
}

} // namespace lan
