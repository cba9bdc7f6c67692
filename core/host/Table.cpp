#include "core/host/Table.h"

#include "core/host/SystemChance.h"
#include "core/match/Json.h"
#include "core/match/Words.h"

#include <QDateTime>

namespace lan {

Table::Table(TableRecord record, TableRules rules, TableStore &store, BotQueues &bots, Pace pace)
    : m_record(std::move(record)),
      m_rules(std::move(rules)),
      m_config(compactJson(m_rules.config())),
      m_store(store),
      m_autopilot(*this, bots, std::move(pace))
{
    m_record.info.minPlayers = m_rules.game.minPlayers;
    m_record.info.maxPlayers = m_rules.game.maxPlayers;
}

Result<std::shared_ptr<Table>> Table::open(TableRecord record, TableRules rules, TableStore &store,
                                           BotQueues &bots, Pace pace)
{
    std::shared_ptr<Table> table(
        new Table(std::move(record), std::move(rules), store, bots, std::move(pace)));
    if (const auto recovered = table->guarded([&] { return table->recover(); }); !recovered)
        return recovered.error();
    return table;
}

Result<> Table::requireHost(const Account &account) const
{
    if (account.id != info().createdBy)
        return Error{"not-the-host", tr("Only the table's host can do that.")};
    return {};
}

Result<> Table::requireStatus(Status status) const
{
    if (info().status == status)
        return {};
    if (info().status == Status::Finished)
        return CommonWords::gameIsOver();
    if (status == Status::Waiting)
        return Error{"already-started", tr("The game has already started.")};
    if (info().status == Status::Paused)
        return Error{"paused", tr("The game is paused. Join it again to go on.")};
    return Error{"not-started", tr("The game has not started yet.")};
}

Result<> Table::start(const Account &by)
{
    const auto allowed = requireHost(by);
    // The table's host could not know that it was about to start by itself.
    if (allowed && info().status == Status::Playing && std::exchange(m_startWish, {}))
        return {};
    auto started = allowed ? begin() : allowed;
    if (started)
        m_startWish.reset();
    return started;
}

Result<> Table::begin()
{
    if (auto waiting = requireStatus(Status::Waiting); !waiting)
        return waiting;
    if (info().players.size() < info().minPlayers)
        return Error{"too-few-players",
                     tr("The game needs at least %n players.", nullptr, info().minPlayers)};
    m_knowsAppliedIds = true;
    if (!isAttended())
        m_autopilot.playWhilePolled();
    return commit(
        {.notices = {{Notice::Kind::GameStarted, m_record.hostName}}},
        [this](Chance &chance) { return m_rules.ruleset->start(info().players.size(), chance); });
}

Result<> Table::pause(const Account &by)
{
    if (auto allowed = requireHost(by); !allowed)
        return allowed;
    if (info().status != Status::Paused) {
        if (auto playing = requireStatus(Status::Playing); !playing)
            return playing;
        const Notice paused{Notice::Kind::GamePaused, nameOf(by)};
        // A step keeps the time that was used.
        const bool takesStep = timeUsed().total().count() > 0;
        auto stored = takesStep ? commit(
                                      {.notices = {paused}},
                                      [this](Chance &) { return matchNow(); }, Status::Paused)
                                : store([](TableInfo &table) { table.status = Status::Paused; });
        if (!stored)
            return stored;
        if (!takesStep)
            announce(paused);
    }
    m_store.syncToDisk();
    for (const Attendee &attendee : m_room)
        attendee.watcher->saved(nameOf(by));
    return {};
}

Result<> Table::resume(const Account &by)
{
    if (info().status != Status::Paused)
        return {};
    auto stored = store([](TableInfo &table) { table.status = Status::Playing; });
    if (stored)
        m_log.write(
            {{{Notice::Kind::GameResumed, nameOf(by)}}, false, QDateTime::currentMSecsSinceEpoch()},
            nullptr, info().players);
    return stored;
}

Result<int> Table::act(const Watcher &from, const QJsonObject &action, const QString &actionId)
{
    const Attendee *attendee = m_room.find(from);
    const Viewer viewer = attendee ? viewerOf(*attendee) : Viewer{};
    if (!viewer.seat)
        return Error{"not-a-player", tr("You have no seat at this table.")};
    // Only now, since a table that is opened for a replay has no use for them.
    if (!m_knowsAppliedIds && !actionId.isEmpty()) {
        auto ids = m_store.appliedIds(m_record.number);
        if (!ids)
            return ids.error();
        m_appliedIds = std::move(*ids);
        m_knowsAppliedIds = true;
    }
    if (const auto applied = m_appliedIds.find({*viewer.seat, actionId});
        applied != m_appliedIds.end())
        return applied->second;
    return act(*viewer.seat, action, actionId);
}

Result<int> Table::act(Seat seat, const QJsonObject &action, const QString &actionId)
{
    m_clock.enforce();
    if (const auto playing = requireStatus(Status::Playing); !playing)
        return playing.error();
    const auto play = [&](Chance &chance) {
        return matchNow()->play(seat, action, info().players, chance);
    };
    if (const auto stored = commit({.seat = seat, .actionId = actionId}, play); !stored) {
        if (stored.error().kind == Error::Kind::Unavailable && !isRuleFault(stored.error()))
            m_record.info.deadline = m_clock.hold();
        return stored.error();
    }
    return info().seq;
}

Result<> Table::skip(Seat seat, bool announced)
{
    if (auto playing = requireStatus(Status::Playing); !playing)
        return playing;
    StepRecord step{.seat = seat};
    if (announced)
        step.notices = {{Notice::Kind::TurnSkipped, info().players[seat].username}};
    auto stored =
        commit(std::move(step), [&](Chance &chance) { return matchNow()->skip(seat, chance); });
    if (!stored && !isRuleFault(stored.error()))
        announceStorageFault();
    return stored;
}

Result<> Table::setNext(const NextTable &next)
{
    auto stored = store([&](TableInfo &table) { table.next = next; });
    if (stored)
        announce({Notice::Kind::NextGameOffered, next.offeredBy});
    return stored;
}

Result<> Table::commit(StepRecord step, const std::function<Result<MatchPtr>(Chance &)> &play,
                       Status status)
{
    SystemChance system;
    RecordedChance chance(system);
    const auto played = guarded([&] {
        auto match = play(chance);
        if (match)
            step.match = (*match)->stored();
        return match;
    });
    if (!played)
        return played.error();
    const MatchPtr &match = *played;
    step.draws = chance.draws();
    step.seq = info().seq + 1;
    step.time = QDateTime::currentMSecsSinceEpoch();
    status = match->outcome() ? Status::Finished : status;
    auto stored = status == info().status
                      ? m_store.append(m_record.number, step)
                      : store([&](TableInfo &table) { table.status = status; }, &step);
    if (!stored)
        return stored;

    m_match = match;
    m_record.info.seq = step.seq;
    if (!step.actionId.isEmpty())
        m_appliedIds[{*step.seat, step.actionId}] = step.seq;
    tellRoom({std::move(step.notices), true, step.time});
    return {};
}

Result<> Table::store(const std::function<void(TableInfo &)> &edit, const StepRecord *step)
{
    TableRecord edited = m_record;
    edit(edited.info);
    auto stored = m_store.update(edited, step);
    if (stored) {
        m_record = std::move(edited);
        refreshPresence();
        emit listingChanged();
    }
    return stored;
}

void Table::announce(const Notice &notice, const Watcher *except)
{
    tellRoom({{notice}, false, QDateTime::currentMSecsSinceEpoch()}, except);
}

void Table::announceStorageFault()
{
    if (std::exchange(m_faultAnnouncedAtSeq, info().seq) != info().seq)
        announce({Notice::Kind::StorageFailed, m_record.hostName});
}

void Table::warn(const TurnWarning &warning)
{
    for (const Attendee &attendee : m_room)
        attendee.watcher->warned(warning);
}

void Table::pauseAfterFault()
{
    if (info().status == Status::Playing) {
        // Even if the disk refuses, play must stop.
        if (!store([](TableInfo &table) { table.status = Status::Paused; }))
            m_record.info.status = Status::Paused;
        // Neither asks the rules about a paused table.
        m_record.info.deadline = m_clock.review();
        m_autopilot.review();
    }
    if (std::exchange(m_mustTellRuleFault, true))
        return;
    QTimer::singleShot(0, this, [this] {
        m_mustTellRuleFault = false;
        const auto told = catchingRuleFaults([this]() -> Result<> {
            const Notice failed{Notice::Kind::TableFailed, m_record.hostName};
            Change change{{}, false, QDateTime::currentMSecsSinceEpoch()};
            if (info().status == Status::Paused)
                change.notices = {failed};
            broadcast(change, nullptr);
            return {};
        });
        // The state itself cannot be shown. This may drop the last owner of the table.
        if (!told)
            dismissEveryone(ruleFault);
    });
}

void Table::tellRoom(const Change &change, const Watcher *except)
{
    static_cast<void>(guarded([&]() -> Result<> {
        broadcast(change, except);
        return {};
    }));
}

void Table::broadcast(const Change &change, const Watcher *except)
{
    m_log.write(change, m_match.get(), info().players);
    m_record.info.deadline = m_clock.review();
    for (const Attendee &attendee : m_room) {
        const Speaking speaking(attendee.language);
        if (attendee.watcher != except)
            attendee.watcher->changed(moment(), change, viewerOf(attendee));
    }
    m_autopilot.review();
}

} // namespace lan
