#include "core/wire/chess/Rooms.h"

#include "core/games/chess/Module.h"
#include "core/wire/chess/ChessConversation.h"

#include <QUuid>

namespace lan::chess {
namespace {

void warnIfFailed(const auto &outcome)
{
    if (!outcome)
        qWarning("%s", qUtf8Printable(outcome.error().message));
}

} // namespace

bool asksForRoom(const QUrlQuery &query) { return query.hasQueryItem("roomId"); }

Rooms::Rooms(Lobby &lobby, Database &database) : m_lobby(lobby), m_guests(database)
{
    const auto tables = m_lobby.unfinished({}, Lobby::Listing::All);
    for (const TableSummary &summary : tables ? *tables : std::vector<TableSummary>()) {
        if (summary.gameType != Module::info().key)
            continue;
        const auto table = m_lobby.find(summary.id);
        const auto guests = table ? m_guests.at((*table)->record().number) : table.error();
        for (const Guest &guest : guests ? *guests : std::vector<Guest>())
            depart(**table, {guest.userId});
    }
}

std::unique_ptr<Conversation> Rooms::greet(Peer &peer, const QUrlQuery &query, Lobby::Listing reach)
{
    auto conversation = admit(peer, query, reach);
    if (conversation)
        return std::move(*conversation);
    sendRefusal(peer, conversation.error());
    peer.hangUp();
    return nullptr;
}

Result<std::unique_ptr<Conversation>> Rooms::admit(Peer &peer, const QUrlQuery &query,
                                                   Lobby::Listing reach)
{
    const auto found = tableFor(query, reach);
    if (!found)
        return found.error();
    Table &table = **found;
    if (table.info().gameType != Module::info().key)
        return Error{"wrong-table", tr("That table is not for Chess.")};
    if (table.info().status != Status::Waiting ||
        table.info().players.size() >= table.info().maxPlayers)
        return Error{"table-full", tr("The room has had its two players.")};

    const Account guest{newUuid(), tr("Guest")};
    const auto before = m_guests.at(table.record().number);
    const auto noted =
        before ? m_guests.add(table.record().number, {int(before->size()) + 1, guest.id}, {})
               : before.error();
    if (!noted)
        return noted.error();
    auto conversation = std::make_unique<ChessConversation>(peer, *this, *found, guest);
    if (const auto entered = table.enter(*conversation, guest); !entered)
        return entered.error();
    // These clients cannot ask for the start.
    const bool isOwnRoom = table.info().createdBy == Lobby::keeper().id;
    table.startWhenFull(guest, isOwnRoom ? Table::Seating::Drawn : Table::Seating::AsJoined);
    return std::unique_ptr<Conversation>(std::move(conversation));
}

Result<TablePtr> Rooms::tableFor(const QUrlQuery &query, Lobby::Listing reach)
{
    const QString id = query.queryItemValue("roomId", QUrl::FullyDecoded).toLower();
    if (QUuid::fromString(id).toString(QUuid::WithoutBraces) != id)
        return Error{"bad-room", tr("\"roomId\" must be a UUID.")};
    auto existing = m_lobby.findFor({}, id, reach);
    if (existing || existing.error().kind != Error::Kind::NotFound)
        return existing;

    // A form's encoding has + for a space, and no FEN has a +.
    const QString fen = query.queryItemValue("fen", QUrl::FullyDecoded).replace('+', ' ');
    const auto start = parsePosition("fen", fen.toStdString());
    QJsonObject settings;
    if (start)
        settings["fen"] = QString::fromStdString(fenOf(*start));
    return m_lobby.create(Lobby::keeper(), {.name = tr("Chess room"),
                                            .gameType = Module::info().key,
                                            .overrides = {{"settings", settings}},
                                            .id = id});
}

void Rooms::depart(Table &table, const Account &guest)
{
    const auto seat = table.viewerOf(guest.id).seat;
    if (table.info().status == Status::Waiting) {
        if (seat)
            warnIfFailed(table.unseat(guest, guest.id));
        if (table.info().createdBy == Lobby::keeper().id && table.info().players.size() == 0)
            warnIfFailed(m_lobby.remove(Lobby::keeper(), table));

    } else if (seat && table.info().status != Status::Finished) {
        warnIfFailed(table.resume(guest));
        warnIfFailed(table.act(*seat, *parseJsonObject(encodeAction(Action(Abandon{}), nullptr))));
    }
}

} // namespace lan::chess
