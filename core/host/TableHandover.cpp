#include "core/host/Table.h"
#include "core/match/Vacancy.h"

namespace lan {

Result<Seat> Table::seatToGive(const Account &by, const QString &userId) const
{
    if (const auto allowed = requireHost(by); !allowed)
        return allowed.error();
    if (info().status != Status::Paused)
        if (const auto playing = requireStatus(Status::Playing); !playing)
            return playing.error();
    auto seat = seatOf(userId);
    if (!seat)
        return seat;
    const Occupant &player = info().players[*seat];
    if (player.connected && !player.bot)
        return Error{"player-present", tr("%1 is here, and keeps the seat.").arg(player.username)};
    if (!m_match->inPlay(*seat))
        return Error{"player-out", tr("%1 is out of the game.").arg(player.username)};
    return seat;
}

Result<> Table::giveSeatToBot(const Account &by, const QString &userId, Level level)
{
    const auto seat = seatToGive(by, userId);
    const auto bot = seat ? newBot(level) : seat.error();
    return bot ? handOver(*seat, *bot) : bot.error();
}

Result<> Table::giveSeatToSpectator(const Account &by, const QString &userId,
                                    const QString &newcomerId)
{
    const auto seat = seatToGive(by, userId);
    if (!seat)
        return seat.error();
    const auto newcomer = std::ranges::find_if(
        m_room, [&](const Attendee &attendee) { return attendee.account.id == newcomerId; });
    if (newcomerId.isEmpty() || newcomer == m_room.end() || viewerOf(newcomerId).seat)
        return Error{"not-watching", tr("A newcomer must be watching the table, without a seat.")};
    const Account account = newcomer->account;
    return handOver(*seat, {account.id, account.username, account.avatar}, newcomer->watcher);
}

Result<> Table::claimVacancy(const Account &account)
{
    if (viewerOf(account.id).seat || info().status == Status::Finished)
        return {};
    const auto seat = vacancyFor(info().players, account.username);
    return seat ? handOver(*seat, {account.id, account.username, account.avatar}) : Result<>();
}

Result<> Table::handOver(Seat seat, Occupant newcomer, Watcher *watcher)
{
    Roster others = info().players;
    others.erase(seat);
    newcomer.username = freeNameAmong(others, newcomer.username);
    if (auto stored = store([&](TableInfo &table) { table.players[seat] = newcomer; }); !stored)
        return stored;

    // The newcomer may count their actions as the last player did.
    std::erase_if(m_appliedIds, [&](const auto &entry) { return entry.first.first == seat; });
    if (const auto forgotten = m_store.forgetIds(m_record.number, seat); !forgotten)
        qWarning("%s", qUtf8Printable(forgotten.error().message));

    if (auto attendee = watcher ? m_room.remove(*watcher) : std::nullopt) {
        attendee->spectating = false;
        m_room.add(std::move(*attendee));
        refreshPresence();
    }
    announce({Notice::Kind::SeatGiven, newcomer.username});
    return {};
}

} // namespace lan
