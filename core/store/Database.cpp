#include "core/store/Database.h"

#include "core/store/FolderLock.h"
#include "core/store/recovery/PageFile.h"
#include "core/store/sql/Schema.h"

#include <QDir>
#include <QSqlDatabase>
#include <QUuid>

#include <csignal>

namespace lan {

Database::Database(QString path)
    : m_path(std::move(path)), m_lock(m_path + ".lock"), m_backups(m_path)
{
}

bool Database::isInUse(const QString &folder)
{
    QLockFile lock(QDir(folder).absoluteFilePath(fileName) + ".lock");
    return !tryLockFolder(lock) && isLockedByAnother(lock);
}

Result<std::unique_ptr<Database>> Database::open(const QString &folder,
                                                 const StepValidatorFactory &validators)
{
#ifdef SIGXFSZ
    // Under a limit on the size of files a write should fail, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        return storageError(tr("Games cannot be stored: Qt's SQLite plugin is missing."));
    const QString shownFolder = QDir::toNativeSeparators(folder);
    if (!QDir().mkpath(folder))
        return storageError(tr("The folder %1 cannot be created.").arg(shownFolder));

    std::unique_ptr<Database> database(new Database(QDir(folder).absoluteFilePath(fileName)));
    const bool isLocked = tryLockFolder(database->m_lock);
    if (!isLocked && isLockedByAnother(database->m_lock))
        return storageError(tr("Another LAN Games is using the folder %1.").arg(shownFolder),
                            "storage-in-use");
    if (const auto checked = database->checkFile(); !checked)
        return checked.error();
    const auto opened = isLocked ? database->openForWriting(validators) : unwritableFolder(folder);
    if (opened)
        return database;
    if (database->m_isDamaged || !database->openForReading())
        return opened.error();
    database->m_report =
        tr("%1 Saved games can be replayed and exported, but nothing can be played "
           "until LAN Games is started again.")
            .arg(opened.error().message);
    return database;
}

Result<> Database::checkFile()
{
    // Before SQLite sees it, which would merge the log into the file.
    const QString shownPath = QDir::toNativeSeparators(m_path);
    PageFile file(m_path);
    if (!file.isReadable())
        return storageError(tr("%1 cannot be read.").arg(shownPath));
    const int version = file.formatVersion();
    if (version > schema::version)
        return storageError(
            tr("%1 was written by a newer LAN Games (format %2). Update to open it.")
                .arg(shownPath, QString::number(version)),
            "storage-too-new");
    m_isDamaged = version < 0 || file.looksDamaged();
    return {};
}

Result<> Database::openForWriting(const StepValidatorFactory &validators)
{
    Recovery recovery(m_path);
    if (recovery.isUnfinished()) {
        const auto finished = recovery.finish();
        if (!finished)
            return finished.error();
        m_report = *finished;
        m_isDamaged = false;
    }
    m_isDamaged = m_isDamaged || recovery.isRequested();
    Result<> connected = m_isDamaged ? Result<>() : connectAndMigrate();
    if (m_isDamaged) {
        m_reader.reset();
        const auto recovered = recovery.run(validators);
        if (!recovered)
            return recovered.error();
        m_report = *recovered;
        m_isDamaged = false;
        connected = connectAndMigrate();
    }
    if (connected)
        m_writer.emplace(m_path, [this] { noteDamage(); });
    return connected;
}

Result<> Database::connectAndMigrate()
{
    SqlConnection &connection = m_reader.emplace([this] { noteDamage(); });
    Result<> outcome = connection.open(m_path);
    if (outcome)
        outcome = connection.execute({"PRAGMA journal_mode = WAL"});
    const auto version = outcome ? schema::versionOf(connection) : outcome.error();
    if (!version)
        return version.error();
    if (*version > 0 && *version < schema::version)
        outcome = connection.copyTo(
            QFileInfo(m_path).dir().filePath(QString("games-format-%1.sqlite").arg(*version)));
    if (outcome && *version < schema::version)
        outcome = schema::migrate(connection, *version);
    if (outcome)
        outcome = connection.execute({"PRAGMA query_only = ON"});
    return outcome ? readHostId() : outcome;
}

Result<> Database::openForReading()
{
    // Without locks, what looks like damage may be another program's write, so none is noted.
    SqlConnection &connection = m_reader.emplace();
    const auto opened = connection.open(m_path, SqlConnection::Access::Snapshot);
    const auto version = opened ? schema::versionOf(connection) : opened.error();
    if (!version || *version == 0)
        return unwritableFolder(QFileInfo(m_path).path());
    const auto completed = schema::addMissingTablesInMemory(connection, *version);
    return completed ? readHostId() : completed;
}

Result<> Database::readHostId()
{
    auto read = m_reader->select("SELECT id FROM host", {},
                                 [this](auto &row) { m_hostId = row.value(0).toString(); });
    if (read && QUuid(m_hostId).isNull())
        m_reader->noteDamage();
    return read;
}

void Database::noteDamage()
{
    if (!m_isDamaged.exchange(true))
        Recovery(m_path).request();
}

void Database::write(WriteJob job, Completion<> done)
{
    if (!m_writer)
        return done(
            storageError(tr("The host could not write to its disk when it started, so nothing "
                            "was changed. Start it again once it can.")));
    m_writer->write(std::move(job), std::move(done));
    // A damaged file must not push out the backups that can mend it.
    if (!m_isDamaged)
        m_backups.noteWrite();
}

void Database::finishWrites()
{
    if (m_writer)
        m_writer->finish();
}

} // namespace lan
