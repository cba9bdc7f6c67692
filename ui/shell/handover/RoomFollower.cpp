#include "ui/shell/handover/RoomFollower.h"

#include "core/client/table/RoomPeople.h"
#include "ui/shell/widgets/Banner.h"

namespace lan {
namespace {

/// Long enough for Wi-Fi to come back, or for a new host to answer.
constexpr int carryOnAfterMs = 10'000;

} // namespace

RoomFollower::RoomFollower(Banner &banner, TableSession &session, OwnHost &ownHost,
                           const Catalogue &catalogue, QString formerTableId)
    : QObject(&banner),
      m_banner(banner),
      m_session(session),
      m_ownHost(ownHost),
      m_formerTableId(std::move(formerTableId)),
      m_isOwnHost(ownHost.hasId(session.client()->hostId())),
      m_mirror(session, catalogue, !m_isOwnHost)
{
    const TableConnection *connection = &session.primary();
    connect(connection, &TableConnection::synced, this, &RoomFollower::review);
    connect(connection, &TableConnection::updated, this, &RoomFollower::review);
    connect(connection, &TableConnection::lost, this, &RoomFollower::review);
    if (!m_formerTableId.isEmpty())
        connect(connection, &TableConnection::synced, this, &RoomFollower::nameNewHost,
                Qt::SingleShotConnection);
    connect(connection, &TableConnection::hostClosed, this, [this] {
        // Once lost() has followed.
        constexpr int soonMs = 500;
        m_offerDelay.start(soonMs);
    });
    m_offerDelay.setSingleShot(true);
    connect(&m_offerDelay, &QTimer::timeout, this, &RoomFollower::offerToCarryOn);
    connect(&m_searchTimer, &QTimer::timeout, this, &RoomFollower::findNewHost);
    connect(&m_searchTimer, &QTimer::timeout, this, &RoomFollower::findSuccessor);
}

RoomFollower::Situation RoomFollower::situation() const
{
    if (!m_session.primary().latest() || table().isPrivate)
        return Situation::Normal;
    if (table().room.isAt(HandOver::Stage::Done))
        return Situation::MovedAway;
    if (!m_session.primary().isConnected())
        return m_isOwnHost ? Situation::Normal : Situation::HostLost;
    if (table().room.isAt(HandOver::Stage::Arriving))
        return Situation::Arriving;
    const bool missesGuests = std::ranges::any_of(
        table().players, [](const SeatedPlayer &player) { return !player.connected; });
    return m_isOwnHost && missesGuests && m_ownHost.published() && !table().next &&
                   peopleElsewhere(table(), m_session).empty()
               ? Situation::HostAlone
               : Situation::Normal;
}

void RoomFollower::review()
{
    const Situation now = situation();
    const Situation before = std::exchange(m_situation, now);
    if (before == now)
        return;
    m_hostFinder.reset();
    if (m_successorFinder)
        std::exchange(m_successorFinder, nullptr)->deleteLater();
    m_isOffering = false;
    const std::optional<HandOver> &handOver = table().room.handOver;
    if (now == Situation::MovedAway && handOver)
        m_banner.showMessage(
            tr("The room has moved to %1's computer. Following…").arg(handOver->username));
    else if (now == Situation::Arriving)
        m_banner.showMessage(tr("The room is still on its way to this host."));
    else if (before != Situation::HostAlone)
        m_banner.showMessage({});
    emit entriesChanged();
    if (now == Situation::Normal) {
        m_searchTimer.stop();
        return m_offerDelay.stop();
    }
    if (now != Situation::HostLost || !m_offerDelay.isActive())
        m_offerDelay.start(carryOnAfterMs);
    m_searchTimer.start(std::chrono::milliseconds(500));
    findNewHost();
}

void RoomFollower::nameNewHost()
{
    const QStringList host = namesOf(table(), {table().createdBy});
    if (m_situation == Situation::MovedAway || m_situation == Situation::Arriving || host.isEmpty())
        return;
    m_banner.warn(m_isOwnHost ? tr("You are now the host. Keep this window open.")
                              : describe({TableEvent::Kind::HostChanged, host.first()}));
}

void RoomFollower::findNewHost()
{
    if (m_ownCopy)
        return announceFound(*m_ownCopy);
    const std::optional<HandOver> handOver = table().room.handOver;
    if (m_situation != Situation::MovedAway || !handOver || !handOver->to || m_hostFinder ||
        handOver->to->gameId == m_formerTableId || !m_nextAnnouncement.hasExpired())
        return;
    const RoomAddress to = *handOver->to;
    const Keyring &keyring = m_session.client()->keyring();
    if (to.key == keyring.identity().key())
        return announceFound(to, handOver->release);
    const auto endpoint = Endpoint::parse(to.address);
    m_hostFinder.reset(
        new HostFinder(to.hostId, to.key, endpoint ? *endpoint : Endpoint(), keyring, this));
    connect(m_hostFinder.get(), &HostFinder::found, this,
            [this, to, release = handOver->release](const Endpoint &found) {
                announceFound({to.hostId, to.key, found.toString(), to.gameId}, release);
                m_hostFinder.reset();
            });
}

void RoomFollower::findSuccessor()
{
    if (m_successorFinder || !m_mirror.manifest() || m_situation == Situation::Arriving)
        return;
    m_successorFinder =
        new SuccessorFinder(m_session.client(), table(), m_mirror.manifest()->room.members);
    m_successorFinder->setParent(this);
    connect(m_successorFinder, &SuccessorFinder::found, this,
            [this](const RoomAddress &address, const QString &username) {
                // This copy is frozen first, and kept.
                if (m_situation == Situation::HostAlone)
                    m_session.client()->sendAndForget(
                        m_session.routes().markMoved(address, username));
                else if (m_situation != Situation::Normal)
                    announceFound(address);
            });
}

void RoomFollower::announceFound(const RoomAddress &address, const QString &release)
{
    // Each announcement starts the way there anew.
    constexpr std::chrono::seconds timeToArrive(6);
    if (!m_nextAnnouncement.hasExpired())
        return;
    m_nextAnnouncement.setRemainingTime(timeToArrive);
    emit roomFound(address, {m_session.client()->userId(), release});
}

bool RoomFollower::canCarryOn() const
{
    if (m_situation == Situation::HostLost)
        return m_mirror.isWhole();
    return (m_situation == Situation::MovedAway || m_situation == Situation::Arriving) &&
           m_isOwnHost && table().createdBy == m_session.client()->userId();
}

void RoomFollower::offerToCarryOn()
{
    if (!canCarryOn())
        return;
    m_isOffering = true;
    const QString name = table().room.handOver.value_or(HandOver()).username;
    const QString question =
        m_situation == Situation::HostLost
            ? tr("You can host this game yourself, from its last move. The others follow.")
        : m_situation == Situation::MovedAway
            ? tr("The room moved to %1's computer, which does not answer. You can play on from "
                 "where it left here. Moves made there are then missing.")
                  .arg(name)
            : tr("The hand-over from %1 was cut short, and the game may have gone on there. You "
                 "can "
                 "play on from this copy.")
                  .arg(name);
    m_banner.ask(question, {{tr("Carry on here"),
                             [this] { QTimer::singleShot(0, this, &RoomFollower::carryOn); }}});
    emit entriesChanged();
}

MenuEntries RoomFollower::entries()
{
    if (!m_isOffering)
        return {};
    return {{tr("Carry on here"), [this] { carryOn(); }}};
}

void RoomFollower::carryOn()
{
    if (!std::exchange(m_isOffering, false) || !canCarryOn())
        return;
    m_banner.showMessage(tr("Setting the table…"));
    if (m_situation == Situation::HostLost)
        return hostMirror();
    m_session.client()->send(m_session.routes().carryOn(), this, [this](const Result<> &answer) {
        if (answer)
            return;
        emit m_session.requestFailed(answer.error());
        offerToCarryOn();
    });
}

void RoomFollower::hostMirror()
{
    const auto fail = [this](const Error &error) {
        emit m_session.requestFailed(error);
        offerToCarryOn();
    };
    m_mirror.read([=, this](const Result<RoomCopy> &copy) {
        if (!copy)
            return fail(copy.error());
        // The host may have come back meanwhile.
        if (m_situation != Situation::HostLost)
            return;
        m_ownHost.openForRoom(this, [=, this](const Result<ReceivingHost> &host) {
            if (!host)
                return fail(host.error());
            host->store(*copy, this, [=, this](const Result<QStringList> &ids) {
                if (!ids)
                    return fail(ids.error());
                m_ownCopy = {host->owner->hostId(), host->owner->hostKey(), {}, ids->last()};
                findNewHost();
            });
        });
    });
}

} // namespace lan
