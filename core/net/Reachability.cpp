#include "core/net/Reachability.h"

#include "core/net/Interfaces.h"

namespace lan {

Reachability::Reachability(QList<QHostAddress> ownAddresses)
    : m_ownAddresses(std::move(ownAddresses))
{
}

void Reachability::noteContact(const QHostAddress &peer)
{
    if (m_isReached)
        return;
    // A computer hears its own broadcasts, whatever its firewall does.
    const QHostAddress plain = plainAddress(peer);
    m_isReached = !plain.isNull() && !plain.isLoopback() && !m_ownAddresses.contains(plain);
}

Reachability::Firewall Reachability::firewallOn(Platform platform, const QDir &root)
{
    if (platform != Platform::Linux)
        return platform == Platform::Windows ? Firewall::Windows : Firewall::MacOs;
    // Their own commands answer only to root.
    if (root.exists("run/firewalld"))
        return Firewall::Firewalld;
    QFile ufw(root.filePath("etc/ufw/ufw.conf"));
    return ufw.open(QIODevice::ReadOnly) && ufw.readAll().split('\n').contains("ENABLED=yes")
               ? Firewall::Ufw
               : Firewall::Unknown;
}

QString Reachability::likelyCause(Firewall firewall, quint16 port)
{
    const QString tcp = QString::number(port);
    const QString udp = QString::number(defaultPort);
    const QString withCommand =
        tr("The likely cause is the firewall %1. To let friends in, type in a terminal:\n%2");
    switch (firewall) {
    case Firewall::Windows:
        return tr(
            "The likely cause is Windows' firewall. In Windows' network settings, change this "
            "network from Public to Private, and allow LAN Games through the firewall.");
    case Firewall::MacOs:
        return tr("The likely cause is a missing permission. In System Settings, allow LAN Games "
                  "under Privacy & Security, Local Network, and under Network, Firewall.");
    case Firewall::Ufw:
        return withCommand.arg(
            "ufw", port == defaultPort
                       ? "sudo ufw allow " + tcp
                       : QString("sudo ufw allow %1/tcp && sudo ufw allow %2/udp").arg(tcp, udp));
    case Firewall::Firewalld:
        return withCommand.arg(
            "firewalld",
            QString("sudo firewall-cmd --add-port=%1/tcp --add-port=%2/udp").arg(tcp, udp));
    case Firewall::Unknown:
        break;
    }
    return tr("The likely cause is the network. Are you all on the same one? Guest Wi-Fi often "
              "keeps computers apart, and so can a VPN or a firewall.");
}

} // namespace lan
