#pragma once

#include "core/host/Watcher.h"
#include "core/match/Language.h"
#include "core/store/AccountStore.h"

namespace lan {

struct Attendee {
    Watcher *watcher = nullptr;
    Account account;
    bool spectating = false;
    qint64 joinedAt = 0;
    Language language = spokenLanguage(); ///< That of the request with which they came.
    QString wantedSeatUserId;
};

/// The connections at one table.
class Room
{
public:
    /// Asked for each attendee, in their language.
    using Reason = std::function<Error()>;

    void add(Attendee attendee) { m_attendees.push_back(std::move(attendee)); }
    std::optional<Attendee> remove(const Watcher &watcher);
    /// Sends away those of whom `isMeant` holds.
    void dismiss(const std::function<bool(const Attendee &)> &isMeant, const Reason &reason);

    const Attendee *find(const Watcher &watcher) const;
    bool isEmpty() const { return m_attendees.empty(); }
    bool hasPlayer(const QString &userId) const;
    std::vector<Spectator> spectators() const;

    /// An empty `seatUserId` takes the request back. Returns whether that user is watching.
    bool setSeatRequest(const QString &userId, const QString &seatUserId);
    /// Those for seats whose players are away.
    std::vector<SeatRequest> seatRequests(const Roster &players) const;

    auto begin() const { return m_attendees.begin(); }
    auto end() const { return m_attendees.end(); }

private:
    std::vector<Attendee> m_attendees;
};

} // namespace lan
