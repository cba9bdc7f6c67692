#pragma once

#include "core/host/Lobby.h"
#include "core/store/GuestStore.h"
#include "core/wire/Channel.h"

#include <QUrlQuery>

namespace lan::risk {

/// The numbers by which this protocol knows the people at one table.
class Enrolment
{
public:
    Enrolment(GuestStore &store, qint64 table, std::vector<Guest> known);

    /// For a new connection. It is stored only when it joins.
    Guest newGuest();
    Result<> keep(const Guest &guest, const QString &token);
    /// Players of the other protocol, and bots, get the next number when they are first asked for.
    int numberOf(const QString &userId);
    /// Whether this player came by this protocol.
    bool isGuest(const QString &userId) const;

private:
    GuestStore &m_store;
    qint64 m_table;
    std::vector<Guest> m_known;
    int m_lastNumber = 0;
};

/// Leads a connection at `/ws` to its table.
class Gateway
{
    Q_DECLARE_TR_FUNCTIONS(RiskGateway)

public:
    Gateway(Lobby &lobby, Database &database) : m_lobby(lobby), m_guests(database) {}

    /// If there is no table for it, it tells the peer, hangs up and returns null.
    std::unique_ptr<ChannelReader> greet(Channel &channel, const QUrlQuery &query,
                                         Lobby::Listing reach = Lobby::Listing::All);

private:
    Result<std::unique_ptr<ChannelReader>> admit(Channel &channel, const QUrlQuery &query,
                                                 Lobby::Listing reach);
    Result<TablePtr> openTable();
    Result<std::shared_ptr<Enrolment>> enrolmentOf(const Table &table);

    Lobby &m_lobby;
    GuestStore m_guests;
    QHash<qint64, std::weak_ptr<Enrolment>> m_enrolments;
};

} // namespace lan::risk
