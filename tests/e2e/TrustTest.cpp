#include "tests/e2e/Person.h"
#include "tests/support/Test.h"
#include "ui/games/connect-four/ConnectFourBoard.h"

#include <QFile>

namespace lan::test {

/// Keys, seats and chat, in two real windows.
class TrustTest : public QObject
{
    Q_OBJECT

    static QString shownKeyOf(const Person &person)
    {
        return shortFormOfKey(TlsIdentity::load(person.folder())->identity.key())
            .replace(' ', QChar::Nbsp);
    }

    static void dropAt(Person &person, int column)
    {
        person.waitForTurn();
        person.clickBoard(connectfour::ConnectFourBoard::pointOf({0, column}));
    }

    /// Ends on the guest's turn.
    static void beginAGame(Person &host, Person &guest)
    {
        host.click("Host Game");
        host.click("Connect Four");
        host.click("Open table");
        guest.click("Join table", "Ann's table");
        for (Person *person : {&host, &guest})
            person->waitToSee("Host's key: " + shownKeyOf(host));
        host.waitToSee("Everyone here?");
        host.click("Start");
        dropAt(host, 0);
        guest.waitForTurn();
    }

private slots:
    void aPlayerWhoLostTheirKeysAsksForTheSeatAndTheChatIsBack()
    {
        Person host("Ann");
        Person guest("Bob");
        beginAGame(host, guest);
        host.enter("Chat message", "pizza at eight");
        guest.waitToSee("pizza at eight");
        host.press(Qt::Key_Escape);
        guest.quit();
        QVERIFY(QFile::remove(guest.folder() + "/keys.ini"));
        guest.startAgain();
        guest.click("Ask for the seat");
        guest.waitToSee("You have asked for Bob's seat.");
        host.waitToSee("Bob 2 asks for Bob's seat");
        host.click("Refuse");
        guest.waitToSee("You were not given the seat.");
        QVERIFY(!guest.isOnTurn());

        guest.choose("Seats", "Ask for Bob's seat");
        host.click("Give the seat");
        dropAt(guest, 1);
        host.waitForTurn();
        QVERIFY(guest.sees("pizza at eight"));
        QVERIFY(!guest.sees("not given") && !host.sees("asks for"));
    }

    void aDamagedKeyLosesNoGameAndTheGuestDecidesOnTheNewOne()
    {
        Person host("Ann");
        Person guest("Bob");
        beginAGame(host, guest);
        host.quit();
        QVERIFY(QFile::resize(host.folder() + "/identity.pem", 300));
        host.startAgain();
        host.waitToSee("identity-damaged-1.pem");
        host.click("Resume");
        guest.waitToSee("A computer with another key answers");

        guest.click("Leave");
        guest.click("Rejoin");
        guest.waitToSee("has another key: " + shownKeyOf(host));
        guest.click("Accept the key");
        dropAt(guest, 1);
        host.waitForTurn();
        QCOMPARE(host.board()->shownUpdate().table.players[Seat(1)].username, "Bob");
    }
};

LAN_TEST(TrustTest)

} // namespace lan::test

#include "TrustTest.moc"
