#include "tests/e2e/Person.h"
#include "tests/support/Test.h"

#include <QFile>

namespace lan::test {

class FolderTest : public QObject
{
    Q_OBJECT

    static void beginAGameAndQuit(Person &person)
    {
        person.click("Play Solo");
        person.click("Connect Four");
        person.click("Start game");
        person.waitForTurn();
        person.quit();
    }

    static void overwriteStart(const QString &path, qsizetype length)
    {
        QFile file(path);
        QVERIFY(file.exists() && file.open(QIODevice::ReadWrite));
        file.write(QByteArray(length, '['));
    }

private slots:
    void theOwnerKeepsTheirGamesWithoutTheirKeys_data()
    {
        QTest::addColumn<bool>("isLost");
        QTest::newRow("lost") << true;
        QTest::newRow("damaged") << false;
    }

    void theOwnerKeepsTheirGamesWithoutTheirKeys()
    {
        QFETCH(bool, isLost);
        Person person("Ann");
        beginAGameAndQuit(person);
        const QString keys = person.folder() + "/keys.ini";
        isLost ? void(QFile::remove(keys)) : overwriteStart(keys, 150);
        person.startAgain();
        person.click("Resume");
        person.waitForTurn();
        QVERIFY(!person.sees("Ann 2"));
    }

    void aDamagedDatabaseIsReportedAndItsGameGoesOn()
    {
        Person person("Ann");
        beginAGameAndQuit(person);
        overwriteStart(person.folder() + "/games.sqlite", 100);
        person.startAgain();
        person.waitToSee("Recovered: 1 table and 1 account.");
        QVERIFY(person.sees("games-damaged-1.sqlite"));
        person.click("Resume");
        person.waitForTurn();
    }

    void aFolderThatIsTakenLeadsToTheNext()
    {
        const QTemporaryDir folder;
        const auto served = Database::open(folder.path());
        Desktop first(folder.path(), "First");
        Desktop second(folder.path(), "Second");
        first.window().show();
        second.window().show();
        QTRY_VERIFY(QFile::exists(folder.filePath("copy-2/games.sqlite")));
        QTRY_VERIFY(QFile::exists(folder.filePath("copy-3/games.sqlite")));
    }
};

LAN_TEST(FolderTest)

} // namespace lan::test

#include "FolderTest.moc"
