// The limit for the host's round trip: a QWebSocketServer that only sends ready-made messages.
//
// A binary message is a script in JSON, `[[[CLIENT, TEXT], ...], ...]`, and is answered with
// "ready". Each text message then has the script's next step sent. Clients are numbered as they
// connect. With a file as its argument, it first appends the message to that and syncs it.

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTextStream>
#include <QWebSocket>
#include <QWebSocketServer>

#include <vector>

#include <unistd.h>

namespace {

class Prompter : public QObject
{
public:
    bool logTo(const QString &path)
    {
        m_log.setFileName(path);
        return m_log.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    }

    void add(QWebSocket *client)
    {
        m_clients << client;
        connect(client, &QWebSocket::textMessageReceived, this, &Prompter::sendStep);
        connect(client, &QWebSocket::binaryMessageReceived, this,
                [this, client](const QByteArray &script) {
                    load(QJsonDocument::fromJson(script).array());
                    client->sendTextMessage("ready");
                });
    }

private:
    struct Message {
        QWebSocket *client = nullptr;
        QString text;
    };

    void load(const QJsonArray &script)
    {
        m_steps.clear();
        m_next = 0;
        for (const QJsonValue step : script) {
            QList<Message> &messages = m_steps.emplace_back();
            for (const QJsonValue message : step.toArray())
                if (QWebSocket *client = m_clients.value(message[0].toInt()))
                    messages.append({client, message[1].toString()});
        }
    }

    void sendStep(const QString &received)
    {
        if (m_log.isOpen() && (m_log.write(received.toUtf8()) < 0 || fsync(m_log.handle()) != 0))
            qFatal("The log cannot be written.");
        if (m_next < m_steps.size())
            for (const Message &message : m_steps[m_next++])
                message.client->sendTextMessage(message.text);
    }

    QFile m_log;
    QList<QWebSocket *> m_clients;
    std::vector<QList<Message>> m_steps;
    std::size_t m_next = 0;
};

} // namespace

int main(int argc, char **argv)
{
    // The same event loop as the host's.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
    Prompter prompter;
    if (argc > 1 && !prompter.logTo(QCoreApplication::arguments().at(1)))
        return 1;
    QObject::connect(&server, &QWebSocketServer::newConnection, &prompter, [&] {
        while (QWebSocket *client = server.nextPendingConnection())
            prompter.add(client);
    });

    // A listener of its own, so that it sends without Nagle's delay, as the host does.
    QTcpServer listener;
    QObject::connect(&listener, &QTcpServer::newConnection, &server, [&] {
        while (QTcpSocket *socket = listener.nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            server.handleConnection(socket);
        }
    });
    if (!listener.listen(QHostAddress::LocalHost))
        return 1;
    QTextStream(stdout) << listener.serverPort() << Qt::endl;
    return QCoreApplication::exec();
}
