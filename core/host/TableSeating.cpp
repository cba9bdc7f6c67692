#include "core/host/Table.h"
#include "core/match/UserText.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace lan {
namespace {

QString freeBotName(const Roster &players)
{
    static const QStringList names{"Bolt",    "Cog",   "Gizmo",    "Pixel",
                                   "Ratchet", "Servo", "Sprocket", "Widget"};
    const auto isFree = [&](const QString &name) { return !seatNamed(players, name); };
    const auto found = std::ranges::find_if(names, isFree);
    return found == names.end() ? names.first() : *found;
}

} // namespace

QString Table::freeNameAmong(const Roster &players, const QString &wanted)
{
    QString name = wanted;
    for (int number = 2; seatNamed(players, name); ++number)
        name = numberedName(wanted, number);
    return name;
}

Result<Seat> Table::seatOf(const QString &userId) const
{
    if (const auto seat = seatOfUser(info().players, userId))
        return *seat;
    return Error{"unknown-player", tr("That player has no seat at this table."),
                 Error::Kind::NotFound};
}

Result<Occupant> Table::newBot(Level level) const
{
    if (level == Level::Engine)
        if (const auto program = m_autopilot.engineProgram(); !program)
            return program.error();
    return Occupant{newUuid(), freeBotName(info().players), "robot", level};
}

Result<> Table::seat(const Account &account)
{
    if (auto claimed = claimVacancy(account); !claimed)
        return claimed;
    if (viewerOf(account.id).seat)
        return {};
    auto seated = takeSeat({account.id, account.username, account.avatar});
    if (seated)
        announce({Notice::Kind::PlayerJoined, nameOf(account)});
    return seated;
}

Result<> Table::addBot(const Account &by, Level level)
{
    if (auto allowed = requireHost(by); !allowed)
        return allowed;
    const auto bot = newBot(level);
    auto seated = bot ? takeSeat(*bot) : bot.error();
    if (seated) {
        announce({Notice::Kind::PlayerJoined, bot->username});
        startIfComplete();
    }
    return seated;
}

Result<> Table::takeSeat(Occupant newcomer)
{
    if (auto waiting = requireStatus(Status::Waiting); !waiting)
        return waiting;
    if (info().players.size() >= info().maxPlayers)
        return Error{"table-full", tr("The table is full.")};
    newcomer.username = freeNameAmong(info().players, newcomer.username);
    return store([&](TableInfo &table) { table.players.push_back(newcomer); });
}

Result<> Table::unseat(const Account &by, const QString &userId)
{
    if (auto allowed = by.id == userId ? Result<>() : requireHost(by); !allowed)
        return allowed;
    if (auto waiting = requireStatus(Status::Waiting); !waiting)
        return waiting;
    const auto seat = seatOf(userId);
    if (!seat)
        return seat.error();

    const QString name = info().players[*seat].username;
    if (auto stored = store([&](TableInfo &table) { table.players.erase(*seat); }); !stored)
        return stored;
    m_room.dismiss(
        [&](const Attendee &attendee) {
            return attendee.account.id == userId && !attendee.spectating;
        },
        [] { return Error{"seat-freed", tr("You no longer have a seat at this table.")}; });
    announce({Notice::Kind::PlayerLeft, name});
    return {};
}

Result<> Table::enter(Watcher &watcher, const Account &account)
{
    if (auto claimed = claimVacancy(account); !claimed)
        return claimed;
    const bool hasSeat = viewerOf(account.id).seat.has_value();
    const bool watches = !hasSeat && info().status != Status::Waiting && requireHost(account);
    if (!hasSeat && !watches)
        if (auto seated = takeSeat({account.id, account.username, account.avatar}); !seated)
            return seated;
    if (auto resumed = resume(account); !resumed)
        return resumed;
    if (watches)
        return spectate(watcher, account);

    m_room.remove(watcher);
    m_room.dismiss(
        [&](const Attendee &older) { return older.account.id == account.id && !older.spectating; },
        [] {
            return Error{"seat-taken-over", tr("You have taken this seat from another window.")};
        });
    auto welcomed = welcome({&watcher, account}, Notice::Kind::PlayerJoined);
    if (welcomed)
        startIfComplete();
    return welcomed;
}

Result<> Table::spectate(Watcher &watcher, const Account &account)
{
    leave(watcher);
    return welcome({&watcher, account, true, QDateTime::currentMSecsSinceEpoch()},
                   Notice::Kind::SpectatorJoined);
}

void Table::listen(Watcher &watcher)
{
    m_room.add({&watcher, {}, true});
    m_autopilot.review();
}

Result<> Table::welcome(const Attendee &attendee, Notice::Kind arrival)
{
    const auto running = m_autopilot.warnings();
    m_room.add(attendee);
    refreshPresence();
    auto shown = guarded([&]() -> Result<> {
        m_record.info.deadline = m_clock.review();
        attendee.watcher->welcomed(moment(), viewerOf(attendee));
        return {};
    });
    if (!shown) {
        m_room.remove(*attendee.watcher);
        refreshPresence();
        return shown;
    }
    const QString name = nameOf(attendee.account);
    for (const TurnWarning &warning : running)
        if (attendee.spectating || warning.username != name)
            attendee.watcher->warned(warning);
    announce({arrival, name}, attendee.watcher);
    return {};
}

void Table::startWhenFull(const Account &player, Seating seating)
{
    m_startWish = {player.id, seating};
    startIfComplete();
}

void Table::startIfComplete()
{
    const bool isWished = m_startWish && viewerOf(m_startWish->userId).seat &&
                          info().players.size() == info().maxPlayers;
    const bool complete = info().players.size() >= info().minPlayers &&
                          std::ranges::all_of(info().players, &Occupant::connected);
    if (!(m_record.startsItself || isWished) || info().status != Status::Waiting || !complete)
        return;
    const auto drawSeats = [](TableInfo &table) {
        std::shuffle(table.players.begin(), table.players.end(), *QRandomGenerator::system());
    };
    const auto seated =
        isWished && m_startWish->seating == Seating::Drawn ? store(drawSeats) : Result<>();
    // If this fails, the table's host can still press Start and is then told why.
    if (const auto started = seated ? begin() : seated; !started)
        qWarning("%s", qUtf8Printable(started.error().message));
}

void Table::leave(const Watcher &watcher)
{
    const auto attendee = m_room.remove(watcher);
    if (!attendee)
        return;
    if (attendee->account.id.isEmpty())
        return m_autopilot.review();
    refreshPresence();
    announce({attendee->spectating ? Notice::Kind::SpectatorLeft : Notice::Kind::PlayerDisconnected,
              nameOf(attendee->account)});
}

void Table::dismissEveryone(const Room::Reason &reason)
{
    m_room.dismiss([](const Attendee &) { return true; }, reason);
}

Result<> Table::chat(const Watcher &from, const QString &text)
{
    const Attendee *sender = m_room.find(from);
    const QString line = cutTo(text.trimmed(), longestChatLine);
    if (!sender || line.isEmpty())
        return Error{"empty-message", tr("The message is empty.")};
    const ChatLine said{nameOf(sender->account), line, QDateTime::currentMSecsSinceEpoch(),
                        sender->spectating};
    for (const Attendee &attendee : m_room)
        attendee.watcher->chatted(said);
    return {};
}

void Table::emote(const Watcher &from, const QString &name)
{
    if (const Attendee *sender = m_room.find(from))
        for (const Attendee &attendee : m_room)
            attendee.watcher->emoted(nameOf(sender->account), name);
}

void Table::refreshPresence()
{
    Roster &players = m_record.info.players;
    for (const Seat seat : players.seats()) {
        players[seat].connected = players[seat].bot || m_room.hasPlayer(players[seat].userId);
        players[seat].style = m_rules.game.seatStyles.at(std::size_t(seat.index()));
    }
    m_record.info.spectators = m_room.spectators();
}

Viewer Table::viewerOf(const Attendee &attendee) const
{
    return attendee.spectating ? Viewer{} : viewerOf(attendee.account.id);
}

QString Table::nameOf(const Account &account) const
{
    const auto seat = viewerOf(account.id).seat;
    return seat ? info().players[*seat].username : account.username;
}

} // namespace lan
