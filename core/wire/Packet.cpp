#include "core/wire/Packet.h"

#include <QCoreApplication>

namespace lan {

Result<Packet> Packet::parse(const QByteArray &message)
{
    if (message.isEmpty() || message[0] < char(Type::Connect) ||
        message[0] > char(Type::ConnectError)) {
        return Error{
            "bad-packet",
            QCoreApplication::translate(
                "Packet", "That is not a Socket.IO text packet. Binary data is not used here.")};
    }
    Packet packet{Type(message[0])};
    qsizetype at = 1;
    if (message.size() > at && message[at] == '/') {
        const qsizetype comma = message.indexOf(',');
        const qsizetype end = comma < 0 ? message.size() : comma;
        packet.space = end - at > 1 ? message.sliced(at, end - at) : QByteArray();
        at = qMin(end + 1, message.size());
    }
    const qsizetype digitsStart = at;
    while (at < message.size() && message[at] >= '0' && message[at] <= '9')
        ++at;
    if (at > digitsStart) {
        bool fits = false;
        packet.ackId = message.sliced(digitsStart, at - digitsStart).toLongLong(&fits);
        if (!fits)
            return Error{"bad-packet",
                         QCoreApplication::translate("Packet", "The ack id is too large.")};
    }
    packet.json = message.sliced(at);
    return packet;
}

Packet Packet::event(std::string_view name, const QByteArray &argument, std::optional<qint64> ackId)
{
    QByteArray json;
    json.reserve(qsizetype(name.size()) + argument.size() + 5);
    json.append("[\"").append(name.data(), qsizetype(name.size())).append('"');
    if (!argument.isEmpty())
        json.append(',').append(argument);
    json.append(']');
    return {Type::Event, {}, ackId, std::move(json)};
}

QByteArray Packet::bytes() const
{
    QByteArray text;
    text.reserve(json.size() + 24);
    text.append(engineio::message).append(char(type));
    if (!space.isEmpty())
        text.append(space).append(',');
    if (ackId)
        text.append(QByteArray::number(*ackId));
    return text.append(json);
}

} // namespace lan
