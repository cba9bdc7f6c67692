#include "core/host/GameClock.h"

#include "core/host/Table.h"
#include "core/match/Vacancy.h"

#include <QDateTime>

namespace lan {
namespace {

bool waitsForVacancy(const Table &table)
{
    return std::ranges::any_of(table.match()->awaited(),
                               [&](Seat seat) { return isVacant(table.info().players[seat]); });
}

} // namespace

std::chrono::milliseconds TimeUsed::total() const
{
    return before + std::chrono::milliseconds(run.isValid() ? run.elapsed() : 0);
}

MatchPtr TimeUsed::takenFrom(const MatchPtr &match) const
{
    const auto limit = match->timeLimit();
    const auto time = (limit && limit->isBanked) || !sinceStep.isValid()
                          ? total()
                          : std::chrono::milliseconds(sinceStep.elapsed());
    return time.count() > 0 ? match->spend(time) : match;
}

GameClock::GameClock(Table &table) : m_table(table)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameClock::timeUp);
}

std::optional<qint64> GameClock::review()
{
    const bool runs = m_table.info().status == Status::Playing && m_table.isAttended() &&
                      m_heldAtSeq != m_table.info().seq && !waitsForVacancy(m_table);
    const auto limit = runs ? m_table.match()->timeLimit() : std::nullopt;
    const bool stepped = std::exchange(m_seq, m_table.info().seq) != m_table.info().seq;
    if (stepped)
        m_used.sinceStep.start();
    if (stepped || !limit) {
        m_used.before = stepped ? std::chrono::milliseconds() : m_used.total();
        m_used.run.invalidate();
    }
    if (!limit) {
        m_occasion.reset();
        m_timer.stop();
        return std::nullopt;
    }
    const std::int64_t occasion = limit->isBanked ? m_seq : limit->occasion;
    if (std::exchange(m_occasion, occasion) != occasion) {
        if (limit->isBanked)
            m_used.run.start();
        m_limit = limit->time;
        m_timer.start(std::max(limit->time - m_used.before, {}));
        m_deadline = QDateTime::currentMSecsSinceEpoch() + m_timer.interval();
    }
    return m_deadline;
}

std::optional<qint64> GameClock::hold()
{
    if (m_occasion && QDateTime::currentMSecsSinceEpoch() < m_deadline)
        m_heldAtSeq = m_table.info().seq;
    return review();
}

void GameClock::enforce()
{
    // The timer runs out with the limit, but its event may still be waiting.
    if (m_used.run.isValid() && m_used.total() >= m_limit)
        timeUp();
}

void GameClock::timeUp()
{
    constexpr int afterStorageFaultMs = 2000;
    // Each step calls review(), which ends the occasion when it is over. So does a rule fault.
    for (const auto expired = m_occasion; m_occasion == expired;) {
        const auto late = m_table.guarded(
            [this]() -> Result<std::vector<Seat>> { return m_table.match()->timeLimit()->seats; });
        if (!late || late->empty())
            return;
        if (!m_table.skip(late->front(), false) && m_occasion == expired)
            return m_timer.start(afterStorageFaultMs);
    }
}

} // namespace lan
