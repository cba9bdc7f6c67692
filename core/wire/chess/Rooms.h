#pragma once

#include "core/host/Lobby.h"
#include "core/store/GuestStore.h"
#include "core/wire/Socket.h"

#include <QCoreApplication>
#include <QUrlQuery>

namespace lan::chess {

/// Whether a Socket.IO handshake asks for the chess protocol.
bool asksForRoom(const QUrlQuery &query);

/// Seats the clients of the chess protocol. A room is a table whose id is the `roomId`.
class Rooms
{
    Q_DECLARE_TR_FUNCTIONS(ChessRooms)

public:
    /// Gives up the seats of the clients that were there when the host last stopped.
    Rooms(Lobby &lobby, Database &database);

    /// If there is no seat for it, it tells the peer, hangs up and returns null.
    std::unique_ptr<Conversation> greet(Peer &peer, const QUrlQuery &query,
                                        Lobby::Listing reach = Lobby::Listing::All);
    /// A client has no way back: before the start this frees its seat, and after it ends the game.
    void depart(Table &table, const Account &guest);

    /// The payload of the `make-move` that is being applied, which the opponent gets as it came.
    std::optional<QJsonValue> moveUnderWay;

private:
    Result<std::unique_ptr<Conversation>> admit(Peer &peer, const QUrlQuery &query,
                                                Lobby::Listing reach);
    Result<TablePtr> tableFor(const QUrlQuery &query, Lobby::Listing reach);

    Lobby &m_lobby;
    GuestStore m_guests;
};

} // namespace lan::chess
