#include "core/games/connect-four/bot/Solver.h"

#include "core/games/connect-four/bot/Bot.h"
#include "core/games/connect-four/bot/OpeningBook.h"
#include "core/games/connect-four/rules/MoveString.h"
#include "tests/core/games/connect-four/SolvedPositions.h"
#include "tests/support/Test.h"

namespace lan::connectfour {

class SolverTest : public QObject
{
    Q_OBJECT

    SeededChance m_chance{1};
    Solver m_solver{18};

    static Position positionOf(const Rules::State &state)
    {
        return *Position::of(state, state.turn.current);
    }

    void drop(Rules::State &state, int column)
    {
        Rules::apply(state, state.turn.current, DropPiece{column}, m_chance);
    }

    int choice(const Rules::State &state, Level level)
    {
        return chooseColumn(state, state.turn.current, level, m_chance, {500'000});
    }

    /// Counts the positions before the book's end that hard can meet, or -1 if one is missing.
    int positionsInBook(const Position &position, bool isHardsTurn)
    {
        if (position.discs() >= discsInBook)
            return 0;
        if (isHardsTurn) {
            const auto column = bookColumn(position);
            if (!column || position.landing(*column) == 0)
                return -1;
            const bool wins = (position.wins() & position.landing(*column)) != 0;
            const int later =
                wins ? 0 : positionsInBook(position.after(position.landing(*column)), false);
            return later < 0 ? later : later + 1;
        }
        int total = 0;
        for (int column = 0; column < Position::width; ++column) {
            const Position::Cells cell = position.landing(column) & ~position.wins();
            const int later = cell != 0 ? positionsInBook(position.after(cell), true) : 0;
            if (later < 0)
                return later;
            total += later;
        }
        return total;
    }

private slots:
    void hardKeepsTheValueOfSolvedPositions_data()
    {
        QTest::addColumn<int>("lines");
        QTest::newRow("own") << 12;
        QTest::newRow("Test_L3_R1") << 500;
        QTest::newRow("Test_L2_R1") << 200;
        QTest::newRow("Test_L2_R2") << 60;
        QTest::newRow("Test_L1_R1") << 40;
        QTest::newRow("Test_L1_R2") << 6;
    }

    void hardKeepsTheValueOfSolvedPositions()
    {
        QFETCH(const int, lines);
        const QString name = QTest::currentDataTag();
        const auto solved = solvedPositions(name, lines);
        if (solved.empty())
            QSKIP(qPrintable("The solved positions " + name + " are absent."));
        for (const auto &[columns, score] : solved) {
            auto state = stateAfter(columns);
            QCOMPARE(m_solver.score(positionOf(state)), score);
            if (score < 0)
                continue;
            drop(state, choice(state, Level::Hard));
            if (state.winningLine.empty())
                QCOMPARE(m_solver.value(positionOf(state)), score > 0 ? -1 : 0);
        }
    }

    void aSmallTableForgetsButNeverErrs()
    {
        Solver cramped(BoundTable::fewestBits);
        for (int game = 0; game < 60; ++game) {
            auto state = stateAfter("");
            while (!Rules::outcome(state) && positionOf(state).discs() < 20)
                drop(state, choice(state, Level::Medium));
            if (!Rules::outcome(state))
                QCOMPARE(cramped.score(positionOf(state)), m_solver.score(positionOf(state)));
        }
    }

    void aProofThatRunsOutOfNodesGivesNoColumnAndLeavesNoTrace()
    {
        const Position position = positionOf(stateAfter("444444"));
        Solver interrupted(18);
        for (int nodes = 1; nodes < 40; ++nodes)
            QVERIFY(!interrupted.bestColumn(position, nodes, 0));
        QCOMPARE(interrupted.score(position), m_solver.score(position));
    }

    void theBookAnswersEveryOpening()
    {
        QCOMPARE(bookColumn({}), 3);
        for (int game = 0; game < 500; ++game)
            for (Position position; position.discs() < discsInAnyOpening;
                 position = position.after(position.landing(m_chance.below(Position::width))))
                QVERIFY(bookColumn(position));

        QVERIFY(positionsInBook({}, true) > 7 * 7);
        QVERIFY(positionsInBook({}, false) > 7 * 7 * 7);
    }

    /// The two outer columns of each side lose.
    void theBookPunishesEveryFirstMoveThatLoses()
    {
        for (const char *first : {"1", "2", "6", "7"}) {
            auto state = stateAfter(first);
            while (!Rules::outcome(state))
                drop(state,
                     choice(state, state.turn.current == Seat(1) ? Level::Hard : Level::Medium));
            QCOMPARE(Rules::outcome(state)->winners, std::vector{Seat(1)});
        }
    }

    void hardWinsWheneverItStarts()
    {
        for (int game = 0; game < 8; ++game) {
            auto state = stateAfter("");
            while (!Rules::outcome(state))
                drop(state,
                     choice(state, state.turn.current == Seat(0) ? Level::Hard : Level::Medium));
            QCOMPARE(Rules::outcome(state)->winners, std::vector{Seat(0)});
        }
    }
};

LAN_TEST(SolverTest)

} // namespace lan::connectfour

#include "SolverTest.moc"
