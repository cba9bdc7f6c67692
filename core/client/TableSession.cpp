#include "core/client/TableSession.h"

#include "core/client/Homecoming.h"
#include "core/match/Bidi.h"
#include "core/match/Decoder.h"

namespace lan {

TableSession::TableSession(HostLinkPtr link, const QString &tableId, Role role, QObject *parent)
    : QObject(parent),
      m_link(std::move(link)),
      m_tableId(tableId),
      m_role(role),
      m_localUsers{m_link->key().userId}
{
    m_front = addConnection(m_link, role);
    connect(m_front, &TableConnection::chatted, this, [this](const ChatMessage &message) {
        if (m_chat.add(message))
            emit chatted(message.username, message.text);
    });
    connect(m_front, &TableConnection::synced, this, &TableSession::fetchChat);
    connect(m_front, &TableConnection::seatsRequested, this, &TableSession::seatsRequested);
    connect(m_front, &TableConnection::keyRefused, this,
            [this] { emit hostRefused(wrongHostKey()); });
    connect(m_front, &TableConnection::emoted, this, &TableSession::emoted);
    connect(m_front, &TableConnection::ended, this, &TableSession::ended);
    connect(m_front, &TableConnection::lost, this, &TableSession::lookForHost);
    connect(m_front, &TableConnection::synced, this, &TableSession::stopLookingForHost);
    connect(m_front, &TableConnection::ended, this, &TableSession::stopLookingForHost);
    connect(m_front, &TableConnection::synced, this, &TableSession::reviewEvening);
    connect(m_front, &TableConnection::updated, this, &TableSession::reviewEvening);
}

bool TableSession::isLocal(const QString &userId) const { return m_localUsers.contains(userId); }

TableConnection *TableSession::addConnection(HostLinkPtr link, Role role)
{
    auto *connection =
        m_connections.emplace_back(new TableConnection(std::move(link), m_tableId, role, this));
    const auto relayState = [this, connection](auto signal) {
        return [this, connection, signal](const Update &update) {
            connectLocalPlayers(update);
            if (connection == m_front)
                (this->*signal)(update);
            else
                emit backgroundUpdated();
        };
    };
    const auto relay = [this, connection](auto signal) {
        return [this, connection, signal](const auto &...values) {
            if (connection == m_front)
                (this->*signal)(values...);
        };
    };
    connect(connection, &TableConnection::synced, this, relayState(&TableSession::synced));
    connect(connection, &TableConnection::updated, this, relayState(&TableSession::updated));
    connect(connection, &TableConnection::refused, this,
            [=](const Error &error) { relay (&TableSession::refused)(error); });
    connect(connection, &TableConnection::lost, this,
            [=](int ms) { relay (&TableSession::lost)(ms); });
    connect(connection, &TableConnection::warned, this, [=, this](const QString &username, int ms) {
        // A player here who is only a moment behind in connecting is not away.
        const auto &latest = connection->latest();
        const auto seat = latest ? seatNamed(latest->table.players, username) : std::nullopt;
        if (seat && !isLocal(latest->table.players[*seat].userId))
            relay (&TableSession::warned)(username, ms);
    });
    return connection;
}

void TableSession::connectLocalPlayers(const Update &update)
{
    for (const Occupant &player : update.table.players) {
        if (m_role == Role::Spectator || isLocal(player.userId))
            continue;
        const auto slot = m_link->slotOf(player.userId);
        if (!slot)
            continue;
        m_localUsers << player.userId;
        const HostLinkPtr link = m_link->sibling();
        link->signIn({player.username, player.avatar, *slot}, m_link->passcode(), this,
                     [this, link](const Result<> &signedIn) {
                         if (!signedIn) {
                             emit refused(signedIn.error());
                             return;
                         }
                         TableConnection *connection = addConnection(link, Role::Player);
                         connect(connection, &TableConnection::ended, this, [this, connection] {
                             m_localUsers.remove(connection->link().key().userId);
                             std::erase(m_connections, connection);
                             if (m_front == connection)
                                 m_front = m_connections.front();
                             connection->deleteLater();
                         });
                     });
    }
}

bool TableSession::passToAwaitedPlayer()
{
    const auto &shown = m_front->latest();
    const auto isAwaited = [&](const TableConnection *connection) {
        const auto seat = connection->viewer().seat;
        return seat && connection->latest()->table.seq == shown->table.seq &&
               shown->waitsFor(*seat);
    };
    if (!shown || isAwaited(m_front))
        return false;
    const auto awaited = std::ranges::find_if(m_connections, isAwaited);
    if (awaited == m_connections.end())
        return false;
    m_front = *awaited;
    return true;
}

void TableSession::addLocalPlayer(const Identity &identity)
{
    const HostLinkPtr link = m_link->sibling();
    const auto report = [this](const auto &outcome) {
        if (!outcome)
            emit refused(outcome.error());
        return bool(outcome);
    };
    // The update that shows the new seat brings its connection about.
    link->signIn(identity, m_link->passcode(), this, [=, this](const Result<> &signedIn) {
        if (report(signedIn))
            link->post(route("/join"), {}, this, report);
    });
}

void TableSession::giveUpSeats(const QString &tableId)
{
    for (const TableConnection *connection : m_connections)
        connection->link().remove(
            "/api/games/" + tableId + "/players/" + connection->link().key().userId, this, {});
}

void TableSession::reviewEvening(const Update &update)
{
    QStringList basis{update.table.status == Status::Finished ? "over" : "on"};
    for (const Occupant &player : update.table.players)
        basis << player.userId;
    if (std::exchange(m_eveningAskedFor, basis) != basis)
        fetchEvening();
}

void TableSession::fetchEvening()
{
    m_link->get(route("/evening"), this,
                [this, request = ++m_eveningRequests](const Result<QJsonObject> &answer) {
                    if (request != m_eveningRequests)
                        return;
                    auto evening = answer ? decode<Evening>(*answer) : answer.error();
                    const auto &latest = m_front->latest();
                    const bool isSound = evening && latest &&
                                         std::ssize(evening->standings) <= latest->table.maxPlayers;
                    m_evening = isSound ? std::move(*evening) : Evening();
                    for (Evening::Game &game : m_evening.games)
                        for (QString &winner : game.winners)
                            winner = nameToShow(winner);
                    constexpr int retryMs = 2000;
                    if (!isSound)
                        QTimer::singleShot(retryMs, this, [this, request] {
                            if (request == m_eveningRequests)
                                fetchEvening();
                        });
                    emit eveningChanged();
                });
}

void TableSession::fetchChat()
{
    m_chat.beginFetch();
    m_link->get(route("/chat"), this, [this](const Result<QJsonObject> &answer) {
        if (answer)
            emit chatRestored(m_chat.endFetch(answer->value("messages").toArray()));
        else
            m_chat.cancelFetch();
    });
}

void TableSession::lookForHost()
{
    if (m_homecoming)
        return;
    m_homecoming = new Homecoming(m_link->hostId(), m_link->hostKey(), m_link->endpoint(),
                                  m_link->keyring(), this);
    connect(m_homecoming, &Homecoming::refused, this, &TableSession::hostRefused);
    connect(m_homecoming, &Homecoming::found, this, [this](const Endpoint &endpoint) {
        stopLookingForHost();
        for (TableConnection *connection : m_connections) {
            if (connection->link().endpoint() != endpoint) {
                connection->link().moveTo(endpoint);
                connection->retryNow();
            }
        }
    });
}

void TableSession::stopLookingForHost()
{
    if (Homecoming *homecoming = std::exchange(m_homecoming, nullptr)) {
        homecoming->disconnect(this);
        homecoming->deleteLater();
    }
}

} // namespace lan
