#pragma once

#include "core/net/TlsIdentity.h"
#include "core/server/HeapTrimmer.h"
#include "core/server/http/Listener.h"
#include "core/server/websocket/SocketIoServer.h"
#include "core/server/websocket/WebSocketSession.h"
#include "core/wire/lan/Routes.h"

#include <QWebSocketServer>

namespace lan {

struct HttpServerOptions {
    ConnectionLimits allowed;
    QStringList allowedOrigins;
    QString hostId;
    TlsIdentity identity;
    TableRegistry::Listing reach = TableRegistry::Listing::All; ///< The tables that an id leads to.
};

struct SocketIoProtocol {
    QString queryKey;
    bool hasAccounts = false; ///< Then the passcode is asked for at registration.
    SocketIoHandlerFactory createHandler;
};

/// One TCP port for the routes and the WebSockets, plain or over TLS. Closing it ends its
/// connections.
class HttpServer : public QObject
{
    Q_OBJECT

public:
    HttpServer(Routes &routes, HttpServerOptions options);
    ~HttpServer() override;

    /// A Socket.IO handshake gets the first protocol whose `queryKey` it has, or that has none.
    void addProtocol(SocketIoProtocol protocol)
    {
        m_socketIoProtocols.push_back(std::move(protocol));
    }
    /// It has no accounts, so a connection needs the passcode.
    void addProtocol(const QString &path, const WebSocketHandlerFactory &createHandler);
    /// Makes the HTML for `GET /`, in the browser's language.
    void setHomePage(std::function<QByteArray(const HttpRequest &)> page)
    {
        m_homePage = std::move(page);
    }

    /// Without a number: the default port, or the next that is free. 0 takes any.
    Result<> listen(const QHostAddress &address, std::optional<quint16> number);
    quint16 number() const { return m_listener.serverPort(); }

signals:
    void contacted(const QHostAddress &peer);

private:
    void accept(QTcpSocket *socket, bool hasPlace);
    void acceptWebSockets();
    /// Answers the request itself, and returns false, if its origin is not allowed.
    bool admitOrigin(const HttpRequest &request, HttpConnection &connection) const;
    /// Null if none is registered for it.
    const SocketIoProtocol *protocolFor(const QUrlQuery &query) const;
    Result<> checkPasscode(const HttpRequest &request) const;
    void serve(const HttpRequest &request, HttpConnection &connection);
    void serveHomePage(const HttpRequest &request, HttpConnection &connection) const;
    void upgrade(const HttpRequest &request, HttpConnection &connection);

    Routes &m_routes;
    std::vector<SocketIoProtocol> m_socketIoProtocols;
    QHash<QString, WebSocketHandlerFactory> m_webSocketProtocols; ///< By path.
    std::function<QByteArray(const HttpRequest &)> m_homePage;
    HttpServerOptions m_options;
    HeapTrimmer m_heapTrimmer;
    Listener m_listener;
    QWebSocketServer m_webSockets;
    std::unique_ptr<SocketIoServer> m_socketIo;
};

} // namespace lan
