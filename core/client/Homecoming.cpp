#include "core/client/Homecoming.h"

#include <QPointer>

namespace lan {

Homecoming::Homecoming(QString hostId, QString hostKey, const Endpoint &lastAddress,
                       Keyring keyring, QObject *parent)
    : QObject(parent),
      m_hostId(std::move(hostId)),
      m_hostKey(std::move(hostKey)),
      m_lastAddress(lastAddress),
      m_keyring(std::move(keyring))
{
    connect(&m_seeker, &Seeker::answered, this, [this](const FoundHost &host) {
        if (host.advert.id == m_hostId)
            knock(host.endpoint);
    });
    m_seeker.start();
    knock(lastAddress);
}

void Homecoming::knock(const Endpoint &endpoint)
{
    constexpr int mostAtOnce = 16;
    if (m_hasArrived || m_triedLately.size() >= mostAtOnce ||
        m_triedLately.contains(endpoint.toString()))
        return;
    m_triedLately << endpoint.toString();
    const HostLinkPtr link = HostLink::create(endpoint, m_keyring, m_hostKey);
    link->meet(this, [this, link](const Result<> &met) {
        if (!met || link->hostId() != m_hostId)
            return conclude(*link, met ? Error{"another-host", {}} : met);
        checkHostKey(*link, KeyChange::Refused,
                     [this, link, alive = QPointer(this)](const Result<QString> &name) {
                         if (alive)
                             conclude(*link, name ? Result<>() : name.error());
                     });
    });
}

void Homecoming::conclude(const HostLink &link, const Result<> &outcome)
{
    if (m_hasArrived)
        return;
    if (outcome) {
        m_hasArrived = true;
        m_seeker.stop();
        emit found(link.endpoint(), link.hostKey());
        return;
    }
    constexpr int pauseMs = 2000;
    QTimer::singleShot(pauseMs, this, [this, endpoint = link.endpoint()] {
        m_triedLately.remove(endpoint.toString());
        if (endpoint == m_lastAddress)
            knock(endpoint);
    });
    const QString &code = outcome.error().code;
    if ((code == wrongHostKey().code || code == u"host-outdated") && !m_toldCauses.contains(code)) {
        m_toldCauses << code;
        emit refused(outcome.error());
    }
}

} // namespace lan
