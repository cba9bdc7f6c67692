#pragma once

#include "core/host/Autopilot.h"
#include "core/host/GameClock.h"
#include "core/host/Room.h"
#include "core/host/RuleFault.h"
#include "core/host/TableLog.h"
#include "core/host/TableRules.h"
#include "core/store/TableStore.h"

namespace lan {

/// One game and the people at it. Every change is stored, then adopted, then told to the room.
/// Table.cpp has the play, TableSeating.cpp who sits and who is there, TableHandover.cpp the
/// seats that change hands during play, TableHistory.cpp reading stored steps back, and
/// TableUndo.cpp taking moves back.
class Table : public QObject
{
    Q_OBJECT

public:
    enum class Seating { AsJoined, Drawn };

    /// Takes up a stored table at its last step.
    static Result<std::shared_ptr<Table>> open(TableRecord record, TableRules rules,
                                               TableStore &store, BotQueues &bots, Pace pace);

    const TableRecord &record() const { return m_record; }
    const TableInfo &info() const { return m_record.info; }
    const TableRules &rules() const { return m_rules; }
    /// Null before the start.
    const MatchPtr &match() const { return m_match; }
    /// With the log in the language that is being spoken.
    TableMoment moment() const;
    Viewer viewerOf(const QString &userId) const { return {seatOfUser(info().players, userId)}; }
    Result<> requireHost(const Account &account) const;
    Result<> requireStatus(Status status) const;

    // Seats. Sitting down twice is harmless.
    Result<> seat(const Account &account);
    Result<> addBot(const Account &by, Level level);
    /// Before the start, the table's host may free any seat, and a player their own.
    Result<> unseat(const Account &by, const QString &userId);

    // During play, the table's host may give away a bot's seat, or that of a player who is away.
    Result<> giveSeatToBot(const Account &by, const QString &userId, Level level);
    Result<> giveSeatToSpectator(const Account &by, const QString &userId,
                                 const QString &newcomerId);

    // Connections.
    /// Seats the account if the table is waiting, and resumes it if it is paused.
    Result<> enter(Watcher &watcher, const Account &account);
    Result<> spectate(Watcher &watcher, const Account &account);
    /// For a connection that has no name yet. It sees what a spectator does, unannounced.
    void listen(Watcher &watcher);
    void leave(const Watcher &watcher);
    void dismissEveryone(const Room::Reason &reason);
    bool isAttended() const { return !m_room.isEmpty(); }
    Result<> chat(const Watcher &from, const QString &text);
    void emote(const Watcher &from, const QString &name);

    // Play.
    Result<> start(const Account &by);
    /// For a player who cannot ask for the start. It holds while they are seated.
    void startWhenFull(const Account &player, Seating seating);
    Result<> pause(const Account &by);
    /// Harmless if the table is not paused.
    Result<> resume(const Account &by);
    /// Returns the step's seq. An `actionId` that was applied before is not applied again.
    Result<int> act(const Watcher &from, const QJsonObject &action, const QString &actionId);
    /// In a solo game, goes back to before the player's last action, also from the end.
    Result<> undo(const Account &by);
    Result<> setNext(const NextTable &next);

    /// Returns the Result of `work`. If the game's code throws in it, this table is paused and the
    /// host goes on. The table guards its own functions; moment(), history() and match() need it.
    template <class Work>
    std::invoke_result_t<Work> guarded(const Work &work)
    {
        auto result = catchingRuleFaults(work);
        if (!result && isRuleFault(result.error()))
            pauseAfterFault();
        return result;
    }
    /// The room is told once the event loop is back.
    void pauseAfterFault();
    /// A client has asked for the table over HTTP. See Autopilot::notePoll.
    void notePoll() { m_autopilot.notePoll(); }

    // For the Autopilot and the GameClock.
    Result<int> act(Seat seat, const QJsonObject &action, const QString &actionId = {});
    Result<> skip(Seat seat, bool announced);
    const TimeUsed &timeUsed() const { return m_clock.used(); }
    void announce(const Notice &notice, const Watcher *except = nullptr);
    void warn(const TurnWarning &warning);
    /// Says once why the table stands, when no player is there to get the refusal.
    void announceStorageFault();

    /// Shows `visit` stored steps as they were; see TableStore::steps.
    using StepVisitor = std::function<void(const TableMoment &, const Change &)>;
    Result<> history(int after, int limit, int stride, const StepVisitor &visit) const;

signals:
    /// The status or the number of players has changed.
    void listingChanged();

private:
    struct StartWish {
        QString userId;
        Seating seating = Seating::AsJoined;
    };

    Table(TableRecord record, TableRules rules, TableStore &store, BotQueues &bots, Pace pace);

    Result<> recover();
    /// Writes the last stored steps into the log. Returns the match after them.
    Result<MatchPtr> retell(Language language) const;

    Result<> begin();

    MatchPtr matchNow() const { return timeUsed().takenFrom(m_match); }
    /// Stores the step that `play` makes, with its draws. `status` holds unless the game ends.
    Result<> commit(StepRecord step, const std::function<Result<MatchPtr>(Chance &)> &play,
                    Status status = Status::Playing);
    Result<> store(const std::function<void(TableInfo &)> &edit, const StepRecord *step = nullptr);

    void tellRoom(const Change &change, const Watcher *except = nullptr);
    /// Writes the log, and sets the clock and the bots going. It may throw.
    void broadcast(const Change &change, const Watcher *except);

    Result<int> stepBeforeLastMove(Seat seat) const;

    /// Events name players, so no two may share a name.
    static QString freeNameAmong(const Roster &players, const QString &wanted);
    Result<Seat> seatOf(const QString &userId) const;
    Result<Occupant> newBot(Level level) const;
    Result<Seat> seatToGive(const Account &by, const QString &userId) const;
    /// Harmless if no vacant seat has the account's name.
    Result<> claimVacancy(const Account &account);
    /// `watcher` is the newcomer's, if they are watching.
    Result<> handOver(Seat seat, Occupant newcomer, Watcher *watcher = nullptr);
    Result<> takeSeat(Occupant newcomer);
    Result<> welcome(const Attendee &attendee, Notice::Kind arrival);
    void startIfComplete();
    void refreshPresence();
    Viewer viewerOf(const Attendee &attendee) const;
    QString nameOf(const Account &account) const;

    TableRecord m_record;
    TableRules m_rules;
    QByteArray m_config;
    TableStore &m_store;
    MatchPtr m_match;
    mutable TableLog m_log; ///< A language is added when it is first read.

    AppliedIds m_appliedIds;
    bool m_knowsAppliedIds = false;
    int m_faultAnnouncedAtSeq = -1;
    bool m_mustTellRuleFault = false;
    std::optional<StartWish> m_startWish;
    Room m_room;
    Autopilot m_autopilot;
    GameClock m_clock{*this};
};

} // namespace lan
