#include "core/net/DiscoveryResponder.h"

#include "core/net/Interfaces.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace lan {

QHostAddress loopbackBroadcast() { return QHostAddress("127.255.255.255"); }

DiscoveryResponder::DiscoveryResponder(std::function<DiscoveryReply()> reply)
    : m_makeReply(std::move(reply))
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_sender.setProxy(QNetworkProxy::NoProxy);
    connect(&m_listener, &QUdpSocket::readyRead, this, &DiscoveryResponder::answerQueries);
}

Result<> DiscoveryResponder::start(const QHostAddress &hostAddress)
{
    const auto share = QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint;
    // Only Linux has a broadcast address on loopback.
    const bool listens = hostAddress.isLoopback()
                             ? m_listener.bind(loopbackBroadcast(), defaultPort, share) ||
                                   m_listener.bind(QHostAddress::LocalHost, defaultPort, share)
                             : m_listener.bind(QHostAddress::AnyIPv4, defaultPort, share);
    if (!listens) {
        return Error{"discovery-failed",
                     tr("Friends must type the address: UDP port %1 cannot be used (%2).")
                         .arg(defaultPort)
                         .arg(m_listener.errorString())};
    }
    // Clients connect to the reply's source address.
    if (hostAddress.protocol() == QAbstractSocket::IPv4Protocol)
        m_sender.bind(hostAddress);
    return {};
}

void DiscoveryResponder::answerQueries()
{
    constexpr qint64 longestQuery = 512;
    constexpr int freshMs = 100;
    while (m_listener.hasPendingDatagrams()) {
        const QNetworkDatagram query = m_listener.receiveDatagram(longestQuery);
        if (!isQuery(query.data()))
            continue;
        emit contacted(query.senderAddress());
        if (m_answerFresh.hasExpired()) {
            m_answer = m_makeReply().datagram();
            m_answerFresh.setRemainingTime(freshMs);
        }
        QUdpSocket &socket = m_sender.isValid() ? m_sender : m_listener;
        socket.writeDatagram(m_answer, query.senderAddress(), quint16(query.senderPort()));
    }
}

} // namespace lan
