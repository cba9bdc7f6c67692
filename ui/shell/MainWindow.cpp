#include "ui/shell/MainWindow.h"

#include "core/match/Messages.h"
#include "core/net/Invitation.h"
#include "ui/kit/theme/Icons.h"
#include "ui/shell/files/FilePage.h"
#include "ui/shell/files/SeatDialog.h"
#include "ui/shell/handover/RoomFollower.h"
#include "ui/shell/help/AboutDialog.h"
#include "ui/shell/help/KeyList.h"
#include "ui/shell/help/MacMenuBar.h"
#include "ui/shell/help/ManualText.h"
#include "ui/shell/help/ManualWindow.h"
#include "ui/shell/help/WindowActions.h"
#include "ui/shell/home/HomePage.h"
#include "ui/shell/review/ReviewPage.h"
#include "ui/shell/review/SecondTry.h"
#include "ui/shell/session/GameCatalogue.h"
#include "ui/shell/settings/WindowPlacement.h"
#include "ui/shell/setup/SetupPage.h"
#include "ui/shell/table/TablePage.h"
#include "ui/shell/widgets/Dialogs.h"
#include "ui/shell/widgets/TabOrder.h"

#include <QAccessibleWidget>
#include <QCloseEvent>
#include <QGuiApplication>

namespace lan {
namespace {

/// Qt gives a QStackedWidget the role of a layered pane, but screen readers need a window.
QAccessibleInterface *asWindow(const QString &, QObject *object)
{
    auto *window = qobject_cast<MainWindow *>(object);
    return window ? new QAccessibleWidget(window, QAccessible::Window) : nullptr;
}

} // namespace

MainWindow::MainWindow(LocalHost &host, const Keyring &keyring, Preferences &preferences,
                       const GameUis &uis)
    : m_preferences(preferences),
      m_uis(uis),
      m_launcher(host, keyring, preferences, uis),
      m_fileOpener(this, gamesOf(uis)),
      m_banner(new Banner(this, space::narrow)),
      m_rejoin(m_launcher, preferences, *m_banner)
{
    QAccessible::installFactory(asWindow);
    // Qt adds it to the title of every dialog.
    QGuiApplication::setApplicationDisplayName(tr("LAN Games"));
    setWindowTitle(tr("LAN Games"));
    setWindowIcon(applicationIcon());
    setMinimumSize(1024, 640);
    new WindowPlacement(this, preferences);
    createHomePage();
    addWindowActions();
    createMenuBar();

    connect(&preferences, &Preferences::languageChanged, this, [this] {
        createHomePage();
        createMenuBar();
        delete std::exchange(m_manual, nullptr);
    });

    connect(&m_fileOpener, &FileOpener::gamesRead, this,
            [this](const GameFilePtr &file) { leaveTableFor([this, file] { showFile(file); }); });
    connect(&m_fileOpener, &FileOpener::savedGameRead, this,
            [this](const SavedGamePtr &game) { leaveTableFor([this, game] { openSaved(game); }); });
    connect(&m_fileOpener, &FileOpener::failed, this, &MainWindow::showError);
    connect(&m_launcher, &TableLauncher::admitted, this, &MainWindow::showTable);
    connect(&m_launcher, &TableLauncher::failed, this, &MainWindow::showError);
    connect(&m_launcher, &TableLauncher::passcodeNeeded, this,
            [this](const JoinRequest &request, const QString &cause) {
                askForText(this, cause, {}, tr("Join"), [=, this](const QString &passcode) {
                    m_launcher.join({request.endpoint, request.tableId, passcode, request.hostKey});
                });
            });

    // Most operations end before a message about them could be read.
    constexpr int noticeableMs = 500;
    m_progressDelay.setSingleShot(true);
    connect(&m_launcher, &TableLauncher::working, this, [this](const QString &what) {
        m_progressDelay.disconnect(this);
        m_banner->showMessage({});
        if (m_setupPage)
            m_setupPage->setEnabled(what.isEmpty());
        if (!what.isEmpty()) {
            connect(&m_progressDelay, &QTimer::timeout, this,
                    [this, what] { m_banner->showMessage(what); });
            m_progressDelay.start(noticeableMs);
            m_rejoin.cancel();
        }
    });
    m_rejoin.rejoin();
}

void MainWindow::addWindowActions()
{
    addWindowAction(this, WindowAction::Manual, [this] { showManual(); });
    addWindowAction(this, WindowAction::Keys, [this] {
        (new KeyList(this, gameInSight(), currentWidget() == m_review))->open();
    });
    addWindowAction(this, WindowAction::About, [this] { (new AboutDialog(this))->open(); });
    addWindowAction(this, WindowAction::FullScreen,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addWindowAction(this, WindowAction::Quit, [this] { close(); });
    addWindowAction(this, WindowAction::OpenFile, [this] { m_fileOpener.askForFile(); });
}

void MainWindow::createMenuBar()
{
    if (thisPlatform != Platform::MacOs)
        return;
    // Qt allows one bar without a parent at a time.
    m_menuBar.reset();
    m_menuBar = std::make_unique<MacMenuBar>(*this);
}

const GameUi *MainWindow::gameInSight() const
{
    return currentWidget() == m_table ? findGameUi(m_uis, m_table->gameType()) : nullptr;
}

void MainWindow::createHomePage()
{
    HomePage *before = std::exchange(m_home, new HomePage(m_launcher, m_preferences, m_uis));
    connect(m_home, &HomePage::hostChosen, this, [this] { chooseGame(SetupMode::Lan); });
    connect(m_home, &HomePage::soloChosen, this, [this] { chooseGame(SetupMode::Solo); });
    connect(m_home, &HomePage::gameChosen, this, [this](const GameUi *ui) {
        startSolo(*ui, {.chosenEngine = m_preferences.engine(), .memory = &m_preferences});
    });
    connect(m_home, &HomePage::openChosen, &m_fileOpener, &FileOpener::askForFile);
    showPage(m_home);
    discard(before);
}

// The pages use the launcher, so they must be destroyed first.
MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<TablePage *>());
    qDeleteAll(findChildren<HomePage *>());
}

void MainWindow::chooseGame(SetupMode mode)
{
    showSetup(m_uis, {mode, mode == SetupMode::Solo ? Absence::Wait : Absence::Bot});
}

void MainWindow::chooseNextGame()
{
    using Purpose = NextGameController::Purpose;
    const Purpose purpose = m_table->nextGame().purpose();
    const Update &update = *m_table->latest();
    m_lastGame = update.table.gameType;
    if (purpose == Purpose::SoloGame)
        return chooseGame(SetupMode::Solo);
    Setup setup{SetupMode::PlayOn, update.table.isPrivate ? Absence::Wait : Absence::Bot};
    if (purpose == Purpose::LobbyChange) {
        setup.title = tr("Change game or rules");
        setup.confirmLabel = tr("Change the table");
        setup.current = update.state["config"]["settings"].toObject();
    } else if (purpose == Purpose::Proposal) {
        setup.title = tr("Propose a game");
        setup.confirmLabel = tr("Propose");
    }
    showSetup(m_uis, setup);
}

QWidget *MainWindow::gamePage() const
{
    QWidget *const page = m_table ? static_cast<QWidget *>(m_table) : m_file;
    return page ? page : m_home;
}

void MainWindow::closeSetup()
{
    showPage(gamePage());
    discard(std::exchange(m_setupPage, nullptr));
}

void MainWindow::showSetup(const GameUis &uis, Setup setup)
{
    setup.chosenEngine = m_preferences.engine();
    setup.memory = &m_preferences;
    const SetupMode mode = setup.mode;
    discard(std::exchange(m_setupPage, new SetupPage(uis, setup, m_lastGame)));
    connect(m_setupPage, &SetupPage::cancelled, this, &MainWindow::closeSetup);
    connect(m_setupPage, &SetupPage::confirmed, this, [this, mode](const GameChoice &choice) {
        m_lastGame = choice.gameType;
        if (mode != SetupMode::PlayOn)
            return m_launcher.openTable(choice, mode == SetupMode::Lan);
        m_table->nextGame().choose(choice);
        closeSetup();
    });
    showPage(m_setupPage);
}

void MainWindow::playSolo(const GameUi &ui) { startSolo(ui, {SetupMode::Solo}); }

void MainWindow::startSolo(const GameUi &ui, const Setup &setup)
{
    SetupPanel unseen(ui, setup);
    connect(&unseen, &SetupPanel::confirmed, this, [this](const GameChoice &choice) {
        m_lastGame = choice.gameType;
        m_launcher.openTable(choice, false);
    });
    unseen.confirm();
}

void MainWindow::openInvitation(const QString &link)
{
    const auto invitation = Invitation::parse(link);
    if (!invitation)
        return m_banner->warnUntilClosed(invitation.error().message);
    const JoinRequest request{invitation->endpoint, invitation->tableId, {}, invitation->hostKey};
    if (m_table && m_table->tableAccess().tableId == request.tableId)
        return m_banner->warn(tr("You are already at the table of this invitation."));
    leaveTableFor(
        [this, request] { m_launcher.join(request); },
        tr("Leave this table to follow the invitation to %1?").arg(request.endpoint.toString()));
}

void MainWindow::showTable(const TableAccess &tableAccess)
{
    const bool isSecondTry = m_reviews.noteAdmission(tableAccess);
    if (isSecondTry && m_table) {
        // The player goes alone, and must not keep a seat at the room's next table.
        m_table->disconnect(this);
        m_table->leave();
        discard(std::exchange(m_table, nullptr));
    }
    TablePage *before = std::exchange(
        m_table, new TablePage(tableAccess, m_launcher.ownHost(), m_uis, m_preferences));
    const bool hasMovedHost = !tableAccess.formerTableId.isEmpty();
    if (before && (hasMovedHost || before->tableAccess().client == tableAccess.client))
        m_table->continueFrom(*before);
    connect(m_table, &TablePage::left, this, [this] {
        m_preferences.setRememberedSeat({});
        goHome();
    });
    connect(m_table, &TablePage::seatChanged, this,
            [=, this](bool hasSeat) { m_rejoin.rememberSeat(tableAccess, hasSeat); });
    // A guest may be choosing what to propose when the host starts.
    connect(m_table, &TablePage::gameShown, this, [this] {
        if (m_setupPage)
            closeSetup();
    });
    connect(m_table, &TablePage::rulesWanted, this, &MainWindow::showManual);
    connect(m_table, &TablePage::reviewWanted, this, &MainWindow::showReview);
    connect(m_table, &TablePage::roomNewsCame, this, [this](const QString &text) {
        if (currentWidget() == m_review)
            m_review->showRoomNews(text);
    });
    connect(m_table, &TablePage::reviewWithdrawn, this, [this] {
        if (currentWidget() == m_review) {
            closeReview();
            m_banner->warn(tr("The game goes on, so its review has been closed."));
        }
    });
    const NextGameController *nextGame = &m_table->nextGame();
    connect(nextGame, &NextGameController::chooserWanted, this, &MainWindow::chooseNextGame);
    connect(nextGame, &NextGameController::publishWanted, this,
            [=, this] { m_launcher.resume(tableAccess.tableId, true); });
    connect(nextGame, &NextGameController::moved, this, [=, this](const QString &tableId) {
        if (m_table && &m_table->nextGame() == nextGame)
            m_launcher.follow(tableAccess.client, tableId);
    });
    const RoomFollower *follower = &m_table->follower();
    connect(follower, &RoomFollower::roomFound, this,
            [=, this](const RoomAddress &address, const RoomClaim &claim) {
                if (m_table && &m_table->follower() == follower)
                    m_launcher.followToHost(address, claim, tableAccess.tableId);
            });
    connect(m_table, &TablePage::failed, m_banner,
            [this](const Error &error) { showError(error); });
    connect(m_table, &TablePage::reported, m_banner, &Banner::warn);
    showPage(m_table);
    discard(before);
    discard(std::exchange(m_file, nullptr));
    discard(std::exchange(m_setupPage, nullptr));
    if (isSecondTry && m_review) {
        m_table->offerReturnToReview();
        connect(m_table, &TablePage::returnToReviewWanted, this,
                [this, source = m_review->session()->source()] { showReview(source); });
    } else {
        discardReview();
    }
    m_quitGuard.noteArrival(*m_table);
}

void MainWindow::leaveTableFor(const std::function<void()> &then, const QString &question)
{
    const auto leave = [this, then] {
        m_table ? m_table->leave() : goHome();
        then();
    };
    if (!m_table || (m_table->latest() && m_table->latest()->table.status == Status::Finished))
        return leave();
    const bool hasBegun = m_table->latest() && m_table->latest()->table.status != Status::Waiting;
    const QString aboutFile =
        hasBegun ? tr("Leave this game to open the other? You can come back to it from Home.")
                 : tr("Leave this table to open the game?");
    askQuestion(this, question.isEmpty() ? aboutFile : question, tr("Leave and open"), leave);
}

void MainWindow::showFile(const GameFilePtr &file)
{
    const GameUi *ui = findGameUi(m_uis, file->game().info().key);
    m_file = new FilePage(file, *ui, m_preferences);
    connect(m_file, &FilePage::left, this, &MainWindow::goHome);
    connect(m_file, &FilePage::reported, m_banner, &Banner::warn);
    connect(m_file, &FilePage::reviewWanted, this, &MainWindow::showReview);
    connect(m_file, &FilePage::continued, this,
            [=, this](const Setup &setup) { showSetup({ui}, setup); });
    m_banner->showMessage({});
    showPage(m_file);
}

void MainWindow::openSaved(const SavedGamePtr &game)
{
    m_banner->showMessage({});
    chooseSeat(this, game->head, findGameUi(m_uis, game->head.game)->game().info().name,
               m_preferences.name(),
               [this, game](std::optional<Seat> seat) { m_launcher.openSaved(game, seat); });
}

void MainWindow::showReview(const ReviewSource &source)
{
    const ReviewSessionPtr session = m_reviews.sessionFor(source);
    if (!m_review || m_review->session() != session) {
        discard(std::exchange(m_review, new ReviewPage(session, m_preferences)));
        connect(m_review, &ReviewPage::left, this, &MainWindow::closeReview);
        connect(m_review, &ReviewPage::secondTryWanted, this, &MainWindow::tryAgain);
        connect(m_review, &ReviewPage::reported, m_banner, &Banner::warn);
    }
    m_review->showRoomNews({});
    showPage(m_review);
}

void MainWindow::closeReview() { showPage(gamePage()); }

void MainWindow::discardReview()
{
    discard(std::exchange(m_review, nullptr));
    m_reviews.dropUnfinished();
}

void MainWindow::tryAgain(int position)
{
    const ReviewSessionPtr session = m_review->session();
    if (const QString reason = SecondTry::refusalReason(*session->game(), position);
        !reason.isEmpty())
        return m_banner->warn(reason);
    const auto open = [this, session, position] {
        if (const auto opened = m_reviews.tryAgain(*session, position); !opened)
            showError(opened.error());
    };
    const QStringList guests = m_table ? m_table->guests() : QStringList();
    if (guests.isEmpty())
        return open();
    askQuestion(this,
                tr("Leave the room, to try again against bots? Still here: %1.")
                    .arg(CommonMessages::list(guests)),
                tr("Leave and try again"), open);
}

void MainWindow::goHome()
{
    m_launcher.cancel();
    showPage(m_home);
    discard(std::exchange(m_table, nullptr));
    discard(std::exchange(m_file, nullptr));
    discard(std::exchange(m_setupPage, nullptr));
    discardReview();
}

void MainWindow::showPage(QWidget *page)
{
    m_rejoin.cancel();
    if (indexOf(page) < 0)
        addWidget(page);
    setCurrentWidget(page);
    page->setFocus();
    m_banner->raise();
}

void MainWindow::discard(QWidget *page)
{
    if (!page)
        return;
    page->disconnect(this);
    removeWidget(page);
    page->deleteLater();
}

void MainWindow::showManual()
{
    if (!m_manual)
        m_manual = new ManualWindow(this);
    if (const GameUi *ui = gameInSight())
        m_manual->showText(rulesPage(*ui, *m_table->latest()));
    else
        m_manual->showText(manualPage(currentWidget() == m_review ? "review"
                                      : m_file                    ? "files"
                                                                  : "index"));
}

bool MainWindow::focusNextPrevChild(bool next) { return moveFocus(*this, next); }

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_preferences.setWindowGeometry(saveGeometry());
    event->setAccepted(m_quitGuard.mayQuitAt(m_table));
}

} // namespace lan
