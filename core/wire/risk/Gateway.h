#pragma once

#include "core/host/Lobby.h"
#include "core/store/GuestStore.h"
#include "core/wire/Channel.h"

#include <QUrlQuery>

namespace lan::risk {

/// The numbers by which this protocol knows the people at one table.
class Enrolment : public std::enable_shared_from_this<Enrolment>
{
public:
    Enrolment(Database &database, qint64 table, std::vector<Guest> known);

    /// For a new connection. It is stored only when it joins.
    Guest newGuest();
    void keep(const Guest &guest, const QString &token, const Completion<> &done);
    /// Players of the other protocol, and bots, get the next number when they are first asked for.
    int numberOf(const QString &userId);
    /// Whether this player came by this protocol.
    bool isGuest(const QString &userId) const;

private:
    Database &m_database;
    qint64 m_table;
    std::vector<Guest> m_known;
    int m_lastNumber = 0;
};

/// A connection's place at a table.
struct Admittance {
    TablePtr table;
    std::shared_ptr<Enrolment> enrolment;
    Guest guest;
    QString token;
};

/// Leads a connection at `/ws` to its table.
class Gateway
{
    Q_DECLARE_TR_FUNCTIONS(RiskGateway)

public:
    explicit Gateway(Lobby &lobby) : m_lobby(lobby), m_guests(lobby.database().reader()) {}
    ~Gateway() { m_lobby.database().finishWrites(); }
    Q_DISABLE_COPY_MOVE(Gateway)

    /// If there is no table for it, it tells the peer and hangs up.
    std::unique_ptr<ChannelReader> greet(Channel &channel, const QUrlQuery &query,
                                         Lobby::Listing reach = Lobby::Listing::All);
    void admit(const QUrlQuery &query, Lobby::Listing reach, const Completion<Admittance> &done);

private:
    Result<Admittance> admitTo(const TablePtr &table, QString token);
    void findOpenTable(const Completion<TablePtr> &done);
    Result<std::shared_ptr<Enrolment>> enrolmentOf(const Table &table);

    Lobby &m_lobby;
    GuestStore m_guests;                ///< For reading.
    OperationQueue m_openTableSearches; ///< So that only one is made.
    QHash<qint64, std::weak_ptr<Enrolment>> m_enrolments;
};

} // namespace lan::risk
