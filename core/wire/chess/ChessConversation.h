#pragma once

#include "core/games/chess/Types.h"
#include "core/wire/chess/Rooms.h"

namespace lan::chess {

/// Our addition, for what the protocol itself has no answer to.
void sendRefusal(Peer &peer, const Error &error);

/// The chess protocol on one socket. It only translates: the table decides.
class ChessConversation final : public Conversation, public Watcher
{
    Q_DECLARE_TR_FUNCTIONS(ChessConversation)

public:
    ChessConversation(Peer &peer, Rooms &rooms, TablePtr table, Account guest);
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

    void makeMove(const QJsonValue &payload);
    /// Whether it was applied. What the rules refuse needs no words in this protocol.
    bool submit(const QJsonObject &action);
    Result<> say(const QJsonValue &text);
    void tell(const Event &event, const State &state, Seat seat);
    void sendVerdict(bool valid, const Position &position);

    Peer &m_peer;
    Rooms &m_rooms;
    TablePtr m_table;
    Account m_guest;
    bool m_isSpeaking = false;
};

} // namespace lan::chess
