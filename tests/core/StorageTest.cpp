#include "core/host/Lobby.h"
#include "core/store/Packing.h"
#include "tests/support/LocalTable.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>
#include <QUuid>

namespace lan::test {

/// Notes, at each update, how many steps the database holds.
class StoredStepsWatcher final : public Watcher
{
public:
    explicit StoredStepsWatcher(Database &database) : m_database(database) {}

    std::vector<std::pair<int, int>> toldAndStored;

private:
    void changed(const TableMoment &moment, const Change &change, Viewer) override
    {
        const auto note = [&](const QSqlQuery &row) {
            toldAndStored.emplace_back(moment.table.seq, row.value(0).toInt());
        };
        if (change.isStep)
            QVERIFY(m_database.select("SELECT count(*) FROM steps", {}, note));
    }
    void welcomed(const TableMoment &, Viewer) override {}
    void chatted(const ChatLine &) override {}
    void emoted(const QString &, const QString &) override {}
    void warned(const TurnWarning &) override {}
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
        Lobby lobby(**database, allGames(), {});
        const Account first{"a", "First"};
        const TablePtr table = *lobby.create(first, {"Table", "connect-four"});
        StoredStepsWatcher watcher(**database);
        QVERIFY(table->enter(watcher, first));
        QVERIFY(table->seat({"b", "Second"}));
        QVERIFY(table->start(first));
        const QJsonObject drop = json("{'action':'dropPiece','column':0}");

        QVERIFY((*database)->write("PRAGMA query_only = ON"));
        const MatchPtr before = table->match();
        const auto refused = table->act(watcher, drop, "move");
        QVERIFY(!refused);
        QCOMPARE(refused.error().code, "storage-failed");
        QVERIFY(table->match() == before);

        QVERIFY((*database)->write("PRAGMA query_only = OFF"));
        QCOMPARE(*table->act(watcher, drop, "move"), 2);
        QVERIFY((watcher.toldAndStored == std::vector<std::pair<int, int>>{{1, 1}, {2, 2}}));
        table->leave(watcher);
    }

    void aNewerFormatIsRefusedUntouched()
    {
        const QTemporaryDir folder;
        QVERIFY((*Database::open(folder.path()))->write("PRAGMA user_version = 999"));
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
        QVERIFY(packed(text).size() < text.size() / 10);
        QCOMPARE(unpacked(packed(text)), text);
        QCOMPARE(unpacked(packed(text).chopped(3)), QByteArray());
    }
};

LAN_TEST(StorageTest)

} // namespace lan::test

#include "StorageTest.moc"
