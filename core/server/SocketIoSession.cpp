#include "core/server/SocketIoSession.h"

#include "core/match/Json.h"
#include "core/server/Limits.h"
#include "core/store/SqlConnection.h"

namespace lan {

SocketIoSession::SocketIoSession(const QString &id, const QUrlQuery &query, QString clientKey,
                                 Greeter greeter, ConnectionLimits allowed, QObject *parent)
    : EngineSession(id, query.queryItemValue("transport") == u"polling", allowed.backlogs, parent),
      m_query(query),
      m_clientKey(std::move(clientKey)),
      m_greeter(std::move(greeter)),
      m_rateLimit(allowed.messagesPerSecond)
{
    connect(this, &EngineSession::messageReceived, this, &SocketIoSession::read);
    connect(this, &EngineSession::limitBroken, this, [this](const Error &error) { refuse(error); });
    connect(&m_handshakeTimer, &QTimer::timeout, this, &EngineSession::closeSoon);
    m_handshakeTimer.setSingleShot(true);
    m_handshakeTimer.start(limits::requestMs);
}

void SocketIoSession::send(std::string_view event, const QByteArray &json)
{
    EngineSession::send(Packet::event(event, json).bytes());
}

void SocketIoSession::hangUp()
{
    EngineSession::send(Packet{Packet::Type::Disconnect}.bytes());
    closeSoon();
}

void SocketIoSession::read(const QByteArray &message)
{
    const Speaking speaking(m_language);
    if (m_rateLimit.isIgnored())
        return;
    const auto packet = Packet::parse(message);
    const auto ackId = packet && packet->type == Packet::Type::Event ? packet->ackId : std::nullopt;
    const Ack ack = [this, ackId](const QByteArray &json) {
        if (ackId)
            EngineSession::send(Packet{Packet::Type::Ack, {}, ackId, '[' + json + ']'}.bytes());
    };

    if (const auto admitted = m_rateLimit.admit(); !admitted) {
        if (m_rateLimit.isIgnored())
            hangUp();
        return refuse(admitted.error(), ack);
    }
    if (!packet)
        return refuse(packet.error());
    if (packet->type == Packet::Type::Connect)
        return greet(*packet);
    if (!packet->space.isEmpty())
        return;
    if (packet->type == Packet::Type::Disconnect) {
        m_conversation.reset();
        m_handshakeTimer.start();
    } else if (packet->type == Packet::Type::Event) {
        if (const auto delivered = deliver(*packet, ack); !delivered)
            refuse(delivered.error(), ack);
    }
}

void SocketIoSession::greet(const Packet &packet)
{
    const auto auth = packet.json.isEmpty() ? QJsonObject() : parseJsonObject(packet.json);
    if (!packet.space.isEmpty() || !auth) {
        const QJsonObject refusal{{"message", auth ? "Invalid namespace" : auth.error().message}};
        return EngineSession::send(
            Packet{Packet::Type::ConnectError, packet.space, {}, compactJson(refusal)}.bytes());
    }
    m_conversation.reset();
    m_handshakeTimer.stop();
    EngineSession::send(
        Packet{Packet::Type::Connect, {}, {}, compactJson(QJsonObject{{"sid", newUuid()}})}
            .bytes());
    m_conversation = m_greeter(*this, m_query, *auth);
}

Result<> SocketIoSession::deliver(const Packet &packet, const Ack &ack)
{
    const auto json = parseJson(packet.json);
    if (!json)
        return json.error();
    QJsonArray arguments = json->toArray();
    if (!arguments.at(0).isString())
        return Error{"bad-packet", tr("An event is an array that starts with its name.")};
    const QString event = arguments.takeAt(0).toString();
    if (m_conversation)
        m_conversation->handle(event, arguments, ack);
    return {};
}

void SocketIoSession::refuse(const Error &error, const Ack &ack)
{
    if (m_conversation)
        m_conversation->refuse(error, ack);
}

} // namespace lan
