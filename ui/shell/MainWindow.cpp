#include "ui/shell/MainWindow.h"

#include "core/client/Homecoming.h"
#include "core/match/Words.h"
#include "ui/kit/Pictures.h"
#include "ui/shell/Banner.h"
#include "ui/shell/ChoosePage.h"
#include "ui/shell/FilePage.h"
#include "ui/shell/HomePage.h"
#include "ui/shell/KeyList.h"
#include "ui/shell/ManualWindow.h"
#include "ui/shell/Question.h"
#include "ui/shell/SeatQuestion.h"
#include "ui/shell/TabOrder.h"
#include "ui/shell/TablePage.h"

#include <QAccessibleWidget>
#include <QCloseEvent>
#include <QShortcut>

namespace lan {
namespace {

Catalogue gamesOf(const Looks &looks)
{
    Catalogue games;
    for (const GameLook *look : looks)
        games.push_back(&look->game());
    return games;
}

/// Qt calls any stack of pages a layered pane, and screen readers attend only to windows.
QAccessibleInterface *asWindow(const QString &, QObject *object)
{
    auto *window = qobject_cast<MainWindow *>(object);
    return window ? new QAccessibleWidget(window, QAccessible::Window) : nullptr;
}

} // namespace

MainWindow::MainWindow(LocalHost &host, const Keyring &keyring, Preferences &preferences,
                       const Looks &looks)
    : m_preferences(preferences),
      m_looks(looks),
      m_keyring(keyring),
      m_reception(host, keyring, preferences, looks),
      m_inbox(this, gamesOf(looks)),
      m_banner(new Banner(this, space::small))
{
    QAccessible::installFactory(asWindow);
    setWindowTitle(tr("LAN Games"));
    setWindowIcon(applicationIcon());
    setMinimumSize(1024, 640);
    if (!restoreGeometry(preferences.windowGeometry()))
        resize(1200, 760);
    layHome();
    new QShortcut(Qt::Key_F1, this, this, &MainWindow::showManual);
    KeyList::offerIn(this, [this] {
        const bool isAtTable = currentWidget() == m_table && m_table->latest();
        return isAtTable ? findLook(m_looks, m_table->latest()->table.gameType) : nullptr;
    });

    connect(&preferences, &Preferences::languageChanged, this, [this] {
        layHome();
        delete std::exchange(m_manual, nullptr);
    });

    connect(&m_inbox, &Inbox::gamesRead, this,
            [this](const GameFilePtr &file) { leaveTableFor([this, file] { showFile(file); }); });
    connect(&m_inbox, &Inbox::savedGameRead, this,
            [this](const SavedGamePtr &game) { leaveTableFor([this, game] { openSaved(game); }); });
    connect(&m_inbox, &Inbox::failed, this,
            [this](const Error &error) { m_banner->warn(error.message); });
    connect(&m_reception, &Reception::admitted, this, &MainWindow::sitDown);
    connect(&m_reception, &Reception::failed, this,
            [this](const Error &error) { m_banner->warn(error.message); });
    connect(&m_reception, &Reception::passcodeNeeded, this,
            [this](const JoinRequest &request, const QString &cause) {
                askForText(this, cause, {}, tr("Join"), [=, this](const QString &passcode) {
                    m_reception.join(
                        {request.endpoint, request.tableId, passcode, request.hostKey});
                });
            });
    connect(&m_reception, &Reception::hostKeyChanged, this, &MainWindow::tellOfChangedKey);

    // Most errands are done before a message about them could be read.
    constexpr int noticeableMs = 500;
    m_slowErrand.setSingleShot(true);
    connect(&m_reception, &Reception::working, this, [this](const QString &what) {
        m_slowErrand.disconnect(this);
        m_banner->say({});
        if (m_choose)
            m_choose->setEnabled(what.isEmpty());
        if (!what.isEmpty()) {
            connect(&m_slowErrand, &QTimer::timeout, this, [this, what] { m_banner->say(what); });
            m_slowErrand.start(noticeableMs);
            endHomecoming();
        }
    });
    returnToTable();
}

void MainWindow::layHome()
{
    HomePage *before = std::exchange(m_home, new HomePage(m_reception, m_preferences, m_looks));
    connect(m_home, &HomePage::hostChosen, this, [this] { chooseGame(Occasion::Lan); });
    connect(m_home, &HomePage::soloChosen, this, [this] { chooseGame(Occasion::Solo); });
    connect(m_home, &HomePage::openChosen, &m_inbox, &Inbox::askForFile);
    showPage(m_home);
    discard(before);
}

void MainWindow::returnToTable()
{
    const auto engagement = m_preferences.engagement();
    const auto address = Endpoint::parse(engagement ? engagement->address : QString());
    if (!engagement || !address)
        return;
    lookForHost(engagement->hostId, {*address, engagement->tableId});
    connect(m_homecoming, &Homecoming::refused, m_banner,
            [this](const Error &cause) { m_banner->insist(cause.message); });
    m_banner->warn(tr("You will be back at your table as soon as its host answers."));
}

void MainWindow::lookForHost(const QString &hostId, const JoinRequest &request)
{
    m_homecoming = new Homecoming(hostId, {}, request.endpoint, m_keyring, this);
    connect(m_homecoming, &Homecoming::found, this,
            [this, tableId = request.tableId](const Endpoint &endpoint, const QString &hostKey) {
                m_reception.join({endpoint, tableId, {}, hostKey});
            });
    connect(m_banner, &Banner::dismissed, m_homecoming, [this] { endHomecoming(); });
}

void MainWindow::tellOfChangedKey(const JoinRequest &request, const QString &hostId)
{
    lookForHost(hostId, request);
    const auto accept = [this, request] {
        m_reception.join(
            {request.endpoint, request.tableId, {}, request.hostKey, KeyChange::Accepted});
    };
    const QString key = shortFormOfKey(request.hostKey).replace(' ', QChar::Nbsp);
    m_banner->ask(tr("%1 claims to be a host that you know, but has another key: %2. It was sent "
                     "nothing of yours, and the search for the true host goes on. Accept the key "
                     "only if your friend's lobby shows it.")
                      .arg(request.endpoint.toString(), key),
                  {{tr("Accept the key"), accept}});
}

void MainWindow::endHomecoming()
{
    if (!m_homecoming)
        return;
    m_homecoming->disconnect(this);
    std::exchange(m_homecoming, nullptr)->deleteLater();
    m_preferences.setEngagement({});
    m_banner->say({});
}

// The pages use the reception, which would otherwise go before them.
MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<TablePage *>());
    qDeleteAll(findChildren<HomePage *>());
}

void MainWindow::chooseGame(Occasion occasion)
{
    const bool isPrivate = occasion == Occasion::PlayOn ? m_table->latest()->table.isPrivate
                                                        : occasion == Occasion::Solo;
    showChoices(m_looks, {occasion, isPrivate ? Absence::Wait : Absence::Bot});
}

void MainWindow::showChoices(const Looks &looks, Setup setup)
{
    setup.chosenEngine = m_preferences.engine();
    const Occasion occasion = setup.occasion;
    discard(std::exchange(m_choose, new ChoosePage(looks, setup, m_lastGame)));
    connect(m_choose, &ChoosePage::cancelled, this, [this] {
        QWidget *const before = m_table ? static_cast<QWidget *>(m_table) : m_file;
        showPage(before ? before : m_home);
        discard(std::exchange(m_choose, nullptr));
    });
    connect(m_choose, &ChoosePage::confirmed, this, [this, occasion](const GameChoice &choice) {
        m_lastGame = choice.gameType;
        if (occasion == Occasion::PlayOn)
            m_reception.playOn(m_table->ticket(), choice);
        else
            m_reception.openTable(choice, occasion == Occasion::Lan);
    });
    showPage(m_choose);
}

void MainWindow::playSolo(const GameLook &look)
{
    SetupPanel defaults(look, {Occasion::Solo});
    connect(&defaults, &SetupPanel::confirmed, this,
            [this](const GameChoice &choice) { m_reception.openTable(choice, false); });
    defaults.confirm();
}

void MainWindow::sitDown(const Ticket &ticket)
{
    const auto ownAddress =
        m_reception.isOwnHost(ticket.link->hostId()) ? m_reception.published() : std::nullopt;
    TablePage *before =
        std::exchange(m_table, new TablePage(ticket, ownAddress, m_looks, m_preferences));
    if (before && before->ticket().link == ticket.link)
        m_table->continueChatOf(*before);
    connect(m_table, &TablePage::left, this, [this] {
        m_preferences.setEngagement({});
        goHome();
    });
    connect(m_table, &TablePage::seatChanged, this, [this, ticket](bool isExpected) {
        const HostLink &link = *ticket.link;
        const Engagement here{link.hostId(), link.endpoint().toString(), ticket.tableId};
        // Opening one's own host to the LAN takes a click.
        const bool isGuest = !m_reception.isOwnHost(link.hostId());
        m_preferences.setEngagement(isExpected && isGuest ? std::optional(here) : std::nullopt);
    });
    connect(m_table, &TablePage::rulesWanted, this, &MainWindow::showManual);
    connect(m_table, &TablePage::rematchChosen, this,
            [this] { m_reception.playOn(m_table->ticket(), {}); });
    connect(m_table, &TablePage::anotherGameChosen, this, [this] { chooseGame(Occasion::PlayOn); });
    connect(m_table, &TablePage::failed, m_banner,
            [this](const Error &error) { m_banner->warn(error.message); });
    connect(m_table, &TablePage::reported, m_banner, &Banner::warn);
    showPage(m_table);
    discard(before);
    discard(std::exchange(m_file, nullptr));
    discard(std::exchange(m_choose, nullptr));
}

void MainWindow::leaveTableFor(const std::function<void()> &then)
{
    const auto leave = [this, then] {
        m_table ? m_table->leave() : goHome();
        then();
    };
    if (!m_table || (m_table->latest() && m_table->latest()->table.status == Status::Finished))
        return leave();
    const bool hasBegun = m_table->latest() && m_table->latest()->table.status != Status::Waiting;
    askQuestion(this,
                hasBegun
                    ? tr("Leave this game to open the other? You can come back to it from Home.")
                    : tr("Leave this table to open the game?"),
                tr("Leave and open"), leave);
}

void MainWindow::showFile(const GameFilePtr &file)
{
    const GameLook *look = findLook(m_looks, file->game().info().key);
    m_file = new FilePage(file, *look, m_preferences);
    connect(m_file, &FilePage::left, this, &MainWindow::goHome);
    connect(m_file, &FilePage::reported, m_banner, &Banner::warn);
    connect(m_file, &FilePage::continued, this, [this, look](const Continuation &from) {
        showChoices({look},
                    {from.onLan ? Occasion::Lan : Occasion::Solo,
                     from.onLan ? Absence::Bot : Absence::Wait, from.settings, from.onTurn});
    });
    m_banner->say({});
    showPage(m_file);
}

void MainWindow::openSaved(const SavedGamePtr &game)
{
    m_banner->say({});
    chooseSeat(this, game->head, findLook(m_looks, game->head.game)->game().info().name,
               m_preferences.name(),
               [this, game](std::optional<Seat> seat) { m_reception.openSaved(game, seat); });
}

void MainWindow::goHome()
{
    m_reception.cancel();
    showPage(m_home);
    discard(std::exchange(m_table, nullptr));
    discard(std::exchange(m_file, nullptr));
    discard(std::exchange(m_choose, nullptr));
}

void MainWindow::showPage(QWidget *page)
{
    endHomecoming();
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
    const QString elsewhere = m_file ? "files" : "index";
    m_manual->showPage(m_table && m_table->latest() ? m_table->latest()->table.gameType
                                                    : elsewhere);
}

bool MainWindow::focusNextPrevChild(bool next) { return tabOn(*this, next); }

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_preferences.setWindowGeometry(saveGeometry());
    std::vector<Seat> guests;
    const Update *update = m_table && m_table->latest() ? &*m_table->latest() : nullptr;
    if (update && m_reception.published() &&
        m_reception.isOwnHost(m_table->ticket().link->hostId()) &&
        update->table.status == Status::Playing) {
        for (const Seat seat : update->table.players.seats()) {
            const Occupant &player = update->table.players[seat];
            if (player.connected && !player.bot && !m_table->isLocal(player.userId))
                guests.push_back(seat);
        }
    }
    if (guests.empty())
        return;
    event->ignore();
    askQuestion(
        this,
        tr("Still at your table: %1. The game is saved, and goes on when you host it again.")
            .arg(CommonWords::names(guests, update->table.players)),
        tr("Quit"), [this] {
            m_reception.stopHosting();
            close();
        });
}

} // namespace lan
