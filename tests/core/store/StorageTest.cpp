#include "core/host/TableRegistry.h"
#include "core/store/Compression.h"
#include "tests/core/support/Completed.h"
#include "tests/core/support/Permissions.h"
#include "tests/support/LocalTable.h"
#include "tests/support/Test.h"

#include <QFileInfo>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QUuid>

namespace lan::test {
namespace {

WriteJob sqlJob(const char *sql, const QVariantList &values = {})
{
    return [=](SqlConnection &connection) { return connection.write(sql, values); };
}

QVariantList columnOf(SqlConnection &connection, const char *sql)
{
    QVariantList values;
    return connection.select(sql, {}, [&](auto &row) { values << row.value(0); })
               ? values
               : QVariantList{"failed"};
}

} // namespace

/// Notes, at each update, how many steps the database holds.
class StoredStepsWatcher final : public TableObserver
{
public:
    explicit StoredStepsWatcher(Database &database) : m_database(database) {}

    std::vector<std::pair<int, int>> toldAndStored;

private:
    void changed(const TableSnapshot &snapshot, const Change &change, Viewer) override
    {
        const auto note = [&](const QSqlQuery &row) {
            toldAndStored.emplace_back(snapshot.table.seq, row.value(0).toInt());
        };
        if (change.isStep)
            QVERIFY(m_database.reader().select("SELECT count(*) FROM steps", {}, note));
    }
    void stateReceived(const TableSnapshot &, Viewer) override {}
    void chatReceived(const ChatLine &) override {}
    void emoteReceived(const QString &, const QString &) override {}
    void turnWarningReceived(const TurnWarning &) override {}
    void saved(const QString &) override {}
    void dismissed(const Error &) override {}

    Database &m_database;
};

class StorageTest : public QObject
{
    Q_OBJECT

private slots:
    void aStepIsStoredBeforeItIsToldOrElseRefused()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.path());
        TableRegistry registry(**database, allGames(), {});
        const Account first{"a", "First"};
        const TablePtr table = *completed<TablePtr>(&TableRegistry::create, registry, first,
                                                    NewTable{"Table", "connect-four"});
        StoredStepsWatcher observer(**database);
        QVERIFY(completed(&TableConnections::enter, table->connections(), observer, first));
        QVERIFY(completed(&Seating::take, table->seating(), Account{"b", "Second"}, QString()));
        QVERIFY(completed(&Table::start, table, first));
        const auto drop = [&](const Completion<int> &done) {
            table->act(observer, json("{'action':'dropPiece','column':0}"), "move", done);
        };

        QVERIFY(completed(&Database::write, *database,
                          sqlJob("CREATE TRIGGER refusal AFTER INSERT ON steps BEGIN SELECT "
                                 "RAISE(FAIL, 'no'); END")));
        const MatchPtr before = table->match();
        const auto refused = completed<int>(drop);
        QVERIFY(!refused);
        QCOMPARE(refused.error().code, "storage-failed");
        QVERIFY(table->match() == before);
        QVERIFY(!(*database)->isDamaged());

        QVERIFY(completed(&Database::write, *database, sqlJob("DROP TRIGGER refusal")));
        QCOMPARE(*completed<int>(drop), 2);
        QVERIFY((observer.toldAndStored == std::vector<std::pair<int, int>>{{1, 1}, {2, 2}}));
        table->connections().leave(observer);
    }

    void waitingWritesShareACommitAndOneThatFailsTakesNoOtherWithIt()
    {
        const QTemporaryDir folder;
        const auto opened = Database::open(folder.path());
        Database &database = **opened;
        QVERIFY(completed(&Database::write, database, sqlJob("CREATE TABLE numbers (n UNIQUE)")));
        QSemaphore begun;
        QSemaphore mayGoOn;
        database.write([&](SqlConnection &) {
            begun.release();
            mayGoOn.acquire();
            return Result<>();
        });
        QTRY_VERIFY(begun.available() > 0);

        const QFileInfo log(folder.filePath(Database::fileName) + "-wal");
        const qint64 bytesBefore = log.size();
        QString outcomes;
        for (const int number : {1, 2, 1, 3, 4, 5})
            database.write(sqlJob("INSERT INTO numbers VALUES (?)", {number}),
                           [&](const Result<> &stored) { outcomes += stored ? '+' : '-'; });
        mayGoOn.release();
        database.finishWrites();
        QCOMPARE(outcomes, "++-+++");
        QCOMPARE(columnOf(database.reader(), "SELECT n FROM numbers"),
                 QVariantList({1, 2, 3, 4, 5}));
        // Each commit logs the table's page and its index's.
        QCOMPARE((QFileInfo(log.filePath()).size() - bytesBefore) / 4096, 2);
    }

    void theNewestBackupsAreKeptAndAreTheOwnersAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(Database::fileName);
        const auto database = Database::open(folder.path());
        QVERIFY(completed(&Database::write, *database, sqlJob("CREATE TABLE numbers (n)")));
        Backups backups(path, std::chrono::milliseconds(1));
        for (int number = 1; number <= 5; ++number) {
            QVERIFY(completed(&Database::write, *database,
                              sqlJob("INSERT INTO numbers VALUES (?)", {number})));
            backups.noteWrite();
            if (number > 1) {
                QTest::qWait(20);
                QFile last(Backups::of(path).first());
                QVERIFY(last.fileName().endsWith(QString("-%1.sqlite").arg(number - 1)));
                QVERIFY(last.open(QIODevice::ReadWrite) &&
                        last.setFileTime(QDateTime::currentDateTime().addSecs(-3600),
                                         QFile::FileModificationTime));
            }
            QTRY_VERIFY_WITH_TIMEOUT(
                Backups::of(path).value(0).endsWith(QString("-%1.sqlite").arg(number)), 30'000);
        }
        QTRY_COMPARE(Backups::of(path).size(), Backups::mostKept);
        const QString oldest = Backups::of(path).last();
        QVERIFY(!hasBitsForOthersToRead(oldest));
        SqlConnection copy;
        QVERIFY(copy.open(oldest));
        QCOMPARE(columnOf(copy, "SELECT n FROM numbers"), QVariantList({1, 2, 3}));
    }

    void changesOfTheLobbyAreToldTogetherAndTheLastIsNotLost()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.path());
        TableRegistry registry(**database, allGames(), {});
        std::vector<std::size_t> listed;
        connect(&registry, &TableRegistry::changed, this,
                [&] { listed.push_back(registry.unfinished({})->size()); });
        const auto create = [&] {
            QVERIFY(completed<TablePtr>(&TableRegistry::create, registry, Account{"a", "First"},
                                        NewTable{"Table", "chess"}));
        };
        create();
        QTRY_COMPARE(listed, (std::vector<std::size_t>{1}));
        for (int more = 0; more < 2; ++more)
            registry.create({"a", "First"}, {"Table", "chess"}, [](const auto &) {});
        (*database)->finishWrites();
        QTRY_COMPARE(listed, (std::vector<std::size_t>{1, 3}));
    }

    void aNewerFormatIsRefusedUntouched()
    {
        const QTemporaryDir folder;
        QVERIFY(completed(&Database::write, *Database::open(folder.path()),
                          sqlJob("PRAGMA user_version = 999")));
        const auto content = [&] {
            QFile file(folder.filePath(Database::fileName));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray before = content();
        QCOMPARE(Database::open(folder.path()).error().code, "storage-too-new");
        QVERIFY(!before.isEmpty());
        QCOMPARE(content(), before);
    }

    void aHostKeepsItsId()
    {
        const QTemporaryDir folder;
        const QString id = (*Database::open(folder.path()))->hostId();
        QVERIFY(!QUuid::fromString(id).isNull());
        QCOMPARE((*Database::open(folder.path()))->hostId(), id);
    }

    void packingShrinksAndADamagedFrameReadsAsNothing()
    {
        const QByteArray text = '[' + QByteArray("null,").repeated(500) + "null]";
        QVERIFY(compressed(text).size() < text.size() / 10);
        QCOMPARE(decompressed(compressed(text)), text);
        QCOMPARE(decompressed(compressed(text).chopped(3)), QByteArray());
    }
};

LAN_TEST(StorageTest)

} // namespace lan::test

#include "StorageTest.moc"
