#pragma once

#include "core/server/Backlog.h"
#include "core/server/RateLimit.h"
#include "core/wire/Channel.h"

#include <QTimer>
#include <QUrlQuery>
#include <QWebSocket>

namespace lan {

/// Null if the peer was turned away.
using ChannelGreeter = std::function<std::unique_ptr<ChannelReader>(Channel &, const QUrlQuery &)>;

/// A plain WebSocket, within the host's limits. It owns the socket, and deletes itself at its end.
class PlainSession final : public QObject, private Channel
{
    Q_OBJECT

public:
    PlainSession(QWebSocket *socket, const ChannelGreeter &greeter, ConnectionLimits allowed,
                 QObject *parent);

private:
    void send(const QByteArray &frame) override;
    void hangUp() override;
    void receive(const Result<QByteArray> &frame);
    void beat();

    QWebSocket *m_socket;
    RateLimit m_rateLimit;
    Backlog m_backlog;
    QTimer m_heartbeat;
    bool m_awaitsPong = false;
    bool m_ended = false;
    std::unique_ptr<ChannelReader> m_reader;
};

} // namespace lan
