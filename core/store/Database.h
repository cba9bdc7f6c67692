#pragma once

#include "core/match/Result.h"

#include <QLockFile>
#include <QSqlQuery>
#include <QTimer>
#include <QVariant>

#include <functional>
#include <memory>
#include <unordered_map>

namespace lan {

/// A host's SQLite file. One program at a time holds a folder. A write that returned has
/// survived a killed process; within a few seconds it would survive a power cut too.
class Database : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;
    static constexpr auto fileName = "games.sqlite";
    using RowReader = std::function<void(const QSqlQuery &)>;

    static Result<std::unique_ptr<Database>> open(const QString &folder);
    ~Database() override;

    // `sql` is a literal: its address finds the prepared statement again.
    Result<> write(const char *sql, const QVariantList &values = {});
    Result<> select(const char *sql, const QVariantList &values, const RowReader &readRow);
    /// Keeps all of the body's writes, or none.
    Result<> transaction(const std::function<Result<>()> &body);

    void syncToDisk();
    /// Names this host for good, at whatever address it is.
    const QString &hostId() const { return m_hostId; }

private:
    explicit Database(const QString &folder);
    Result<> connectFile();
    Result<> createSchema();
    Error failure(const QSqlError &error) const;

    QString m_path;
    QString m_connectionName;
    QString m_hostId;
    QLockFile m_lock;
    QTimer m_syncTimer;
    std::unordered_map<const char *, QSqlQuery> m_statements;
};

QString newUuid();
/// What is stored in place of a token.
QByteArray digestOf(const QString &token);

} // namespace lan
