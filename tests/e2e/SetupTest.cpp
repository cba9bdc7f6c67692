#include "core/base/Platform.h"
#include "tests/e2e/Person.h"
#include "tests/support/Test.h"
#include "ui/shell/setup/RulesSummary.h"
#include "ui/shell/setup/SetupPage.h"

#include <QAbstractButton>
#include <QSlider>
#include <QSpinBox>

namespace lan::test {

class SetupTest : public QObject
{
    Q_OBJECT

    static constexpr auto fenField = "Start position (FEN)";
    static constexpr auto rookEnding = "4k3/7p/8/8/8/8/8/R3K3 w - - 0 1";

    template <class Control>
    static void pressIn(Person &person, const QString &name, Qt::Key key)
    {
        for (Control *control : person.window().findChildren<Control *>())
            if (control->isVisible() && control->accessibleName() == name)
                return QTest::keyClick(control, key);
        throw std::runtime_error("no control " + name.toStdString());
    }

    static QJsonValue settingsAt(Person &person)
    {
        return person.board()->shownUpdate().state["config"]["settings"];
    }

    static constexpr auto engineName = thisPlatform == Platform::Windows ? "engine.bat" : "engine";

    /// An engine that exits without any output.
    static QString brokenEngineIn(const QTemporaryDir &folder)
    {
        QFile script(folder.filePath(engineName));
        if (!script.open(QFile::WriteOnly))
            throw std::runtime_error("the engine cannot be written");
        script.write(thisPlatform == Platform::Windows ? "@exit\r\n" : "#!/bin/sh\n");
        script.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return script.fileName();
    }

    /// What the form would confirm if nobody touched it.
    static GameChoice untouchedChoice(const GameUi &ui, const Setup &setup)
    {
        GameChoice chosen;
        SetupPanel panel(ui, setup);
        connect(&panel, &SetupPanel::confirmed, [&](const GameChoice &choice) { chosen = choice; });
        panel.confirm();
        return chosen;
    }

private slots:
    void choicesAreRememberedForEachGameButATypedPositionIsNot()
    {
        Person person("Solo");
        person.click("Play Solo");
        person.click("Chess");
        person.click("Easy");
        person.click("Black");
        person.click("Blitz");
        person.click("House rules");
        person.enter(fenField, rookEnding);
        pressIn<QSpinBox>(person, "Clock", Qt::Key_Up);
        person.click("Start game");
        person.waitForTurn();
        person.quit();

        person.startAgain();
        person.click("Play Solo");
        person.click("Checkers");
        QVERIFY(person.button("Match me")->isChecked());
        person.click("Chess");
        person.waitToSee("House rules. Clock: 4 min + 2 s a move");
        person.click("Start game");
        person.waitForTurn();
        QVERIFY(person.board()->viewer().is(Seat(1)));
        QVERIFY(person.board()->shownUpdate().table.players[Seat(0)].bot == Level::Easy);
        QCOMPARE(settingsAt(person)["clock"]["baseSeconds"], 240);
        QVERIFY(settingsAt(person)["fen"].isNull());
    }

    void everyPresetIsRememberedAndNamed()
    {
        const QTemporaryDir folder;
        Preferences memory(folder.path());
        for (const GameUi *ui : allGameUis()) {
            for (const Preset &preset : ui->presets()) {
                const GameChoice first = untouchedChoice(
                    *ui, {.memory = &memory, .current = rulesOf(*ui, preset.settings)});
                const GameChoice second = untouchedChoice(*ui, {.memory = &memory});
                QCOMPARE(second.settings, first.settings);
                QCOMPARE(rulesSummary(*ui, second.settings), preset.name + ": " + preset.summary);
            }
        }
    }

    void staleChoicesFallBackOneByOne()
    {
        const QTemporaryDir folder;
        Preferences memory(folder.path());
        const GameUi &yahtzee = *findGameUi(allGameUis(), "yahtzee");
        const GameChoice usual = untouchedChoice(yahtzee, {.memory = &memory});
        memory.setRememberedSetup("yahtzee", {.settings = {{"rollsPerTurn", 4},
                                                           {"joker", "gone"},
                                                           {"upperBonus", -5},
                                                           {"yahtzeeScore", "many"},
                                                           {"removedRule", true},
                                                           {absenceSetting, 7}},
                                              .level = Level::Engine,
                                              .bots = 99,
                                              .side = 1});
        const GameChoice recalled = untouchedChoice(yahtzee, {.memory = &memory});
        QJsonObject expected = usual.settings;
        expected["rollsPerTurn"] = 4;
        QCOMPARE(recalled.settings, expected);
        QVERIFY(recalled.bots == usual.bots);

        // Each is in range, but the row does not fit the board.
        memory.setRememberedSetup("tic-tac-toe", {{{"boardSize", 4}, {"winLength", 5}}});
        const QJsonObject fitted =
            untouchedChoice(*findGameUi(allGameUis(), "tic-tac-toe"), {.memory = &memory}).settings;
        QCOMPARE(fitted["boardSize"], 4);
        QCOMPARE(fitted["winLength"], 3);
    }

    void aTablesSettingsStartOnlyTheFirstGamesForm()
    {
        SetupPage page(allGameUis(),
                       {.mode = SetupMode::PlayOn,
                        .title = "Change",
                        .confirmLabel = "Apply",
                        .current = {{"winLength", 3}, {"boardWidth", 9}}},
                       "connect-four");
        page.show();
        GameChoice chosen;
        connect(&page, &SetupPage::confirmed, [&](const GameChoice &choice) { chosen = choice; });
        const auto press = [&](const QString &label) {
            QCoreApplication::processEvents();
            for (QAbstractButton *button : page.findChildren<QAbstractButton *>())
                if (button->isVisible() && button->text() == label)
                    button->click();
        };
        QCOMPARE(page.accessibleName(), "Change");
        QVERIFY(page.findChild<QSpinBox *>()->isVisible());
        press("Apply");
        QCOMPARE(chosen.settings["boardWidth"], 9);
        press("Tic-Tac-Toe");
        press("Apply");
        QCOMPARE(chosen.gameType, "tic-tac-toe");
        QVERIFY(!chosen.settings.contains("boardWidth"));
    }

    void sideClockAndPositionReachTheTable()
    {
        Person person("Solo");
        person.click("Play Solo");
        person.click("Chess");
        person.click("Easy");
        person.click("Black");
        person.click("House rules");
        person.enter(fenField, "8/8/8/8/8/8/8/8 w - - 0 1");
        person.waitToSee("king");
        QVERIFY(!person.button("Start game"));

        person.enter(fenField, rookEnding);
        person.click("Blitz");
        person.click("Connect Four");
        QVERIFY(!person.sees("Your side"));
        person.click("Chess");
        pressIn<QSpinBox>(person, "Clock", Qt::Key_Up);
        person.click("Start game");
        person.waitForTurn();

        QVERIFY(person.board()->viewer().is(Seat(1)));
        QCOMPARE(settingsAt(person)["fen"], rookEnding);
        QCOMPARE(settingsAt(person)["clock"],
                 QJsonObject({{"baseSeconds", 240}, {"incrementSeconds", 2}}));
    }

    void aPresetsPositionLeavesWithThePreset()
    {
        Person person("Solo");
        person.click("Play Solo");
        person.click("Checkers");
        person.click("Quick");
        person.click("Official");
        person.click("Start game");
        person.waitForTurn();
        QVERIFY(settingsAt(person)["fen"].isNull());
    }

    void theEnginePlaysAtTheChosenStrengthOrIsReplaced()
    {
        const QTemporaryDir folder;
        Person person("Solo");
        person.preferences().setEngine(brokenEngineIn(folder));
        person.click("Play Solo");
        person.click("Chess");
        QVERIFY(!person.sees("Engine strength"));
        person.click("Engine");
        pressIn<QSlider>(person, "Engine strength (Elo)", Qt::Key_Right);
        person.click("Black");
        person.click("Start game");
        person.waitForTurn();
        QCOMPARE(settingsAt(person)["engineElo"], 1850);
        person.waitToSee("The engine has stopped answering");
    }

    void theEngineIsOfferedOnlyWhereItWorks()
    {
        const QTemporaryDir folder;
        Person person("Solo");
        person.preferences().setEngine(folder.filePath(engineName));
        person.click("Play Solo");
        person.click("Chess");
        QVERIFY(!person.button("Engine"));
        person.click("Back");

        brokenEngineIn(folder);
        person.click("Play Solo");
        person.click("Connect Four");
        QVERIFY(!person.button("Engine"));
        person.click("Chess");
        person.click("House rules");
        pressIn<QSpinBox>(person, "Clock", Qt::Key_Up);
        person.click("Add people, or mix the bots");
        person.waitToSee("Clock: 1 min");
        person.click("Engine");
        person.waitToSee("1800 Elo");
    }

    void aChessTableWaitsForAPlayerWhoIsAway()
    {
        Person person("Host");
        person.click("Host Game");
        person.click("Chess");
        person.click("Open table");
        person.click("Easy bot");
        person.click("Start");
        person.waitForTurn();
        QCOMPARE(settingsAt(person)[absenceSetting], "wait");
    }
};

LAN_TEST(SetupTest)

} // namespace lan::test

#include "SetupTest.moc"
