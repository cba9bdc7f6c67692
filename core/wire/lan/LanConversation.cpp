#include "core/wire/lan/LanConversation.h"

#include "core/match/Decoder.h"
#include "core/match/Encoder.h"
#include "core/match/UserText.h"
#include "core/wire/Http.h"
#include "core/wire/UnknownEvent.h"

#include <QDateTime>

namespace lan {
namespace {

constexpr int longestActionId = 64;
constexpr int longestEmote = 32;

QByteArray messageJson(const Error &error)
{
    return encodeObject([&](Encoder &out) {
        out("message", error.message);
        out("code", error.code);
    });
}

Result<QString> textField(const QJsonValue &payload, std::string_view key)
{
    QString text;
    if (const auto read = decodeObject(payload, [&](Decoder &in) { in(key, text); }); !read)
        return read.error();
    return text;
}

} // namespace

std::unique_ptr<Conversation> LanConversation::begin(Peer &peer, const QJsonObject &auth,
                                                     Accounts &accounts, Lobby &lobby,
                                                     Lobby::Listing reach)
{
    const auto account = accounts.authenticate(auth["token"].toString());
    if (account)
        return std::make_unique<LanConversation>(peer, *account, lobby, reach);
    peer.send("auth:error", messageJson(account.error()));
    peer.hangUp();
    return nullptr;
}

LanConversation::LanConversation(Peer &peer, Account account, Lobby &lobby, Lobby::Listing reach)
    : m_peer(peer), m_account(std::move(account)), m_lobby(lobby), m_reach(reach)
{
    connect(&lobby, &Lobby::changed, this, [this] { m_peer.send("lobby:update"); });
}

LanConversation::~LanConversation() { leaveTable(); }

void LanConversation::handle(const QString &event, const QJsonArray &arguments, const Ack &ack)
{
    const auto answer = reply(event, arguments.at(0));
    if (!answer)
        return refuse(answer.error(), ack);
    ack(encodeObject([&](Encoder &out) {
        out("success", true);
        out.sparse("seq", answer->seq);
        out.sparse("state", answer->state);
    }));
}

void LanConversation::refuse(const Error &error, const Ack &ack)
{
    m_peer.send("game:error", messageJson(error));
    ack(errorJson(error));
}

Result<LanConversation::Reply> LanConversation::reply(const QString &event,
                                                      const QJsonValue &payload)
{
    if (event == u"join_game")
        return goTo(payload, &Table::enter);
    if (event == u"spectate")
        return goTo(payload, &Table::spectate);
    if (event == u"lobby:join") {
        auto answer = goTo(payload, &Table::enter);
        if (!answer)
            return answer;
        return m_table->guarded([&]() -> Result<Reply> {
            return Reply{
                .state = RawJson{encodeState(m_table->moment(), m_table->viewerOf(m_account.id))}};
        });
    }
    if (event == u"leave_game" || event == u"unspectate") {
        leaveTable();
        return Reply{};
    }

    static const QStringList tableEvents{"game:action", "game:start", "game:save", "chat:message",
                                         "emote"};
    if (!tableEvents.contains(event))
        return unknownEvent(event);
    const TablePtr table = m_table;
    if (!table)
        return Error{"not-in-a-game", tr("You are not in a game. Send join_game first.")};
    return replyAtTable(*table, event, payload);
}

Result<LanConversation::Reply> LanConversation::replyAtTable(Table &table, const QString &event,
                                                             const QJsonValue &payload)
{
    const auto plain = [](const Result<> &outcome) {
        return outcome ? Result<Reply>(Reply{}) : outcome.error();
    };
    if (event == u"game:action")
        return act(table, payload);
    if (event == u"game:start")
        return plain(table.start(m_account));
    if (event == u"game:save")
        return plain(table.pause(m_account));

    const bool isChat = event == u"chat:message";
    const auto text = textField(payload, isChat ? "text" : "name");
    if (!text)
        return text.error();
    if (isChat)
        return plain(table.chat(*this, *text));
    table.emote(*this, cutTo(*text, longestEmote));
    return Reply{};
}

Result<LanConversation::Reply> LanConversation::goTo(const QJsonValue &gameId, Entrance entrance)
{
    if (!gameId.isString())
        return Error{"bad-field", tr("The game's id must be a string.")};
    const auto table = m_lobby.findFor(m_account.id, gameId.toString(), m_reach);
    if (!table)
        return table.error();
    // The old table is left only once the new one has said yes.
    if (const auto entered = ((**table).*entrance)(*this, m_account); !entered)
        return entered.error();
    if (m_table != *table)
        leaveTable();
    m_table = *table;
    return Reply{};
}

Result<LanConversation::Reply> LanConversation::act(Table &table, const QJsonValue &payload)
{
    if (!payload.isObject())
        return Error{"bad-field", tr("An action is an object with an \"action\" field.")};
    const QJsonValue id = payload[QLatin1String("id")];
    const QString actionId = id.isDouble() ? id.toVariant().toString() : id.toString();
    if (!(id.isUndefined() || id.isNull() || id.isDouble() || id.isString()) ||
        actionId.size() > longestActionId)
        return Error{"bad-field", tr("\"id\" must be a number, or a string of up to %1 characters.")
                                      .arg(longestActionId)};

    const auto seq = table.act(*this, payload.toObject(), actionId);
    if (!seq)
        return seq.error();
    return Reply{.seq = *seq};
}

void LanConversation::leaveTable()
{
    if (const TablePtr table = std::exchange(m_table, nullptr))
        table->leave(*this);
}

void LanConversation::welcomed(const TableMoment &moment, Viewer viewer)
{
    m_peer.send("game:state", encodeObject([&](Encoder &out) {
                    out("state", RawJson{encodeState(moment, viewer)});
                }));
}

void LanConversation::changed(const TableMoment &moment, const Change &change, Viewer viewer)
{
    m_peer.send("game:update", encodeUpdate(moment, change, viewer));
    if (change.isStep)
        for (const Aside &aside : moment.match->asides(viewer, moment.table.players))
            m_peer.send(aside.name, aside.json);
    for (const Notice &notice : change.notices) {
        if (notice.kind == Notice::Kind::SpectatorJoined) {
            m_peer.send("spectator:joined", encodeObject([&](Encoder &out) {
                            out("username", notice.username);
                            out("joinedAt", change.timestamp);
                        }));
        }
    }
}

void LanConversation::chatted(const ChatLine &line)
{
    m_peer.send("chat:message", encodeObject([&](Encoder &out) {
                    out("username", line.username);
                    out("text", line.text);
                    out("timestamp", line.timestamp);
                    out("senderRole", line.fromSpectator ? "spectator" : "player");
                }));
}

void LanConversation::emoted(const QString &username, const QString &emote)
{
    m_peer.send("emote", encodeObject([&](Encoder &out) {
                    out("username", username);
                    out("name", emote);
                }));
}

void LanConversation::warned(const TurnWarning &warning)
{
    m_peer.send("game:turn_warning", encodeObject([&](Encoder &out) {
                    out("username", warning.username);
                    out("deadlineTimestamp", warning.deadline);
                    // A guest's clock may differ from the host's.
                    out("secondsRemaining",
                        double(warning.deadline - QDateTime::currentMSecsSinceEpoch()) / 1000);
                }));
}

void LanConversation::saved(const QString &savedBy)
{
    m_peer.send("game:saved", encodeObject([&](Encoder &out) { out("savedBy", savedBy); }));
}

void LanConversation::dismissed(const Error &reason)
{
    m_table.reset();
    m_peer.send("game:closed", messageJson(reason));
}

} // namespace lan
