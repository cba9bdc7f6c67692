#include "core/store/TableStore.h"

#include <QDateTime>

namespace lan {

Result<qint64> TableStore::addWhole(const TableRecord &record, const std::vector<PackedStep> &steps)
{
    return add(record, [&](qint64 table) {
        auto written = m_database.write("UPDATE game_tables SET updated_at = ? WHERE number = ?",
                                        {QDateTime::currentMSecsSinceEpoch(), table});
        for (auto step = steps.begin(); written && step != steps.end(); ++step)
            written = m_database.write("INSERT INTO steps VALUES (?, ?, ?, ?, NULL, ?, ?, ?, ?, ?)",
                                       {table, step->seq, step->time,
                                        step->seat ? step->seat->index() : QVariant(), step->action,
                                        step->draws, step->notices, step->events, step->state});
        return written;
    });
}

Result<std::vector<PackedStep>> TableStore::packedSteps(qint64 table, int after, int limit)
{
    std::vector<PackedStep> found;
    const auto read = m_database.select(
        "SELECT seq, time, seat, action, draws, notices, events, state FROM steps "
        "WHERE table_number = ? AND seq > ? ORDER BY seq LIMIT ?",
        {table, after, limit}, [&](const QSqlQuery &row) {
            found.push_back(
                {row.value(0).toInt(), row.value(1).toLongLong(),
                 row.isNull(2) ? std::nullopt : std::optional(Seat(row.value(2).toInt())),
                 row.value(3).toByteArray(), row.value(4).toByteArray(), row.value(5).toByteArray(),
                 row.value(6).toByteArray(), row.value(7).toByteArray()});
        });
    if (!read)
        return read.error();
    return found;
}

} // namespace lan
