#pragma once

#include <QTimer>

#include <optional>

namespace lan {

class Table;

/// Enforces a game's own TimeLimit, such as an auction's. It stands still while the table is
/// paused or nobody is there, and then gives the whole time anew.
class GameClock : public QObject
{
public:
    explicit GameClock(Table &table);

    /// Call it before the room is told of a change. Returns the deadline, in Unix ms.
    std::optional<qint64> review();

private:
    void timeUp();

    Table &m_table;
    QTimer m_timer;
    std::optional<std::int64_t> m_occasion;
    qint64 m_deadline = 0;
};

} // namespace lan
