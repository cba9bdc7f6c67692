#include "core/host/Autopilot.h"

#include "core/host/Table.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace lan {
namespace {

constexpr Level standInLevel = Level::Medium;
/// After a step could not be stored.
constexpr int retryDelayMs = 2000;

} // namespace

Autopilot::Autopilot(Table &table, Workers &workers, Pace pace)
    : m_table(table), m_workers(workers), m_pace(pace)
{
}

void Autopilot::review()
{
    const Roster &players = m_table.info().players;
    for (int index = 0; m_table.match() && index < players.size(); ++index) {
        const Seat seat(index);
        Watch &watch = watchOf(seat);
        if (players[seat].connected)
            watch.botStandsIn = false;
        if (const Duty duty = dutyFor(seat, watch); duty != watch.duty)
            begin(seat, watch, duty);
    }
}

std::vector<TurnWarning> Autopilot::warnings() const
{
    std::vector<TurnWarning> running;
    for (const auto &[seat, watch] : m_watches)
        if (watch.duty == Duty::CountDown)
            running.push_back({m_table.info().players[seat].username, watch.deadline});
    return running;
}

Autopilot::Watch &Autopilot::watchOf(Seat seat)
{
    const auto [entry, isNew] = m_watches.try_emplace(seat);
    if (isNew) {
        entry->second.timer.setSingleShot(true);
        entry->second.timer.setTimerType(Qt::PreciseTimer);
        connect(&entry->second.timer, &QTimer::timeout, this, [this, seat] { timeUp(seat); });
    }
    return entry->second;
}

Autopilot::Duty Autopilot::dutyFor(Seat seat, const Watch &watch) const
{
    const Occupant &player = m_table.info().players[seat];
    if (m_table.info().status != Status::Playing)
        return Duty::None;
    if (std::ranges::count(m_table.match()->awaited(), seat) == 0)
        return player.bot && m_table.match()->isAsked(seat) ? Duty::Think : Duty::None;
    if (player.bot)
        return Duty::Think;
    // With nobody there to be kept waiting, the game stays as its players left it.
    if (player.connected || m_table.rules().absence == Absence::Wait || !m_table.isAttended())
        return Duty::None;
    if (watch.botStandsIn)
        return Duty::Think;
    return watch.duty == Duty::Skip ? Duty::Skip : Duty::CountDown;
}

int Autopilot::pauseMs() const
{
    const int usual = qRound(m_pace.botDelayMs * m_table.match()->tempo());
    // A pause for the onlookers must not lose a game on time.
    constexpr int shareOfClock = 200;
    const auto limit = m_table.match()->timeLimit();
    return limit && limit->isBanked ? qMin(usual, int(limit->time.count() / shareOfClock)) : usual;
}

void Autopilot::begin(Seat seat, Watch &watch, Duty duty)
{
    watch.duty = duty;
    watch.timer.stop();
    if (duty == Duty::Think) {
        watch.timer.start(pauseMs());
    } else if (duty == Duty::CountDown) {
        watch.deadline = QDateTime::currentMSecsSinceEpoch() + m_pace.skipAfterMs;
        watch.timer.start(m_pace.skipAfterMs);
        m_table.warn({m_table.info().players[seat].username, watch.deadline});
    }
}

void Autopilot::timeUp(Seat seat)
{
    Watch &watch = watchOf(seat);
    if (watch.duty == Duty::Think) {
        think(seat);
    } else if (m_table.rules().absence == Absence::Bot) {
        watch.botStandsIn = true;
        m_table.announce({Notice::Kind::BotTookOver, m_table.info().players[seat].username});
    } else {
        skip(seat, watch.duty == Duty::CountDown);
    }
}

void Autopilot::think(Seat seat)
{
    if (std::exchange(watchOf(seat).thinking, true))
        return;
    const MatchPtr match = m_table.match();
    const Roster players = m_table.info().players;
    const auto decide = [=, budget = m_pace.botBudget] {
        SeededChance whims(QRandomGenerator::system()->generate64());
        return match->decide(seat, players[seat].bot.value_or(standInLevel), players, whims,
                             budget);
    };
    m_workers.run(this, decide, [=, this](const QJsonObject &action) {
        Watch &watch = watchOf(seat);
        watch.thinking = false;
        if (watch.duty != Duty::Think)
            return;
        // Somebody else was quicker, and people should see that before the next move comes.
        if (match != m_table.match())
            return begin(seat, watch, Duty::Think);

        // The review after the step gives the seat its next duty. The timer may be running, if
        // the duty ended and began again while the bot thought.
        begin(seat, watch, Duty::None);
        const auto played = m_table.act(seat, action);
        if (played)
            return;
        qWarning("A bot's action was refused: %s", qUtf8Printable(played.error().message));
        if (played.error().kind == Error::Kind::Unavailable || !m_table.skip(seat, false)) {
            watch.duty = Duty::Think;
            watch.timer.start(retryDelayMs);
        }
    });
}

void Autopilot::skip(Seat seat, bool announced)
{
    // A turn may take several fallbacks. They follow each other without another countdown.
    Watch &watch = watchOf(seat);
    watch.duty = Duty::Skip;
    const bool stored = bool(m_table.skip(seat, announced));
    if (watch.duty == Duty::Skip)
        watch.timer.start(stored ? pauseMs() : retryDelayMs);
}

} // namespace lan
