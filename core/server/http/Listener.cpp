#include "core/server/http/Listener.h"

#include "core/net/TlsIdentity.h"
#include "core/server/Limits.h"

#include <QNetworkProxy>
#include <QSocketNotifier>
#include <QSslSocket>
#include <QTimer>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <sys/socket.h>
#endif

namespace lan {
namespace {

/// A connection until its first byte has come and, if that opens TLS, its handshake has ended.
/// Destroying it closes the connection.
class Handshake : public QObject
{
public:
    using Done = std::function<void(QTcpSocket *)>;

    Handshake(qintptr descriptor, const QSslConfiguration &tls, Done done, QObject *parent)
        : QObject(parent),
          m_tls(tls),
          m_done(std::move(done)),
          m_notifier(descriptor, QSocketNotifier::Read)
    {
        connect(&m_notifier, &QSocketNotifier::activated, this, &Handshake::readFirstByte);
        QTimer::singleShot(limits::requestMs, this, &QObject::deleteLater);
    }

    ~Handshake() override
    {
        if (m_notifier.isEnabled()) {
            QTcpSocket closing;
            adoptDescriptor(&closing);
        }
    }

private:
    void adoptDescriptor(QTcpSocket *socket)
    {
        m_notifier.setEnabled(false);
        socket->setSocketDescriptor(m_notifier.socket());
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    }

    void readFirstByte()
    {
        // Qt can only peek at what it has read, and a QTcpSocket cannot turn into a QSslSocket.
        constexpr char tlsHandshakeRecord = 0x16;
        char first = 0;
        const auto count = recv(m_notifier.socket(), &first, 1, MSG_PEEK);
#ifdef Q_OS_WIN
        // Windows may announce data that is not there.
        if (count < 0 && WSAGetLastError() == WSAEWOULDBLOCK)
            return;
#endif
        if (count != 1 || first != tlsHandshakeRecord) {
            auto *socket = new QTcpSocket(this);
            adoptDescriptor(socket);
            return finish(socket);
        }
        auto *socket = new QSslSocket(this);
        adoptDescriptor(socket);
        socket->setSslConfiguration(m_tls);
        socket->setReadBufferSize(limits::messageBytes);
        connect(socket, &QSslSocket::encrypted, this, [this, socket] { finish(socket); });
        connect(socket, &QSslSocket::errorOccurred, this, &QObject::deleteLater);
        socket->startServerEncryption();
    }

    void finish(QTcpSocket *socket)
    {
        socket->disconnect(this);
        m_done(socket);
        deleteLater();
    }

    QSslConfiguration m_tls;
    Done m_done;
    QSocketNotifier m_notifier; ///< Enabled until a socket owns the descriptor.
};

} // namespace

Listener::Listener(const QSslConfiguration &tls) : m_tls(tls)
{
    // A client's certificate is optional, and vouched for by nobody: only its key matters.
    m_tls.setPeerVerifyMode(QSslSocket::QueryPeer);
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(limits::connections);
    // Qt stops accepting for good after one failure, such as running out of file descriptors.
    connect(this, &QTcpServer::acceptError, this, [this] {
        constexpr int pauseMs = 250;
        QTimer::singleShot(pauseMs, this, &QTcpServer::resumeAccepting);
    });
}

Listener::~Listener()
{
    // Their destructors update a member.
    qDeleteAll(findChildren<QObject *>("handshake", Qt::FindDirectChildrenOnly));
}

void Listener::incomingConnection(qintptr descriptor)
{
    // A child of the socket holds its place, because QWebSocket disconnects the socket's own
    // signals.
    auto *place = m_placesTaken < limits::connections ? new QObject : nullptr;
    const auto done = [this, place](QTcpSocket *socket) {
        if (place)
            place->setParent(socket);
        emit accepted(socket, place != nullptr);
    };
    auto *handshake = new Handshake(descriptor, m_tls, done, this);
    handshake->setObjectName("handshake");
    if (!place)
        return;
    ++m_placesTaken;
    place->setParent(handshake);
    connect(place, &QObject::destroyed, this, [this] {
        --m_placesTaken;
        emit placeFreed();
    });
}

QString clientKeyOf(const QTcpSocket *socket)
{
    const auto *secure = qobject_cast<const QSslSocket *>(socket);
    return secure ? keyOf(secure->peerCertificate()) : QString();
}

} // namespace lan
