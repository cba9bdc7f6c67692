#pragma once

#include "core/net/DiscoveryReply.h"

#include <QDeadlineTimer>
#include <QUdpSocket>

namespace lan {

/// Answers discovery queries. Several on one machine share the port, and all hear a broadcast.
class DiscoveryResponder : public QObject
{
    Q_OBJECT

public:
    explicit DiscoveryResponder(std::function<DiscoveryReply()> reply);

    /// `hostAddress` is where the host listens: one address, or QHostAddress::Any.
    Result<> start(const QHostAddress &hostAddress);

signals:
    void contacted(const QHostAddress &peer);

private:
    void answerQueries();

    std::function<DiscoveryReply()> m_makeReply;
    QUdpSocket m_listener;
    QUdpSocket m_sender;
    QByteArray m_answer;
    QDeadlineTimer m_answerFresh;
};

/// Reaches every listener on this machine, and no network.
QHostAddress loopbackBroadcast();

} // namespace lan
