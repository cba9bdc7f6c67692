#include "core/server/Backlog.h"

#include "core/server/Limits.h"

#include <QSslSocket>

#include <algorithm>

namespace lan {
namespace {

qint64 unsentBytesOf(const QTcpSocket *socket)
{
    const auto *secure = qobject_cast<const QSslSocket *>(socket);
    const qint64 encrypted = secure ? secure->encryptedBytesToWrite() : 0;
    return socket ? socket->bytesToWrite() + encrypted : 0;
}

} // namespace

void BacklogPool::enforceLimit()
{
    if (m_bytes <= limits::allBacklogsBytes)
        return;
    for (Backlog *backlog : m_backlogs)
        backlog->measure();
    // Size alone would pick a download that is going well, and age alone a reader that is a few
    // bytes behind.
    const auto lag = [](const Backlog *backlog) {
        return backlog->m_countedBytes * (backlog->m_sinceEmpty.elapsed() + 1);
    };
    while (m_bytes > limits::allBacklogsBytes)
        (*std::ranges::max_element(m_backlogs, {}, lag))->overflow();
}

Backlog::Backlog(BacklogPool &pool) : m_pool(pool)
{
    m_sinceEmpty.start();
    m_pool.m_backlogs.push_back(this);
}

Backlog::~Backlog()
{
    setCounted(0);
    std::erase(m_pool.m_backlogs, this);
}

void Backlog::setSocket(QTcpSocket *socket)
{
    if (m_socket)
        m_socket->disconnect(this);
    m_socket = socket;
    // Qt answers a WebSocket's pings by itself, without asking admit().
    if (socket)
        connect(socket, &QTcpSocket::readyRead, this, [this] { admit(0); });
}

bool Backlog::admit(qint64 bytes)
{
    const qint64 unsent = measure();
    if (unsent > limits::backlogBytes)
        overflow();
    if (m_hasOverflowed)
        return false;
    setCounted(unsent + bytes);
    m_pool.enforceLimit();
    // The write has not happened yet, so the pool may have measured without it.
    if (!m_hasOverflowed)
        setCounted(unsent + bytes);
    return !m_hasOverflowed;
}

qint64 Backlog::measure()
{
    const qint64 unsent = m_hasOverflowed ? 0 : m_queuedBytes + unsentBytesOf(m_socket);
    if (unsent == 0)
        m_sinceEmpty.start();
    setCounted(unsent);
    return unsent;
}

void Backlog::setCounted(qint64 bytes)
{
    // One file may be larger than all backlogs together, and must still get out.
    const qint64 counted = std::min<qint64>(bytes, limits::backlogBytes);
    m_pool.m_bytes += counted - std::exchange(m_countedBytes, counted);
}

void Backlog::overflow()
{
    m_hasOverflowed = true;
    setCounted(0);
    emit overflowed();
}

} // namespace lan
