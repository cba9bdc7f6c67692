#include "core/host/Room.h"

namespace lan {

std::optional<Attendee> Room::remove(const Watcher &watcher)
{
    const auto found = std::ranges::find(m_attendees, &watcher, &Attendee::watcher);
    if (found == m_attendees.end())
        return std::nullopt;
    Attendee removed = std::move(*found);
    m_attendees.erase(found);
    return removed;
}

void Room::dismiss(const std::function<bool(const Attendee &)> &isMeant, const Reason &reason)
{
    std::vector<Attendee> leaving;
    std::ranges::copy_if(m_attendees, std::back_inserter(leaving), isMeant);
    std::erase_if(m_attendees, isMeant);
    for (const Attendee &attendee : leaving) {
        const Speaking speaking(attendee.language);
        attendee.watcher->dismissed(reason());
    }
}

const Attendee *Room::find(const Watcher &watcher) const
{
    const auto found = std::ranges::find(m_attendees, &watcher, &Attendee::watcher);
    return found == m_attendees.end() ? nullptr : &*found;
}

bool Room::hasPlayer(const QString &userId) const
{
    return std::ranges::any_of(m_attendees, [&](const Attendee &attendee) {
        return !attendee.spectating && attendee.account.id == userId;
    });
}

std::vector<Spectator> Room::spectators() const
{
    std::vector<Spectator> list;
    for (const Attendee &attendee : m_attendees)
        if (attendee.spectating && !attendee.account.id.isEmpty() &&
            std::ranges::count(list, attendee.account.id, &Spectator::userId) == 0)
            list.push_back({attendee.account.id, attendee.account.username, attendee.joinedAt});
    return list;
}

bool Room::setSeatRequest(const QString &userId, const QString &seatUserId)
{
    bool isWatching = false;
    for (Attendee &attendee : m_attendees)
        if (attendee.spectating && attendee.account.id == userId)
            attendee.wantedSeatUserId = std::exchange(isWatching, true) ? QString() : seatUserId;
    return isWatching;
}

std::vector<SeatRequest> Room::seatRequests(const Roster &players) const
{
    std::vector<SeatRequest> requests;
    for (const Attendee &attendee : m_attendees) {
        const auto seat = attendee.wantedSeatUserId.isEmpty()
                              ? std::nullopt
                              : seatOfUser(players, attendee.wantedSeatUserId);
        if (seat && !players[*seat].connected && !seatOfUser(players, attendee.account.id))
            requests.push_back(
                {attendee.account.id, attendee.account.username, attendee.wantedSeatUserId});
    }
    return requests;
}

} // namespace lan
