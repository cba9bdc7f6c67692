#include "core/net/Invitation.h"
#include "tests/e2e/Person.h"
#include "tests/support/Test.h"
#include "ui/shell/home/HostList.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QThread>

namespace lan::test {

/// Home's tiles, and invitations.
class HomeTest : public QObject
{
    Q_OBJECT

    /// On another thread: on Windows, a write to a pipe ends only when the window has read it.
    static bool relay(const Person &person, const QString &link)
    {
        bool isSent = false;
        const std::unique_ptr<QThread> sender(
            QThread::create([&] { isSent = InvitationRelay::send(person.folder(), link); }));
        sender->start();
        while (!sender->wait(1))
            QCoreApplication::processEvents();
        return isSent;
    }

    static QString invite(Person &host)
    {
        host.click("Host Game");
        host.click("Tic-Tac-Toe");
        host.click("Open table");
        host.click("Copy invitation link");
        return QGuiApplication::clipboard()->text();
    }

    static bool seesEveryGame(Person &person)
    {
        return std::ranges::all_of(allGameUis(), [&](const GameUi *ui) {
            const QAbstractButton *tile = person.button("Play " + ui->game().info().name);
            return tile && tile->height() >= 48 && tile->visibleRegion() == tile->rect();
        });
    }

private slots:
    void cleanup() { setApplicationLanguage(Language::English); }

    void aTileStartsItsGameAsItWasLastPlayed()
    {
        Person person("Solo");
        person.window().resize(1024, 640);
        QTRY_VERIFY(seesEveryGame(person));
        QVERIFY(person.sees("firewall"));
        QVERIFY(!person.sees("Continue"));
        person.click("Play Solo");
        person.click("Connect Four");
        person.click("Easy");
        person.click("Roomy");
        person.click("Start game");
        person.waitForTurn();
        const Update first = person.board()->shownUpdate();
        person.click("Leave");
        person.waitToSee("Resume");

        person.click("Play Connect Four");
        person.waitForTurn();
        const Update second = person.board()->shownUpdate();
        QVERIFY(second.table.id != first.table.id);
        QCOMPARE(second.state["config"], first.state["config"]);
        QVERIFY(second.table.players[Seat(1)].bot == Level::Easy);

        Person host("Ann");
        invite(host);
        person.click("Leave");
        person.waitToSee("Resume");
        person.waitToSee("1 of 2 seats taken");
        QTRY_VERIFY(seesEveryGame(person));
    }

    void aSmallGermanHomeCutsNoStatus()
    {
        Person host("Ann");
        invite(host);
        Person guest("Bob");
        guest.click("Play Tic-Tac-Toe");
        guest.waitForTurn();
        guest.click("Leave");
        guest.window().resize(1024, 640);
        guest.preferences().setLanguage(Language::German);
        guest.waitToSee("Fortsetzen");
        guest.waitToSee("1 von 2 Plätzen besetzt");
        const auto isWhole = [&] {
            return std::ranges::all_of(
                guest.window().findChild<HostList *>()->findChildren<QLabel *>(),
                [](QLabel *label) {
                    return !label->isVisible() ||
                           label->fontMetrics().horizontalAdvance(label->text()) <= label->width();
                });
        };
        QTRY_VERIFY(isWhole());
    }

    void aLinkJoinsOnlyTheHostWithItsKey()
    {
        Person host("Ann");
        Person guest("Bob");
        const QString link = invite(host);
        guest.enter("Host's address", link.chopped(5));
        guest.waitToSee("the host's key is cut short");

        Invitation other = *Invitation::parse(link);
        other.hostKey = QString(64, '0');
        guest.enter("Host's address", other.toString());
        guest.waitToSee("A computer with another key");
        QVERIFY(!host.sees("Bob"));

        guest.enter("Host's address", " <" + link.toUpper() + ">.");
        guest.waitToSee("Waiting for Ann to start");

        // Outside the address box, too.
        guest.click("Leave");
        guest.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&guest.window()));
        guest.press(Qt::Key_V, Qt::ControlModifier);
        guest.waitToSee("Waiting for Ann to start");
    }

    void aLinkGoesToTheRunningWindowWhichAsksBeforeLeavingAGame()
    {
        Person host("Ann");
        Person guest("Bob");
        const QString link = invite(host);
        guest.click("Play Connect Four");
        guest.waitForTurn();
        QVERIFY(relay(guest, "lan-games://pc"));
        guest.waitToSee("it ends before the host's key");
        QVERIFY(relay(guest, link));
        guest.click("Leave and open");
        guest.waitToSee("Waiting for Ann to start");
        QVERIFY(relay(guest, link));
        guest.waitToSee("You are already at the table");
        guest.quit();
        QVERIFY(!relay(guest, link));
    }

    void continueSaysWhereARoomHasMoved()
    {
        Person host("Ann");
        Person guest("Bob");
        guest.window().openInvitation(invite(host));
        host.waitToSee("Everyone here?");
        host.click("Start");
        host.waitForTurn();
        host.window().close();
        host.click("Hand over to Bob");
        guest.click("Take over");
        host.waitUntil([&] { return !host.window().isVisible(); }, "the hand-over");
        host.quit();
        guest.quit();
        host.startAgain();
        host.waitToSee("Moved to Bob's computer");
    }
};

LAN_TEST(HomeTest)

} // namespace lan::test

#include "HomeTest.moc"
