#include "core/net/Interfaces.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace lan {

bool isLoopbackOnly()
{
    const QByteArray value = qgetenv("LAN_GAMES_LOOPBACK");
    return !value.isEmpty() && value != "0";
}

QHostAddress plainAddress(const QHostAddress &address)
{
    const bool isMapped = address.protocol() == QAbstractSocket::IPv6Protocol &&
                          address.isInSubnet(QHostAddress("::ffff:0:0"), 96);
    return isMapped ? QHostAddress(address.toIPv4Address()) : address;
}

bool isLocalAddress(const QHostAddress &address)
{
    const QHostAddress plain = plainAddress(address);
    for (const char *range : {"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"})
        if (plain.isInSubnet(QHostAddress::parseSubnet(range)))
            return true;
    return plain.isLoopback() || plain.isLinkLocal();
}

QHostAddress InterfaceAddress::broadcast() const
{
    const quint32 hostBits = prefixLength >= 32 ? 0 : 0xffffffffU >> quint32(qMax(0, prefixLength));
    return QHostAddress(address.toIPv4Address() | hostBits);
}

QList<InterfaceAddress> interfaceAddresses()
{
    QList<InterfaceAddress> found;
    if (isLoopbackOnly())
        return found;
    for (const QNetworkInterface &adapter : QNetworkInterface::allInterfaces()) {
        const auto flags = adapter.flags();
        // A bridge with nothing on it is up, but not running.
        if (!flags.testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) ||
            flags.testFlag(QNetworkInterface::IsLoopBack))
            continue;
        const bool isTunnel = flags.testFlag(QNetworkInterface::IsPointToPoint) ||
                              !flags.testFlag(QNetworkInterface::CanBroadcast);
        for (const QNetworkAddressEntry &entry : adapter.addressEntries())
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                found.append(
                    {adapter.humanReadableName(), entry.ip(), entry.prefixLength(), isTunnel});
    }
    return found;
}

QHostAddress addressToShow(const QList<InterfaceAddress> &candidates)
{
    static const QRegularExpression vpnName("^(tun|tap|utun|wg|zt|tailscale|ppp)|vpn",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bridgeName(
        "^(docker|br-|virbr|lxc|lxd|podman|cni|veth|vmnet|vbox|vmware|virtualbox|bridge)",
        QRegularExpression::CaseInsensitiveOption);
    QHostAddress best = QHostAddress::LocalHost;
    int bestRank = -1;
    for (const InterfaceAddress &candidate : candidates) {
        if (candidate.isTunnel || candidate.interfaceName.contains(vpnName))
            continue;
        const int rank = (candidate.interfaceName.contains(bridgeName) ? 0 : 4) +
                         (candidate.address.isLinkLocal() ? 0 : 2) +
                         (isLocalAddress(candidate.address) ? 1 : 0);
        if (rank > bestRank) {
            best = candidate.address;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace lan
