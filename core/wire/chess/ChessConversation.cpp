#include "core/wire/chess/ChessConversation.h"

#include "core/games/chess/Module.h"
#include "core/rules/Overloaded.h"
#include "core/wire/Http.h"
#include "core/wire/UnknownEvent.h"

#include <QScopedValueRollback>

namespace lan::chess {
namespace {

constexpr auto celebration = "dame-dameyu";

const char *reasonFor(Ending ending)
{
    switch (ending) {
    case Ending::Checkmate:
        return "checkmate";
    case Ending::Resignation:
        return "resignation";
    case Ending::Stalemate:
        return "stalemate";
    case Ending::Repetition:
        return "threefold-repetition";
    case Ending::FiftyMoves:
    case Ending::InsufficientMaterial:
    case Ending::Agreement:
        return "draw";
    case Ending::Abandonment:
        return "player-disconnected";
    case Ending::Timeout:
    case Ending::TimeoutWithoutMaterial:
        return "other";
    }
    Q_UNREACHABLE();
}

QByteArray gameOverJson(const GameOver &over)
{
    return encodeObject([&](Encoder &out) {
        out("reason", reasonFor(over.ending));
        if (over.ending == Ending::Checkmate || over.ending == Ending::Resignation) {
            const Color winner = colorOf(over.outcome.winners.at(0));
            out("winner", winner);
            out("loser", other(winner));
        }
    });
}

/// The protocol's events that are actions without a payload.
std::optional<Action> plainActionFor(const QString &event)
{
    if (event == u"resign")
        return Resign{};
    if (event == u"offer-draw")
        return OfferDraw{};
    if (event == u"accept-draw")
        return AcceptDraw{};
    if (event == u"decline-draw")
        return DeclineDraw{};
    return std::nullopt;
}

} // namespace

void sendRefusal(Peer &peer, const Error &error) { peer.send("refused", errorJson(error)); }

ChessConversation::ChessConversation(Peer &peer, Rooms &rooms, TablePtr table, Account guest)
    : m_peer(peer), m_rooms(rooms), m_table(std::move(table)), m_guest(std::move(guest))
{
}

ChessConversation::~ChessConversation()
{
    if (const TablePtr table = std::exchange(m_table, nullptr)) {
        table->leave(*this);
        m_rooms.depart(*table, m_guest);
    }
}

void ChessConversation::handle(const QString &event, const QJsonArray &arguments, const Ack &ack)
{
    if (!m_table)
        return;
    if (event == u"make-move") {
        makeMove(arguments.at(0));
    } else if (const auto action = plainActionFor(event)) {
        submit(*parseJsonObject(encodeAction(*action, nullptr)));
    } else if (event == u"message-sent") {
        if (const auto said = say(arguments.at(0)); !said)
            return refuse(said.error(), ack);
    } else if (event == QLatin1String(celebration)) {
        m_table->emote(*this, celebration);
    } else if (event != u"ping-server") {
        return refuse(unknownEvent(event), ack);
    }
    ack({});
}

void ChessConversation::refuse(const Error &error, const Ack &ack)
{
    sendRefusal(m_peer, error);
    ack(errorJson(error));
}

void ChessConversation::makeMove(const QJsonValue &payload)
{
    QJsonObject action = payload.isString() ? QJsonObject{{"san", payload}} : payload.toObject();
    action["action"] = QString::fromUtf8(tagOf<MakeMove>());
    // Clients send a promotion with every move. Where one is needed, a bad one counts as missing.
    if (!decode<Kind>(action.value("promotion")))
        action.remove("promotion");

    const QScopedValueRollback echo(m_rooms.moveUnderWay, std::optional(payload));
    if (submit(action))
        return;
    SeededChance unused(0);
    const auto match = m_table->guarded([&]() -> Result<MatchPtr> {
        return m_table->match() ? m_table->match() : m_table->rules().ruleset->start(2, unused);
    });
    if (match)
        sendVerdict(false, stateOf(**match).position);
}

bool ChessConversation::submit(const QJsonObject &action)
{
    const auto step = m_table->act(*this, action, {});
    if (!step && step.error().kind == Error::Kind::Unavailable)
        sendRefusal(m_peer, step.error());
    return bool(step);
}

Result<> ChessConversation::say(const QJsonValue &text)
{
    if (!text.isString())
        return Error{"bad-field", tr("A message must be a string.")};
    const QScopedValueRollback speaking(m_isSpeaking, true);
    return m_table->chat(*this, text.toString());
}

void ChessConversation::changed(const TableMoment &moment, const Change &change, Viewer viewer)
{
    if (std::ranges::count(change.notices, Notice::Kind::TableFailed, &Notice::kind) > 0)
        sendRefusal(m_peer, ruleFault());
    if (!change.isStep || !viewer.seat)
        return;
    const State &state = stateOf(*moment.match);
    if (std::ranges::count(change.notices, Notice::Kind::GameStarted, &Notice::kind) > 0) {
        m_peer.send("game-started", encodeObject([&](Encoder &out) {
                        out("pieces", colorOf(*viewer.seat));
                        out("playersTurn", viewer.is(state.turn.current));
                        out("initialPosition", fenOf(state.position));
                    }));
    }
    for (const Event &event : eventsOf(*moment.match))
        tell(event, state, *viewer.seat);
}

void ChessConversation::tell(const Event &event, const State &state, Seat seat)
{
    dispatch(
        event,
        [&](const MoveMade &made) {
            if (made.seat == seat)
                sendVerdict(true, state.position);
            else if (const auto &payload = m_rooms.moveUnderWay)
                m_peer.send("move-made", payload->isString() ? encode(payload->toString())
                                                             : encode(payload->toObject()));
            else
                m_peer.send("move-made", encode(made.move));
        },
        [&](const DrawOffered &offered) {
            if (offered.seat != seat)
                m_peer.send("draw-offered");
        },
        [&](const DrawDeclined &declined) {
            if (declined.seat != seat)
                m_peer.send("draw-declined");
        },
        [](const PlayerResigned &) {},
        [&](const GameOver &over) { m_peer.send("game-over", gameOverJson(over)); });
}

void ChessConversation::sendVerdict(bool valid, const Position &position)
{
    m_peer.send("move-valid", encodeObject([&](Encoder &out) {
                    out("valid", valid);
                    out("chess", fenOf(position));
                }));
}

void ChessConversation::chatted(const ChatLine &line)
{
    if (!m_isSpeaking)
        m_peer.send("message-received", encodeObject([&](Encoder &out) {
                        out("msg", line.text);
                        out("timestamp", line.timestamp);
                    }));
}

void ChessConversation::emoted(const QString &, const QString &emote)
{
    if (emote == QLatin1String(celebration))
        m_peer.send(celebration);
}

void ChessConversation::dismissed(const Error &reason)
{
    m_table.reset();
    sendRefusal(m_peer, reason);
    m_peer.hangUp();
}

} // namespace lan::chess
