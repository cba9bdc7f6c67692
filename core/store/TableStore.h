#pragma once

#include "core/match/TableCodec.h"
#include "core/store/Database.h"
#include "core/store/PackedStep.h"

#include <map>

namespace lan {

struct TableRecord {
    qint64 number = 0; ///< The database's own key.
    TableInfo info;    ///< Stored without its log, spectators and seat styles.
    QByteArray config;
    QString hostName;
    bool startsItself = false; ///< As soon as everyone who is seated is there.
    qint64 createdAt = 0;
};

struct StepRecord {
    int seq = 0;
    qint64 time = 0;
    std::optional<Seat> seat;
    QString actionId;
    std::vector<int> draws; ///< Kept for the record, and not read back.
    std::vector<Notice> notices;
    StoredMatch match;
};

/// A row of a list of tables.
struct TableSummary {
    QString id;
    QString name;
    QString gameType;
    Status status = Status::Waiting;
    qint64 createdAt = 0;
    qint64 updatedAt = 0;
    QString createdBy;
    QString hostName;
    int playerCount = 0;
    bool isPrivate = false;
    bool isOwn = false; ///< Whoever asked sits there, or opened it.
};

/// For each seat's action ids, the step that applied them.
using AppliedIds = std::map<std::pair<Seat, QString>, int>;

/// The tables and their step logs.
class TableStore
{
public:
    explicit TableStore(Database &database) : m_database(database) {}

    /// Returns the new table's number.
    Result<qint64> add(const TableRecord &record) { return add(record, {}); }
    /// With all of its steps, or not at all.
    Result<qint64> addWhole(const TableRecord &record, const std::vector<PackedStep> &steps);
    /// Stores the status and the next table, with the seats or with a step, which changes none.
    Result<> update(const TableRecord &record, const StepRecord *step = nullptr);
    Result<> append(qint64 table, const StepRecord &step);
    Result<> remove(qint64 table);

    Result<std::optional<TableRecord>> load(const QString &id);
    /// At most `limit` of the steps whose seq is above `after`: every one, or every `stride`th.
    Result<std::vector<StepRecord>> steps(qint64 table, int after, int limit, int stride = 1);
    Result<AppliedIds> appliedIds(qint64 table);
    Result<> forgetIds(qint64 table, Seat seat);
    /// The seq and the stored action of the seat's last step up to `upTo`.
    Result<std::optional<std::pair<int, QByteArray>>> lastActionOf(qint64 table, Seat seat,
                                                                   int upTo);
    Result<std::vector<PackedStep>> packedSteps(qint64 table, int after, int limit);

    /// Newest first. `userId` decides `isOwn`.
    Result<std::vector<TableSummary>> unfinished(const QString &userId);
    /// The user's newest paused and finished tables.
    Result<std::vector<TableSummary>> saved(const QString &userId, int limit);
    /// The ids of the newest finished tables, oldest first, that were played since then by two or
    /// more
    /// of this table's players. It is the last that can be among them.
    Result<QStringList> finishedInSameCompany(qint64 table, qint64 since, int limit);
    Result<int> unfinishedCount();
    /// For what was read without a fault, but makes no sense. See Database::noteDamage.
    void noteDamage() { m_database.noteDamage(); }
    void syncToDisk() { m_database.syncToDisk(); }

private:
    /// `alongside` gets the number, and writes in the same transaction.
    Result<qint64> add(const TableRecord &record, const std::function<Result<>(qint64)> &alongside);
    Result<> writeSeats(qint64 table, const Roster &players);
    Result<std::vector<TableSummary>> summaries(const char *sql, const QVariantList &values);

    Database &m_database;
};

} // namespace lan
