#pragma once

#include "core/net/DiscoveryResponder.h"
#include "core/net/Endpoint.h"
#include "core/net/Reachability.h"
#include "core/server/Limits.h"
#include "core/server/http/HttpServer.h"
#include "core/wire/chess/ChessRooms.h"
#include "core/wire/risk/RiskGateway.h"

namespace lan {

struct HostOptions {
    QString dataFolder;
    HostTiming timing;
    int rateLimit = limits::messagesPerSecond; ///< 0 lifts every rate limit.
    QStringList allowedOrigins;
    QString passcode;
    /// Without it, the host loads the data folder's.
    std::optional<TlsIdentity::Loaded> identity;
};

struct ListenAddresses {
    Endpoint local;                      ///< From this machine.
    Endpoint shown;                      ///< From the others.
    std::optional<Error> discoveryFault; ///< It still works for those who type the address.
};

/// A whole host: storage, tables, ports and discovery. It lives on one thread.
class HostService
{
public:
    static Result<std::unique_ptr<HostService>> open(const HostOptions &options,
                                                     const Catalogue &games);
    ~HostService();

    const QString &id() const { return m_database->hostId(); }
    const QString &key() const { return m_options.identity->identity.key(); }
    /// For the user. Empty unless something was damaged, or cannot be written.
    QString report() const;
    Accounts &accounts() { return m_accounts; }
    Database &database() { return *m_database; }
    TableRegistry &registry() { return m_registry; }

    /// A port for this machine alone, which nobody discovers.
    Result<Endpoint> listenPrivately();
    /// Opens the host to the network, under this name.
    Result<ListenAddresses> publish(const QString &name,
                                    const QHostAddress &address = QHostAddress::Any,
                                    std::optional<quint16> port = {});
    /// Guests lose their connections; their games are kept.
    void withdraw();
    /// Whether another computer has been heard from since it was published.
    bool isReached() const { return m_reachability.isReached(); }

private:
    HostService(std::unique_ptr<Database> database, const HostOptions &options,
                const Catalogue &games);
    Result<std::unique_ptr<HttpServer>> openPort(const QHostAddress &address,
                                                 std::optional<quint16> number);
    DiscoveryReply discoveryReply(const QString &name);

    HostOptions m_options;
    std::unique_ptr<Database> m_database;
    Accounts m_accounts;
    TableRegistry m_registry;
    Routes m_routes;
    risk::RiskGateway m_riskGateway{m_registry};
    chess::ChessRooms m_chessRooms{m_registry};
    BacklogPool m_backlogs;
    Reachability m_reachability;
    std::unique_ptr<HttpServer> m_privatePort;
    std::unique_ptr<HttpServer> m_publicPort;
    std::unique_ptr<DiscoveryResponder> m_responder;
};

} // namespace lan
