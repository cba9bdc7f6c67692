#pragma once

#include "core/server/SocketIoSession.h"

namespace lan {

/// The sessions at `/socket.io/`.
class SocketIoServer : public QObject
{
    Q_OBJECT

public:
    SocketIoServer(Greeter greeter, int rateLimit);

    void handle(const HttpRequest &request, HttpConnection &connection);
    /// The answer with which to refuse a WebSocket before its handshake, if any.
    std::optional<HttpResponse> refusalOf(const QUrlQuery &query, const QString &transport) const;
    void accept(QWebSocket *socket);

private:
    SocketIoSession *open(const QUrlQuery &query);

    Greeter m_greeter;
    int m_rateLimit;
    QHash<QString, SocketIoSession *> m_sessions;
};

} // namespace lan
