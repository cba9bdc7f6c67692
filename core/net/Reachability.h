#pragma once

#include "core/base/Platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QHostAddress>

namespace lan {

/// Whether anything from another computer has arrived at a host. A friend's Home screen asks for
/// hosts twice a second, so silence means that no friend is there, or that something is in the way.
class Reachability
{
    Q_DECLARE_TR_FUNCTIONS(Reachability)

public:
    enum class Firewall { Unknown, Ufw, Firewalld, Windows, MacOs };

    explicit Reachability(QList<QHostAddress> ownAddresses = {});

    void noteContact(const QHostAddress &peer);
    bool isReached() const { return m_isReached; }

    /// `root` is that of the file system.
    static Firewall firewallOn(Platform platform, const QDir &root = QDir::root());
    /// What is likely to keep friends from the game on this TCP port, and what to do about it.
    static QString likelyCause(Firewall firewall, quint16 port);

private:
    QList<QHostAddress> m_ownAddresses;
    bool m_isReached = false;
};

} // namespace lan
