#pragma once

#include "core/games/chess/Types.h"
#include "core/host/EventQueue.h"
#include "core/wire/chess/Rooms.h"

namespace lan::chess {

/// Our addition, for what the protocol itself has no answer to.
void sendRefusal(Peer &peer, const Error &error);

/// The chess protocol on one socket. It only translates: the table decides.
class ChessConversation final : public Watcher, public Conversation
{
    Q_DECLARE_TR_FUNCTIONS(ChessConversation)

public:
    /// Its events wait until it has a seat.
    ChessConversation(Peer &peer, Rooms &rooms, const QUrlQuery &query, Lobby::Listing reach);
    ~ChessConversation() override;
    Q_DISABLE_COPY_MOVE(ChessConversation)

    void handle(const QString &event, const QJsonArray &arguments, const Ack &ack) override;
    void refuse(const Error &error, const Ack &ack) override;

private:
    void welcomed(const TableMoment &, Viewer) override {}
    void changed(const TableMoment &moment, const Change &change, Viewer viewer) override;
    void chatted(const ChatLine &line) override;
    void emoted(const QString &username, const QString &emote) override;
    void warned(const TurnWarning &) override {}
    void saved(const QString &) override {}
    void dismissed(const Error &reason) override;

    /// `finish` is called once the event has been answered.
    void reply(const QString &event, const QJsonValue &payload, const Ack &ack,
               const OperationQueue::Finish &finish);
    void makeMove(const QJsonValue &payload, const std::function<void()> &then);
    /// `then` learns whether it was applied, unless the connection has gone. What the rules refuse
    /// needs no words in this protocol.
    void submit(const QJsonObject &action, const std::function<void(bool)> &then);
    Result<> say(const QJsonValue &text);
    void tell(const Event &event, const TableMoment &moment, Seat seat);
    void sendVerdict(bool valid, const Position &position);

    Peer &m_peer;
    Rooms &m_rooms;
    TablePtr m_table;
    /// The name is stored, so it is not translated.
    Account m_guest{newUuid(), "Guest"};
    EventQueue m_events;
    bool m_isSpeaking = false;
};

} // namespace lan::chess
