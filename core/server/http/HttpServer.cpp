#include "core/server/http/HttpServer.h"

#include "core/net/Interfaces.h"
#include "core/server/Limits.h"
#include "core/server/http/BrowserRequest.h"
#include "core/server/http/Origin.h"
#include "core/server/websocket/UpgradedSocket.h"

#include <QNetworkProxy>
#include <QWebSocket>

namespace lan {
namespace {

bool isSocketIo(const HttpRequest &request)
{
    return request.path == u"/socket.io/" || request.path == u"/socket.io";
}

/// Windows and macOS let a program listen on all addresses while another has the same port on one
/// of them, and that one would then get the guests.
bool isTakenOnPartOf(const QHostAddress &address, quint16 port)
{
    if (port == 0 || (address != QHostAddress::Any && address != QHostAddress::AnyIPv4))
        return false;
    return std::ranges::any_of(std::array{QHostAddress::AnyIPv4, QHostAddress::LocalHost},
                               [port](auto part) {
                                   QTcpServer probe;
                                   probe.setProxy(QNetworkProxy::NoProxy);
                                   return !probe.listen(part, port) &&
                                          probe.serverError() == QAbstractSocket::AddressInUseError;
                               });
}

} // namespace

HttpServer::HttpServer(Routes &routes, HttpServerOptions options)
    : m_routes(routes),
      m_options(std::move(options)),
      m_listener(m_options.identity.configuration()),
      m_webSockets({}, QWebSocketServer::NonSecureMode)
{
    const auto createHandler = [this](SocketIoPeer &peer, const QUrlQuery &query,
                                      const QJsonObject &auth) {
        const SocketIoProtocol *protocol = protocolFor(query);
        return protocol ? protocol->createHandler(peer, query, auth) : nullptr;
    };
    m_socketIo = std::make_unique<SocketIoServer>(createHandler, m_options.allowed);
    connect(&m_listener, &Listener::accepted, this, &HttpServer::accept);
    connect(&m_listener, &Listener::placeFreed, this, [this] { m_heapTrimmer.schedule(); });
    connect(&m_webSockets, &QWebSocketServer::newConnection, this, &HttpServer::acceptWebSockets);
    connect(m_socketIo.get(), &SocketIoServer::sessionEnded, this,
            [this] { m_heapTrimmer.schedule(); });
}

HttpServer::~HttpServer()
{
    m_socketIo->announceShutdown();
    // The destructors of their sockets update a member.
    m_socketIo.reset();
    qDeleteAll(findChildren<WebSocketSession *>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<HttpConnection *>(Qt::FindDirectChildrenOnly));
}

void HttpServer::addProtocol(const QString &path, const WebSocketHandlerFactory &createHandler)
{
    m_webSocketProtocols.insert(path, createHandler);
    m_webSocketProtocols.insert(path + '/', createHandler);
}

const SocketIoProtocol *HttpServer::protocolFor(const QUrlQuery &query) const
{
    for (const SocketIoProtocol &protocol : m_socketIoProtocols)
        if (protocol.queryKey.isEmpty() || query.hasQueryItem(protocol.queryKey))
            return &protocol;
    return nullptr;
}

Result<> HttpServer::listen(const QHostAddress &address, std::optional<quint16> number)
{
    constexpr int portsToTry = 100;
    const quint16 first = number.value_or(defaultPort);
    for (int offset = 0; offset < (number ? 1 : portsToTry); ++offset) {
        const auto port = quint16(first + offset);
        if (isTakenOnPartOf(address, port))
            continue;
        if (m_listener.listen(address, port))
            return {};
        // Windows denies access to the ports that Hyper-V or another program has reserved.
        const bool isReserved =
            !number && m_listener.serverError() == QAbstractSocket::SocketAccessError;
        if (!isReserved && m_listener.serverError() != QAbstractSocket::AddressInUseError) {
            return Error{"cannot-listen", tr("Cannot listen on %1, port %2: %3.")
                                              .arg(address.toString(), QString::number(first),
                                                   m_listener.errorString())};
        }
    }
    return Error{"port-taken", tr("Port %1 is already in use by another program.").arg(first)};
}

void HttpServer::accept(QTcpSocket *socket, bool hasPlace)
{
    emit contacted(socket->peerAddress());
    const ScopedLanguage scopedLanguage(Language::English);
    const QByteArray headers = QByteArray(hostIdHeader) + ": " + m_options.hostId.toLatin1() +
                               "\r\n" + hostKeyHeader + ": " + m_options.identity.key().toLatin1() +
                               "\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n";
    auto *connection = new HttpConnection(socket, headers, m_options.allowed, this);
    if (!hasPlace)
        return connection->refuse(limits::tooManyConnections());
    connect(connection, &HttpConnection::requested, this,
            [this, connection](const HttpRequest &request) { serve(request, *connection); });
    connect(connection, &HttpConnection::upgradeRequested, this,
            [this, connection](const HttpRequest &request) { upgrade(request, *connection); });
}

void HttpServer::acceptWebSockets()
{
    while (QWebSocket *webSocket = m_webSockets.nextPendingConnection()) {
        // It closed during the handshake, and would never say so again.
        if (!webSocket->isValid()) {
            webSocket->deleteLater();
            continue;
        }
        // Qt does not tie the two together. Alone, the TCP socket could go first and be written
        // to, or stay for ever with a backlog that nobody reads.
        for (auto *socket : m_socketIo->findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly))
            if (socket->peerPort() == webSocket->peerPort() &&
                socket->peerAddress() == webSocket->peerAddress() &&
                socket->localAddress() == webSocket->localAddress())
                socket->setParent(webSocket);
        // Qt would cut a long text inside a character, which a Qt client then refuses.
        webSocket->setOutgoingFrameSize(QWebSocket::maxOutgoingFrameSize());
        if (const auto createHandler = m_webSocketProtocols.value(webSocket->requestUrl().path()))
            new WebSocketSession(webSocket, createHandler, m_options.allowed, this);
        else
            m_socketIo->accept(webSocket);
    }
}

bool HttpServer::admitOrigin(const HttpRequest &request, HttpConnection &connection) const
{
    const QByteArray origin = request.headers.value("origin");
    if (origin.isEmpty())
        return true;
    if (!isAllowedOrigin(QString::fromUtf8(origin), m_options.allowedOrigins)) {
        connection.respond(HttpResponse::from(
            {"bad-origin",
             tr("Pages from %1 may not use this host.").arg(QString::fromUtf8(origin.left(200))),
             Error::Kind::Forbidden}));
        return false;
    }
    connection.addHeader("Access-Control-Allow-Origin", origin);
    connection.addHeader("Access-Control-Allow-Credentials", "true");
    connection.addHeader("Vary", "Origin");
    return true;
}

Result<> HttpServer::checkPasscode(const HttpRequest &request) const
{
    const bool isHandshake = isSocketIo(request) && !request.query.hasQueryItem("sid");
    const SocketIoProtocol *protocol = isHandshake ? protocolFor(request.query) : nullptr;
    if (protocol ? protocol->hasAccounts : !m_webSocketProtocols.contains(request.path))
        return {};
    return m_routes.auth().checkPasscode(
        request.query.queryItemValue("passcode", QUrl::FullyDecoded), request.peerAddress);
}

void HttpServer::serve(const HttpRequest &request, HttpConnection &connection)
{
    const ScopedLanguage scopedLanguage(languageAsked(request.query));

    if (!admitOrigin(request, connection))
        return;
    if (request.method == "OPTIONS") {
        connection.addHeader("Access-Control-Allow-Methods", "GET, POST, DELETE");
        connection.addHeader("Access-Control-Allow-Headers", "Authorization, Content-Type");
        connection.respond({204});
    } else if (const auto known = checkPasscode(request); !known) {
        connection.respond(HttpResponse::from(known.error()));
    } else if (isSocketIo(request)) {
        m_socketIo->handle(request, connection);
    } else if (const auto admitted = connection.rateLimit().admit(); !admitted) {
        if (connection.rateLimit().isIgnored())
            connection.refuse(admitted.error());
        else
            connection.respond(HttpResponse::from(admitted.error()));
    } else if (m_homePage && request.path == u"/" &&
               (request.method == "GET" || request.method == "HEAD")) {
        serveHomePage(request, connection);
    } else {
        m_routes.handle(request, connection.responder(), m_options.reach);
    }
}

void HttpServer::serveHomePage(const HttpRequest &request, HttpConnection &connection) const
{
    const ScopedLanguage scopedLanguage(browserLanguage(request));
    connection.addHeader("Content-Security-Policy",
                         "default-src 'none'; style-src 'unsafe-inline'; img-src data:");
    connection.respond({200, m_homePage(request), "text/html; charset=utf-8"});
}

void HttpServer::upgrade(const HttpRequest &request, HttpConnection &connection)
{
    const ScopedLanguage scopedLanguage(languageAsked(request.query));

    if (!admitOrigin(request, connection))
        return;
    if (const auto known = checkPasscode(request); !known)
        return connection.refuse(known.error());
    if (isSocketIo(request)) {
        if (const auto refusal = m_socketIo->refusalOf(request.query, "websocket"))
            return connection.respond(*refusal);
    } else if (!m_webSocketProtocols.contains(request.path)) {
        return connection.refuse({"unknown-route",
                                  tr("There is no WebSocket at %1.").arg(request.path.left(200)),
                                  Error::Kind::NotFound});
    }

    // A failed handshake leaves the socket to us; after a good one, it goes to its WebSocket.
    auto *socket = new UpgradedSocket(connection.release(), m_socketIo.get());
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    m_webSockets.handleConnection(socket);
}

} // namespace lan
