#include "ui/shell/room/LobbyPanel.h"

#include "core/client/table/RoomPeople.h"
#include "core/match/Messages.h"
#include "core/net/Invitation.h"
#include "ui/shell/panels/ChatBox.h"
#include "ui/shell/room/LobbyChanges.h"
#include "ui/shell/room/ProposalList.h"
#include "ui/shell/room/ReachabilityNote.h"
#include "ui/shell/room/SeatList.h"
#include "ui/shell/session/LocalHost.h"
#include "ui/shell/setup/RulesSummary.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"
#include "ui/shell/widgets/Tiles.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QTimer>

namespace lan {
namespace {

QPushButton *makeCopyButton(const QString &label, const QString &text)
{
    QPushButton *copy = makeButton(label, Emphasis::Normal, "copy");
    QObject::connect(copy, &QPushButton::clicked, copy, [=] {
        constexpr int confirmationMs = 1500;
        QGuiApplication::clipboard()->setText(text);
        copy->setText(LobbyPanel::tr("Copied"));
        QTimer::singleShot(confirmationMs, copy, [=] { copy->setText(label); });
    });
    return copy;
}

} // namespace

LobbyPanel::LobbyPanel(NextGameController &nextGame, const GameUi &ui,
                       const std::optional<Endpoint> &address, ChatBox *chat)
    : m_session(nextGame.session()),
      m_ui(ui),
      m_seats(new SeatList(m_session, ui)),
      m_proposals(new ProposalList(nextGame, ProposalList::Frame::Heading))
{
    constexpr QSize artSize(128, 72);
    QLayout *heading = makeRow(
        {makeRoundedPicture(gameArt(ui, artSize, devicePixelRatio()), artSize, radius::control),
         {makeColumn({layoutStretch, makeElidedLabel(ui.game().info().name, Type::Title), m_rules,
                      layoutStretch},
                     2),
          1},
         m_choose},
        space::large);
    connect(m_choose, &QPushButton::clicked, &nextGame, &NextGameController::chooserWanted);
    connect(m_seats, &SeatList::renamed, this, &LobbyPanel::renamed);
    m_changes->hide();
    m_start->setMinimumSize(140, 44);
    QWidget *seats = makeCard(makeColumn({heading,
                                          {m_seats, 1},
                                          m_proposals,
                                          m_changes,
                                          makeRow({{m_status, 1}, m_start}, space::large)},
                                         space::medium));
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_session.send(m_session.routes().start(), this); });

    QHBoxLayout *page = makeRow({{seats, 1}}, space::large);
    if (address) {
        QWidget *side = makeContainer(makeColumn(
            {addressCard(*address),
             {makeCard(makeColumn({makeLabel(tr("Chat"), Type::Heading), {chat, 1}})), 1}},
            space::large));
        side->setFixedWidth(330);
        chat->show();
        connect(chat, &ChatBox::escapePressed, this, [this] { setFocus(); });
        page->addWidget(side);
    }
    setLayout(centredPage(page, {address ? 1100 : 760, 720}));
    layout()->setContentsMargins(space::medium, 0, space::medium, space::medium);
    setAccessibleName(tr("Lobby"));
    setFocusPolicy(Qt::ClickFocus);
}

QWidget *LobbyPanel::addressCard(const Endpoint &address)
{
    QPushButton *copy = makeCopyButton(tr("Copy"), address.toString());
    const Invitation invitation{address, m_session.tableId(), m_session.client()->hostKey()};
    QPushButton *copyLink = makeCopyButton(tr("Copy invitation link"), invitation.toString());
    setPlainToolTip(copyLink, tr("Send it to a friend on this network. It leads to this table."));
    const QString hint =
        QHostAddress(address.host).isLoopback()
            ? tr("This address works only on this computer. Is it connected to a network?")
            : tr("Friends on this network see the table on their Home screen. If not, they type "
                 "this address.");
    m_addressHint = makeParagraph(hint, Type::Caption);
    QLabel *key = makeParagraph(
        tr("Host's key: %1")
            .arg(shortFormOfKey(m_session.client()->hostKey()).replace(' ', QChar::Nbsp)),
        Type::Caption, Tone::Normal);
    setPlainToolTip(key,
                    tr("If everyone sees the same key, nobody else on the network can listen in."));
    return makeCard(
        makeColumn({makeRow({makeLabel(tr("Invite friends"), Type::Heading), layoutStretch, copy}),
                    makeElidedLabel(address.toString(), Type::Title, Tone::Accent), m_addressHint,
                    copyLink, key}));
}

void LobbyPanel::watchReachability(LocalHost &host, const Endpoint &address)
{
    if (m_addressHint && !QHostAddress(address.host).isLoopback())
        new ReachabilityNote(m_addressHint, address.port,
                             std::bind_front(&LocalHost::askIfReached, &host));
}

void LobbyPanel::present(const Update &update)
{
    const TableInfo &table = update.table;
    if (m_shown)
        showChanges(*m_shown, update);
    else
        m_startGuard.noteChange();
    m_shown = update;
    m_seats->present(update);
    m_proposals->present(table);
    m_rules->setText(rulesSummary(m_ui, update.state["config"]["settings"].toObject()));
    const bool isHost = table.createdBy == m_session.client()->userId();
    setPlainText(m_choose, isHost ? tr("Change game or rules") : tr("Propose a game"));
    std::vector<Seat> awaited = table.players.seats();
    std::erase_if(awaited, [&](Seat seat) {
        return table.players[seat].connected || m_session.isLocal(table.players[seat].userId);
    });

    const int missing = table.minPlayers - table.players.size();
    const QString tooFew = missing == 1 ? tr("One more player is needed.")
                                        : tr("%n more players are needed.", nullptr, missing);
    const QStringList host = namesOf(table, {table.createdBy});
    m_status->setText(
        missing > 0 ? tooFew
        : !awaited.empty()
            ? tr("Waiting for %1 to come…").arg(CommonMessages::names(awaited, table.players))
        : isHost          ? tr("Everyone here? Then start the game.")
        : !host.isEmpty() ? tr("Waiting for %1 to start the game…").arg(host.first())
                          : tr("Waiting for the host to start the game…"));
    m_start->setVisible(isHost);
    setDisabledReason(m_start, missing > 0 ? tooFew : QString());
}

void LobbyPanel::showChanges(const Update &before, const Update &after)
{
    const QStringList lines = describeLobbyChanges(before, after, m_ui);
    if (lines.isEmpty())
        return;
    // Start ignores a press that was already under way.
    m_startGuard.noteChange();
    m_changes->setText(lines.join(' '));
    m_changes->show();
    announce(m_changes, m_changes->text(), Pending::Replace);
}

void LobbyPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Space || !m_start->isVisible())
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat() && !m_startGuard.ignoresKeys())
        m_start->click();
}

} // namespace lan
