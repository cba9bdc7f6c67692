#include "app/desktop/InvitationRelay.h"

#include "core/net/Crypto.h"

#include <QDir>
#include <QLocalSocket>

namespace lan {
namespace {

constexpr qint64 longestRelayedLine = 4096;

/// A digest, because the path of a socket may have only about 100 bytes.
QString relayNameOf(const QString &dataFolder)
{
    const QByteArray digest = sha256(QDir(dataFolder).canonicalPath().toUtf8());
    return "lan-games-" + QString::fromLatin1(digest.first(12).toHex());
}

} // namespace

InvitationRelay::InvitationRelay(const QString &dataFolder)
{
    const QString name = relayNameOf(dataFolder);
    // A crash leaves the socket behind.
    QLocalServer::removeServer(name);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &InvitationRelay::accept);
    // If this fails, a link opens a second window.
    m_server.listen(name);
}

bool InvitationRelay::send(const QString &dataFolder, const QString &link)
{
    constexpr int patienceMs = 2000;
    QLocalSocket socket;
    // Not write-only: on Windows, Qt may then take the pipe for closed.
    socket.connectToServer(relayNameOf(dataFolder));
    if (!socket.waitForConnected(patienceMs))
        return false;
    socket.write(link.simplified().toUtf8().left(longestRelayedLine - 1) + '\n');
    return socket.waitForBytesWritten(patienceMs);
}

void InvitationRelay::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        socket->setReadBufferSize(longestRelayedLine);
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (socket->canReadLine())
                emit received(QString::fromUtf8(socket->readLine()));
        });
    }
}

} // namespace lan
