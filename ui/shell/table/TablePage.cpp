#include "ui/shell/table/TablePage.h"

#include "core/client/table/RoomPeople.h"
#include "core/match/Messages.h"
#include "core/notation/TableExport.h"
#include "core/table/Solo.h"
#include "core/table/TableName.h"
#include "ui/shell/files/ExportMenu.h"
#include "ui/shell/handover/HandOverController.h"
#include "ui/shell/handover/RoomFollower.h"
#include "ui/shell/panels/ChatBox.h"
#include "ui/shell/play/ConfettiOverlay.h"
#include "ui/shell/play/PlayPanel.h"
#include "ui/shell/room/EndVoteController.h"
#include "ui/shell/room/LobbyPanel.h"
#include "ui/shell/room/Scoreboard.h"
#include "ui/shell/session/GameCatalogue.h"
#include "ui/shell/settings/SettingsButton.h"
#include "ui/shell/setup/RulesSummary.h"
#include "ui/shell/table/ConnectionBanner.h"
#include "ui/shell/table/PaceController.h"
#include "ui/shell/table/PeopleEntries.h"
#include "ui/shell/table/SeatMenu.h"
#include "ui/shell/table/SeatRequestBanner.h"
#include "ui/shell/table/TakebackBanner.h"
#include "ui/shell/widgets/Dialogs.h"
#include "ui/sound/SoundPlayer.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QShortcut>

namespace lan {

/// The connection banner cannot be closed, so it must not cover Seats and Leave.
constexpr int belowTopBar = 56;

TablePage::TablePage(const TableAccess &tableAccess, OwnHost &ownHost, const GameUis &uis,
                     Preferences &preferences)
    : m_access(tableAccess),
      m_ownAddress(ownHost.hasId(tableAccess.client->hostId()) ? ownHost.published()
                                                               : std::nullopt),
      m_localHost(ownHost.service()),
      m_uis(uis),
      m_preferences(preferences),
      m_session(tableAccess.client, tableAccess.tableId, tableAccess.role),
      m_nextGame(m_session, uis, preferences.stats(),
                 ownHost.hasId(tableAccess.client->hostId()) && !m_ownAddress),
      m_exportMenu(new ExportMenu(m_export)),
      m_chat(new ChatBox(m_session, this)),
      m_isOwnHost(ownHost.hasId(tableAccess.client->hostId()))
{
    new ConnectionBanner(this, belowTopBar, m_session);
    new SeatRequestBanner(this, belowTopBar, m_session, preferences.name());
    new TakebackBanner(this, belowTopBar, m_session);
    QPushButton *leaveButton = makeButton(tr("Leave"), Emphasis::Quiet, "back");
    QPushButton *rules = makeButton(tr("Rules"), Emphasis::Quiet, "book");
    setPlainToolTip(rules, tr("Key: F1"));
    QPushButton *seats = makeButton(tr("Seats"), Emphasis::Quiet, "seat");
    m_seatMenu = new SeatMenu(seats, m_session);
    QPushButton *tableMenu = makeButton(tr("Table"), Emphasis::Quiet, "menu");
    createTableMenu(tableMenu, ownHost);
    for (Banner *banner : findChildren<Banner *>(Qt::FindDirectChildrenOnly))
        banner->setRightMargin([](int width) { return sidePanelWidth(width) + space::medium; });
    QPushButton *scores = makeIconButton("cup", tr("Scoreboard"));
    new Scoreboard(scores, m_session, uis);
    QLayout *tools = makeRow({m_toReview, seats, m_hint, m_undo, m_resign, tableMenu, rules,
                              m_export, scores, m_celebrate, makeSettingsButton(preferences)},
                             0);
    QLayout *bar = makeRow({leaveButton, m_title, {m_subtitle, 1}, tools}, space::medium);
    bar->setContentsMargins(space::narrow, space::narrow, space::narrow, space::narrow);
    setLayout(makeColumn({bar, {m_body, 1}}, 0));
    for (QPushButton *later : {m_hint, m_undo, m_resign, m_celebrate, m_export, m_toReview})
        later->hide();
    m_chat->hide();

    m_exportMenu->addTableActions(tableAccess.client, [this] { return latest()->table; });
    connect(m_exportMenu, &ExportMenu::reported, this, &TablePage::reported);
    connect(leaveButton, &QPushButton::clicked, this, &TablePage::askToLeave);
    connect(m_toReview, &QPushButton::clicked, this, &TablePage::returnToReviewWanted);
    connect(rules, &QPushButton::clicked, this, &TablePage::rulesWanted);
    connect(m_undo, &QPushButton::clicked, this, [this] {
        const api::Table &routes = m_session.routes();
        m_session.sendAsEach({m_session.lastToAct().client().userId()},
                             allPlayHere() ? routes.undo() : routes.askTakeback(), this);
    });
    connect(m_celebrate, &QPushButton::clicked, this,
            [this] { m_session.active().emote(ConfettiOverlay::emoteName); });
    connect(m_resign, &QPushButton::clicked, this, [this] {
        const auto seat = m_session.active().viewer().seat;
        const QString name = seat ? latest()->table.players[*seat].username : QString();
        askQuestion(this,
                    m_session.isShared() ? tr("Resign this game for %1?").arg(name)
                                         : tr("Resign this game?"),
                    tr("Resign"), [this] { m_session.active().act({{"action", "resign"}}); });
    });
    connect(&m_session, &TableSession::synced, this,
            [this](const Update &update) { present(update, true); });
    connect(&m_session, &TableSession::updated, this,
            [this](const Update &update) { present(update, false); });
    connect(&m_session, &TableSession::activeChanged, this, [this] { presentTools(*latest()); });
    connect(&m_session, &TableSession::standingsChanged, this, [this] {
        if (m_lobby)
            m_lobby->present(*latest());
    });
    connect(&m_session, &TableSession::chatReceived, this, [this](const QString &username) {
        if (!speaksHere(m_session, username))
            soundPlayer().play(Sound::Message);
    });
    connect(&m_session, &TableSession::requestFailed, this, &TablePage::failed);
    connect(&m_session, &TableSession::refused, this, [this](const Error &error) {
        if (!m_play)
            emit failed(error);
    });
    connect(&m_session.primary(), &TableConnection::ended, this, [this](const Error &reason) {
        emit left();
        emit failed(reason);
    });
}

// The panels and the banners' controllers use the session, so they must be destroyed first.
TablePage::~TablePage()
{
    qDeleteAll(findChildren<PlayPanel *>());
    qDeleteAll(findChildren<LobbyPanel *>());
    qDeleteAll(findChildren<Banner *>(Qt::FindDirectChildrenOnly));
}

void TablePage::createTableMenu(QPushButton *button, OwnHost &ownHost)
{
    const auto banner = [this]() -> Banner & { return *new Banner(this, belowTopBar); };
    m_pace = new PaceController(banner(), m_session);
    m_endVote = new EndVoteController(banner(), m_session);
    m_handOver = new HandOverController(banner(), m_session, ownHost, gamesOf(m_uis));
    m_follower =
        new RoomFollower(banner(), m_session, ownHost, gamesOf(m_uis), m_access.formerTableId);

    m_tableMenu = new TableMenu(button);
    m_tableMenu->addEntries([this] { return m_pace->entries(); });
    m_tableMenu->addEntries([this] { return m_follower->entries(); });
    m_tableMenu->addEntries([this] { return m_handOver->entries(); }, tr("Hand over"));
    m_tableMenu->addEntries([this] { return latecomerEntries(m_session, this); },
                            tr("Another player here"));
    m_tableMenu->addEntries([this] { return hintEntries(m_session, this); }, tr("Hints"));
    m_tableMenu->addEntries([this] { return moderationEntries(m_session, this); },
                            tr("Mute or remove"));
    m_tableMenu->addEntries([this] { return m_endVote->entries(); });
    m_tableMenu->addEntries([this] {
        MenuEntries entries;
        if (m_play && m_play->guide().isAvailable())
            entries.push_back({tr("Start the guide"), [this] { m_play->guide().restart(); }});
        if (m_play && mayReview() && latest()->table.status != Status::Finished)
            entries.push_back({tr("Review the game so far"), [this] { openReview(); }});
        return entries;
    });
    connect(m_follower, &RoomFollower::entriesChanged, m_tableMenu, &TableMenu::refreshButton);
}

bool TablePage::allPlayHere() const
{
    return std::ranges::all_of(latest()->table.players, [this](const SeatedPlayer &player) {
        return player.bot || m_session.isLocal(player.userId);
    });
}

void TablePage::presentUndo(const Update &update)
{
    const TableInfo &table = update.table;
    const auto seat = m_session.active().viewer().seat;
    const bool isAtOnce = allPlayHere();
    const bool isInGame = seat && std::ranges::count(update.out, *seat) == 0;
    const bool mayUndo =
        table.status == Status::Playing || (table.status == Status::Finished && !table.next);
    m_undo->setVisible(isAtOnce ? seat && mayUndo : isInGame && table.status == Status::Playing);
    // A new text takes the button's key away.
    m_undo->setText(isAtOnce ? tr("Undo") : tr("Take back"));
    m_undo->setShortcut(QKeySequence::Undo);
    if (m_undo->isEnabled())
        setPlainToolTip(m_undo,
                        tr("Key: %1").arg(m_undo->shortcut().toString(QKeySequence::NativeText)));
}

void TablePage::presentTools(const Update &update)
{
    const TableInfo &table = update.table;
    const auto seat = m_session.active().viewer().seat;
    m_resign->setVisible(seat && table.status == Status::Playing &&
                         std::ranges::count(update.out, *seat) == 0);
    const QString halted = table.room.isHalted() ? tr("Play stands still.") : QString();
    setDisabledReason(m_resign, halted);
    setDisabledReason(m_undo, halted);
    presentUndo(update);
    m_hint->setVisible(
        seat && table.status == Status::Playing &&
        (isSolo(table.players) || hasUser(table.room.hinted, table.players[*seat].userId)));
}

void TablePage::present(const Update &update, bool afterGap)
{
    const TableInfo &table = update.table;
    const GameUi *ui = findGameUi(m_uis, table.gameType);
    if (!ui) {
        emit left();
        emit failed(TableLauncher::unknownGame());
        return;
    }
    const auto seat = m_session.active().viewer().seat;
    remember(update);
    if (seat && hasOwnStart(*ui, update.state["config"]["settings"].toObject()))
        m_preferences.stats().noteOwnStart(table);

    m_title->setText(ui->game().info().name);
    const QString name = shownTableName(table.name);
    m_subtitle->setText(table.room.lastRound ? tr("Last round · %1").arg(name) : name);
    m_export->show();
    presentTools(update);
    m_seatMenu->present(update, ui->game().info().levels);
    const GameInfo game = ui->game().info();
    m_pace->present(update, game);
    m_endVote->present(update, game);
    m_tableMenu->refreshButton();
    const bool hasGameOn =
        seat && (table.status == Status::Playing || table.status == Status::Waiting);
    if (std::exchange(m_hadGameOn, hasGameOn) != hasGameOn || afterGap)
        emit seatChanged(hasGameOn);
    if (std::exchange(m_wasReviewable, mayReview()) && !m_wasReviewable)
        emit reviewWithdrawn();
    reportRoomNews(table);
    // Once it exists, the PlayPanel takes its updates from the session itself.
    if (!m_play)
        table.status == Status::Waiting ? showLobby(*ui, update) : showGame(*ui, update);
}

void TablePage::showLobby(const GameUi &ui, const Update &update)
{
    if (!m_lobby || &m_lobby->ui() != &ui) {
        const bool isChatting = m_chat->holdsFocus();
        const Endpoint address = m_ownAddress.value_or(m_access.client->endpoint());
        m_lobby = new LobbyPanel(
            m_nextGame, ui, update.table.isPrivate ? std::nullopt : std::optional(address), m_chat);
        if (m_ownAddress)
            m_lobby->watchReachability(m_localHost, *m_ownAddress);
        connect(m_lobby, &LobbyPanel::renamed, &m_preferences, &Preferences::setName);
        replacePanel(m_lobby, isChatting);
        if (m_lastInLobby)
            m_lobby->showChanges(*m_lastInLobby, update);
    }
    m_lobby->present(update);
    m_lastInLobby = update;
}

void TablePage::showGame(const GameUi &ui, const Update &update)
{
    // Asked first, since a widget loses the focus when it gets another parent.
    const bool isChatting = m_chat->holdsFocus();
    m_lobby = nullptr;
    const BoardPrivacy privacy(m_session, ui.game().info(), m_access.isFromFile);
    m_play = new PlayPanel(m_session, m_nextGame, ui, m_preferences, privacy,
                           update.table.isPrivate ? nullptr : m_chat);
    connect(m_play, &PlayPanel::failed, this, &TablePage::failed);
    connect(m_play, &PlayPanel::reviewWanted, this, &TablePage::openReview);
    replacePanel(m_play, isChatting);
    connectHints(m_play->hints());
    m_tableMenu->refreshButton();
    m_celebrate->show();
    // A state does not say when its table began, but its log does.
    m_began = update.table.log.empty() ? QDateTime::currentMSecsSinceEpoch()
                                       : update.table.log.front().timestamp;
    if (const Notation *notation = ui.game().notation())
        addNotationExport(*notation);
    emit gameShown();
}

void TablePage::continueFrom(const TablePage &before)
{
    m_session.bringCompanionsOf(before.m_session);
    m_chat->setDraft(before.m_chat->draft());
    if (before.m_chat->holdsFocus())
        setFocusProxy(m_chat);
}

void TablePage::remember(const Update &update)
{
    const TableInfo &table = update.table;
    const auto seat = seatOfUser(table.players, m_access.client->userId());
    if (seat && table.status != Status::Finished)
        m_preferences.addRecentTable(table.id);
    // A file of a finished game is not one more game played.
    if (seat && m_preferences.isRecentTable(table.id))
        m_preferences.stats().addResult(update, *seat);
}

void TablePage::connectHints(HintController &hints)
{
    const auto ask = [this, &hints] {
        if (!m_hint->isVisible())
            return;
        m_play->setFocus();
        hints.ask();
    };
    // Boards use H. Unlike a button's own key, this one also says why there is no hint.
    const auto *key = new QShortcut(Qt::Key_F2, this, &hints, ask);
    connect(m_hint, &QPushButton::clicked, &hints, ask);
    const auto updateButton = [this, key, &hints] {
        setDisabledReason(m_hint, hints.refusalReason());
        if (m_hint->isEnabled())
            setPlainToolTip(m_hint,
                            tr("Key: %1").arg(key->key().toString(QKeySequence::NativeText)));
    };
    connect(&hints, &HintController::changed, this, updateButton);
    connect(&hints, &HintController::shown, this,
            [this] { m_preferences.stats().noteHelp(latest()->table); });
    updateButton();
}

Result<GameRecord> TablePage::record() const
{
    return recordOfTable(findGameUi(m_uis, gameType())->game(), latest()->state, m_began);
}

void TablePage::addNotationExport(const Notation &notation)
{
    m_exportMenu->addNotationActions(
        notation,
        {[this] { return record(); }, [this] { return m_play->board().shownUpdate().state; }});
}

bool TablePage::mayReview() const
{
    const TableInfo &table = latest()->table;
    return table.status == Status::Finished ||
           (table.status != Status::Waiting && m_isOwnHost && table.isPrivate &&
            isSolo(table.players) && seatOfUser(table.players, m_access.client->userId()));
}

void TablePage::openReview()
{
    if (!mayReview())
        return;
    const TableInfo &table = latest()->table;
    ReviewSource source{.ui = findGameUi(m_uis, table.gameType),
                        .table = latest(),
                        .client = m_access.client,
                        .ownSeat = seatOfUser(table.players, m_access.client->userId())};
    if (source.ui->game().notation()) {
        const auto moves = record();
        if (!moves)
            return emit failed(moves.error());
        source.record = *moves;
    }
    if (table.status != Status::Finished)
        m_preferences.stats().noteHelp(table);
    emit reviewWanted(source);
}

void TablePage::reportRoomNews(const TableInfo &table)
{
    const auto report = [this](const QString &id, const QString &text) {
        if (m_reportedNews.contains(id))
            return;
        m_reportedNews << id;
        emit roomNewsCame(text);
    };
    for (const Proposal &proposal : table.room.proposals)
        report(proposal.id,
               tr("%1 proposes: %2").arg(proposal.proposedBy, m_nextGame.nameOf(proposal)));
    if (table.next && !table.next->isDecided)
        report(table.next->gameId, tr("%1 has opened the next table.").arg(table.next->offeredBy));
}

void TablePage::replacePanel(QWidget *panel, bool staysInChat)
{
    clearLayout(m_body);
    m_body->addWidget(panel);
    panel->show();
    setFocusProxy(panel);
    (staysInChat && panel->isAncestorOf(m_chat) ? m_chat : panel)->setFocus();
    for (Banner *banner : findChildren<Banner *>(Qt::FindDirectChildrenOnly))
        banner->raise();
}

void TablePage::keyPressEvent(QKeyEvent *event)
{
    // Back to the board, or the lobby, from any control.
    if (event->key() == Qt::Key_Escape)
        setFocus();
    else
        QWidget::keyPressEvent(event);
}

QStringList TablePage::guests() const
{
    const auto &update = latest();
    return update ? namesOf(update->table, peopleElsewhere(update->table, m_session))
                  : QStringList();
}

void TablePage::askToLeave()
{
    const auto &update = latest();
    if (!update || update->table.status != Status::Waiting ||
        update->table.createdBy != m_access.client->userId() || guests().isEmpty())
        return leave();
    askQuestion(this, tr("Close this table? Still here: %1.").arg(CommonMessages::list(guests())),
                tr("Close the table"), [this] { leave(); });
}

void TablePage::leave()
{
    if (const auto &update = latest(); update && !update->table.room.isFrozen()) {
        const TableInfo &table = update->table;
        // A lobby from a file, in which the host has no seat, keeps waiting for its players.
        if (table.status == Status::Waiting && table.createdBy == m_access.client->userId() &&
            (m_session.active().viewer().seat || !m_access.isFromFile))
            m_access.client->sendAndForget(m_session.routes().remove());
        else if (table.status == Status::Waiting)
            m_session.giveUpSeats(table.id);
        else if (table.next)
            m_session.giveUpSeats(table.next->gameId);
    }
    // The request above may end the session, which must not be reported as an error.
    m_session.disconnect(this);
    m_session.primary().disconnect(this);
    emit left();
}

} // namespace lan
