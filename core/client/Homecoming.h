#pragma once

#include "core/client/HostLink.h"
#include "core/net/Seeker.h"

namespace lan {

/// Looks for one host by its id, at its last address and on the LAN, until it answers.
class Homecoming : public QObject
{
    Q_OBJECT

public:
    Homecoming(QString hostId, const Endpoint &lastAddress, const Keyring &keyring,
               QObject *parent);

signals:
    /// Only once.
    void found(const lan::Endpoint &endpoint);

private:
    void knock();
    void arrive(const Endpoint &endpoint);

    QString m_hostId;
    HostLinkPtr m_link;
    Seeker m_seeker;
    bool m_hasArrived = false;
};

} // namespace lan
