#include "ui/shell/files/RecordPanel.h"

#include "core/match/Messages.h"
#include "ui/shell/panels/PlayerRow.h"
#include "ui/shell/panels/SidePanel.h"

#include <QKeyEvent>
#include <QWheelEvent>

namespace lan {

RecordPanel::RecordPanel(const GameUi &ui, Scoresheet sheet, const GameFile::Summary &summary,
                         const Preferences &preferences)
    : m_preferences(preferences),
      m_sheet(std::move(sheet)),
      m_board(ui.createBoard({})),
      m_queue(*m_board),
      m_players{new PlayerRow(52), new PlayerRow(52)},
      m_side(makeContainer(makeColumn({headCard(summary), {m_moves, 1}}, space::medium)))
{
    setLayout(
        makeRow({{makeColumn({{m_view, 1}, m_prompt}, space::medium), 1}, m_side}, space::medium));
    layout()->setContentsMargins(space::medium, 0, space::medium, space::medium);
    setFocusProxy(m_view);
    connect(m_moves, &MoveList::chosen, this, &RecordPanel::goTo);
    connect(&m_queue, &AnimationQueue::shown, this, &RecordPanel::showPlayers);
    connect(&m_queue, &AnimationQueue::failed, this,
            [this](const Error &error) { m_prompt->setPrompt({error.message}); });
    m_view->setBoard(m_board.get(), &m_queue);
    goTo({});
}

// The view must release the board before the board is destroyed.
RecordPanel::~RecordPanel() { m_view->setBoard(nullptr, nullptr); }

QWidget *RecordPanel::headCard(const GameFile::Summary &summary)
{
    QStringList lines{summary.details,
                      summary.result.isEmpty() ? QString() : tr("Result: %1").arg(summary.result)};
    lines.removeAll(QString());
    QVBoxLayout *column = makeColumn({m_players[0], m_players[1]}, 2);
    const auto addText = [column](const QStringList &text, Tone tone) {
        if (text.isEmpty())
            return;
        constexpr int tallest = 100;
        QLabel *label = makeParagraph(text.join('\n'), Type::Caption, tone);
        label->setContentsMargins(space::narrow, space::tiny, space::narrow, space::tiny);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setAlignment(Qt::AlignTop);
        label->setMaximumHeight(tallest);
        setPlainToolTip(label, label->text());
        column->addWidget(label);
    };
    addText(lines, Tone::Muted);
    QStringList warnings = summary.warnings;
    if (m_sheet.areAnnotationsTooLong())
        warnings << tr(
            "The annotations are too long to go to a table. Playing on takes only the moves.");
    addText(warnings, Tone::Danger);
    return makeCard(column, space::narrow);
}

void RecordPanel::goTo(RecordPosition position)
{
    const auto update = m_sheet.at(position, m_board->viewer());
    if (!update)
        return m_prompt->setPrompt({update.error().message});
    const bool stepsOn =
        position.moves > 0 &&
        m_sheet.record().normalized({position.moves - 1, position.line}) == m_moves->position();
    m_moves->present(m_sheet, position);
    showPrompt(*update);
    m_queue.skipAhead();
    m_queue.setSpeed(m_preferences.motionFactor());
    stepsOn ? m_queue.push(*update) : m_queue.jumpTo(*update);
}

void RecordPanel::showPrompt(const Update &update)
{
    const RecordPosition position = m_moves->position();
    const auto settings = m_sheet.settingsAt(position);
    const QString refusalReason = settings ? QString() : settings.error().message;
    const auto continuing = [&](bool onLan) {
        Setup setup{onLan ? SetupMode::Lan : SetupMode::Solo, onLan ? Absence::Bot : Absence::Wait,
                    settings ? *settings : QJsonObject(),
                    update.waitingFor.empty() ? Seat() : update.waitingFor.front()};
        setup.position = update;
        return [this, setup] { emit continued(setup); };
    };

    QString text = tr("The starting position");
    if (update.table.status == Status::Finished)
        text = tr("The game is over. %1")
                   .arg(CommonMessages::describe(update.outcome, update.table.players));
    else if (position.moves > 0)
        text = tr("After %1").arg(m_sheet.numberedMove(position));
    m_prompt->setPrompt({text,
                         Command{tr("Play on from here"), continuing(false), refusalReason},
                         {{tr("Review"), [this] { emit reviewWanted(); }, {}, Qt::Key_R},
                          {tr("Host from here"), continuing(true), refusalReason, Qt::Key_H}}});
}

void RecordPanel::showPlayers(const Update &update)
{
    const Roster &players = update.table.players;
    for (const Seat seat : players.seats())
        m_players.at(std::size_t(seat.index()))
            ->setContent(
                {seat, players[seat], {}, m_board->playerStatus(seat), update.waitsFor(seat)});
}

void RecordPanel::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_moves->handleKey(event->key(), true) ||
                       (!event->isAutoRepeat() && m_prompt->handleKey(event->keyCombination())));
}

void RecordPanel::wheelEvent(QWheelEvent *event)
{
    // The move list passes the wheel on when it reaches its end.
    event->setAccepted(!m_side->geometry().contains(event->position().toPoint()));
    if (event->isAccepted())
        m_moves->step(m_wheel.take(*event));
}

void RecordPanel::resizeEvent(QResizeEvent *) { m_side->setFixedWidth(sidePanelWidth(width())); }

} // namespace lan
