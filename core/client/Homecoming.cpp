#include "core/client/Homecoming.h"

namespace lan {

Homecoming::Homecoming(QString hostId, const Endpoint &lastAddress, const Keyring &keyring,
                       QObject *parent)
    : QObject(parent), m_hostId(std::move(hostId)), m_link(HostLink::create(lastAddress, keyring))
{
    connect(&m_seeker, &Seeker::changed, this, [this] {
        for (const FoundHost &host : m_seeker.hosts())
            if (host.advert.id == m_hostId)
                arrive(host.endpoint);
    });
    m_seeker.start();
    knock();
}

void Homecoming::knock()
{
    // Even a refusal names the host.
    m_link->get("/api/auth/me", this, [this](const auto &) {
        constexpr int pauseMs = 3000;
        if (m_link->hostId() == m_hostId)
            arrive(m_link->endpoint());
        else
            QTimer::singleShot(pauseMs, this, &Homecoming::knock);
    });
}

void Homecoming::arrive(const Endpoint &endpoint)
{
    if (!std::exchange(m_hasArrived, true))
        emit found(endpoint);
}

} // namespace lan
