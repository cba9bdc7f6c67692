#pragma once

#include "core/json/Json.h"
#include "core/wire/lan/LanHandler.h"
#include "tests/core/support/Completed.h"

namespace lan::test {

/// A client of the main protocol, without a socket.
class LocalClient final : private SocketIoPeer
{
public:
    LocalClient(TableRegistry &registry, const QString &name)
        : account{name.toLower(), name},
          m_handler(*this, account, registry, TableRegistry::Listing::All)
    {
    }

    /// Returns the ack.
    QJsonObject ask(const QString &event, const QJsonValue &payload = {})
    {
        const auto answer = std::make_shared<std::optional<QJsonObject>>();
        m_handler.handle(event, {payload},
                         [answer](const QByteArray &ack) { *answer = *parseJsonObject(ack); });
        processEventsUntil([&] { return answer->has_value(); });
        return **answer;
    }
    bool hasHeard(const QByteArray &text) const { return heard.contains(text); }

    const Account account;
    QByteArray heard;

private:
    void send(std::string_view event, const QByteArray &json) override
    {
        heard += QByteArray(event.data(), qsizetype(event.size())) + json;
    }
    void closeConnection() override {}

    LanHandler m_handler;
};

} // namespace lan::test
