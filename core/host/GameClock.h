#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <optional>

namespace lan {

class Table;

/// Enforces a game's own TimeLimit. It stands still while the table is paused or nobody is there.
/// After that an auction gets its whole time anew, and a chess clock goes on where it stood.
class GameClock : public QObject
{
public:
    explicit GameClock(Table &table);

    /// Call it before the room is told of a change. Returns the deadline, in Unix ms.
    std::optional<qint64> review();
    /// Of a banked limit, since the last step.
    std::chrono::milliseconds used() const;
    /// Acts now if the time is up, so that a late move cannot slip in before the timer.
    void enforce();
    /// Stops until the next step, so that a move which could not be stored costs no time.
    /// Returns what review() does.
    std::optional<qint64> hold();

private:
    void timeUp();

    Table &m_table;
    QTimer m_timer;
    std::optional<std::int64_t> m_occasion;
    qint64 m_deadline = 0;
    int m_seq = 0;
    std::chrono::milliseconds m_usedBefore{};
    QElapsedTimer m_bankedRun; ///< Valid while a banked limit runs.
    int m_heldAtSeq = -1;
};

} // namespace lan
