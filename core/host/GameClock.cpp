#include "core/host/GameClock.h"

#include "core/host/Table.h"

#include <QDateTime>

namespace lan {

GameClock::GameClock(Table &table) : m_table(table)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameClock::timeUp);
}

std::optional<qint64> GameClock::review()
{
    const bool runs = m_table.info().status == Status::Playing && m_table.isAttended();
    const auto limit = runs ? m_table.match()->timeLimit() : std::nullopt;
    if (!limit) {
        m_occasion.reset();
        m_timer.stop();
        return std::nullopt;
    }
    if (std::exchange(m_occasion, limit->occasion) != limit->occasion) {
        m_timer.start(limit->time);
        m_deadline = QDateTime::currentMSecsSinceEpoch() + m_timer.interval();
    }
    return m_deadline;
}

void GameClock::timeUp()
{
    constexpr int afterStorageFaultMs = 2000;
    // Each step calls review(), which ends the occasion when it is over.
    for (const auto expired = m_occasion; m_occasion == expired;) {
        const std::vector<Seat> late = m_table.match()->timeLimit()->seats;
        if (late.empty())
            return;
        if (!m_table.skip(late.front(), false))
            return m_timer.start(afterStorageFaultMs);
    }
}

} // namespace lan
