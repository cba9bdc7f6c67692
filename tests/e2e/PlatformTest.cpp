#include "tests/e2e/Person.h"
#include "tests/support/Test.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/help/MacMenuBar.h"
#include "ui/shell/help/WindowActions.h"
#include "ui/shell/room/ReachabilityNote.h"

#include <QApplication>
#include <QClipboard>
#include <QFileOpenEvent>
#include <QStyleHints>

namespace lan::test {

/// What the window does for a particular system, as far as any system can show it.
class PlatformTest : public QObject
{
    Q_OBJECT

    static QAction *entryWithRole(const QMenuBar &bar, QAction::MenuRole role)
    {
        for (const QAction *menu : bar.actions())
            for (QAction *entry : menu->menu()->actions())
                if (entry->menuRole() == role)
                    return entry;
        throw std::runtime_error("no entry has the role");
    }

private slots:
    void aFileOrLinkThatComesAsAnEventIsOpened()
    {
        Person host("Ann");
        host.click("Host Game");
        host.click("Tic-Tac-Toe");
        host.click("Open table");
        host.click("Copy invitation link");

        Person guest("Bob");
        QFile file(guest.folder() + "/Партия #1.pgn");
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("[White \"Botvinnik\"]\n\n1. e4 e5 *\n");
        file.close();
        QFileOpenEvent ofFile(file.fileName());
        QCoreApplication::sendEvent(qApp, &ofFile);
        guest.waitToSee("Botvinnik");

        QFileOpenEvent ofLink{QUrl(QGuiApplication::clipboard()->text())};
        QCoreApplication::sendEvent(qApp, &ofLink);
        guest.waitToSee("Waiting for Ann to start");
    }

    void theMacsMenusHaveTheApplicationsEntries()
    {
        Person user("Ann");
        user.waitToSee("Host Game");
        const MacMenuBar bar(user.window());
        QCOMPARE(entryWithRole(bar, QAction::QuitRole)->text(), "Quit");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 entryWithRole(bar, QAction::TextHeuristicRole));

        // The menu runs its own event loop.
        QString firstSetting;
        QTimer closer;
        closer.callOnTimeout([&] {
            if (QWidget *menu = QApplication::activePopupWidget()) {
                firstSetting = menu->actions().first()->text();
                menu->close();
            }
        });
        closer.start(20);
        entryWithRole(bar, QAction::PreferencesRole)->trigger();
        QTRY_COMPARE(firstSetting, "Colours as the system");
        closer.stop();

        entryWithRole(bar, QAction::AboutRole)->trigger();
        user.waitToSee("MIT licence");
        QCOMPARE(keysOf(WindowAction::FullScreen, Platform::MacOs).first(),
                 QKeySequence("Ctrl+Meta+F"));
    }

    void theColoursFollowTheSystemUnlessOneIsChosen()
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        Person user("Ann");
        user.preferences().setThemeChoice(ThemeChoice::System);
        QStyleHints *system = QGuiApplication::styleHints();
        const auto restore = qScopeGuard([system] {
            system->unsetColorScheme();
            applyTheme(ThemeChoice::Light);
        });
        system->setColorScheme(Qt::ColorScheme::Dark);
        if (!QTest::qWaitFor([&] { return system->colorScheme() == Qt::ColorScheme::Dark; }))
            QSKIP("This desktop has no dark mode.");
        QTRY_VERIFY(theme().dark);
        QCOMPARE(user.window().palette().color(QPalette::Window), theme().window);
        system->setColorScheme(Qt::ColorScheme::Light);
        QTRY_VERIFY(!theme().dark);

        user.preferences().setThemeChoice(ThemeChoice::Light);
        system->setColorScheme(Qt::ColorScheme::Dark);
        QTRY_COMPARE(system->colorScheme(), Qt::ColorScheme::Dark);
        QCoreApplication::processEvents();
        QVERIFY(!theme().dark);
#else
        QSKIP("A program can change the system's colours only since Qt 6.8.");
#endif
    }

    void theLobbyWarnsUntilAnotherComputerIsHeard()
    {
        const std::unique_ptr<QLabel> label(makeParagraph("Usual"));
        bool isReached = false;
        new ReachabilityNote(
            label.get(), 3000, [&](QObject *, const Callback<bool> &done) { done(isReached); },
            std::chrono::milliseconds(1));
        QCOMPARE(label->text(), "Usual");
        QTRY_VERIFY(label->text().startsWith("No other computer has reached this one"));
        QVERIFY(label->text().contains("The likely cause"));
        isReached = true;
        QTRY_COMPARE(label->text(), "Usual");
    }
};

LAN_TEST(PlatformTest)

} // namespace lan::test

#include "PlatformTest.moc"
