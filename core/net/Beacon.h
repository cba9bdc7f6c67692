#pragma once

#include "core/net/Advert.h"

#include <QDeadlineTimer>
#include <QUdpSocket>

namespace lan {

/// Answers discovery queries. Several on one machine share the port, and all hear a broadcast.
class Beacon : public QObject
{
    Q_OBJECT

public:
    explicit Beacon(std::function<Advert()> advert);

    /// `hostAddress` is where the host listens: one address, or QHostAddress::Any.
    Result<> start(const QHostAddress &hostAddress);

private:
    void answerQueries();

    std::function<Advert()> m_advert;
    QUdpSocket m_listener;
    QUdpSocket m_answerer;
    QByteArray m_answer;
    QDeadlineTimer m_answerFresh;
};

/// Reaches every listener on this machine, and leaves it for no network.
QHostAddress loopbackBroadcast();

} // namespace lan
