#include "core/games/chess/bot/Bot.h"

#include "core/games/chess/bot/Evaluation.h"
#include "core/games/chess/bot/Exchange.h"
#include "tests/core/games/chess/Duel.h"
#include "tests/core/games/chess/Positions.h"
#include "tests/support/Test.h"

#include <set>

namespace lan::chess {

class BotTest : public QObject
{
    Q_OBJECT

    static constexpr Budget brief{40'000};
    /// Without a level it moves at random.
    using Mover = std::optional<Level>;

    SeededChance m_chance{1};

    QString choice(const std::vector<Position> &game, Level level = Level::Hard)
    {
        return QString::fromStdString(sanOf(game.back(), chooseMove(game, level, m_chance, brief)));
    }

    QString choice(std::string_view fen, Level level = Level::Hard)
    {
        return choice({positionFrom(fen)}, level);
    }

    int timesIn100(std::string_view fen, Level level, const QString &move)
    {
        int times = 0;
        for (int turn = 0; turn < 100; ++turn)
            times += choice(fen, level) == move;
        return times;
    }

    std::optional<Color> winnerOf(Position now, Mover white, Mover black)
    {
        std::vector game{now};
        while (now.moveCount() > 0) {
            if (now.quietPlies() >= 100 || std::ranges::count(game, now.key(), &Position::key) == 3)
                return std::nullopt;
            const Mover mover = now.toMove() == Color::White ? white : black;
            now.play(mover ? chooseMove(game, *mover, m_chance, brief)
                           : m_chance.pick(now.legalMoves()));
            game.push_back(now);
        }
        return now.inCheck() ? std::optional(other(now.toMove())) : std::nullopt;
    }

    int winsOf(Mover one, Mover another, int pairs)
    {
        int wins = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            wins += winnerOf({}, one, another) == Color::White;
            wins += winnerOf({}, another, one) == Color::Black;
        }
        return wins;
    }

    static int estimateOf(const Position &position)
    {
        Network fresh;
        return evaluate(position, fresh);
    }

private slots:
    void init() { m_chance = SeededChance(1); }

    void hardFindsCombinations()
    {
        QCOMPARE(choice("kbK5/pp6/1P6/8/8/8/8/R7 w"), "Ra6");
        QCOMPARE(choice("r6k/6pp/7N/8/8/1Q6/8/6K1 w"), "Qg8+");
        QCOMPARE(choice("6nb/5Ppk/7p/8/8/8/8/K7 w"), "f8=N#");
    }

    void aMateOnTheFiftiethMoveCountsAndALeadDoesNot()
    {
        QCOMPARE(choice("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80"), "Ra8#");
        QVERIFY(choice("8/8/4k3/8/8/8/7P/R3K3 w - - 99 80").startsWith('h'));
    }

    void aLostSideRepeatsForTheThirdTime()
    {
        const Position start = positionFrom("rr4k1/5ppp/8/8/8/8/5PPP/6KN b");
        QCOMPARE(choice(lineFrom(start, "Rc8 Ng3 Rcb8 Nh1 Rc8 Ng3 Rcb8")), "Nh1");
    }

    void everyLevelMatesABareKing()
    {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
            for (const char *fen : {"8/8/8/4k3/8/8/8/K6R w", "8/8/8/4k3/8/8/8/K6Q w"})
                QVERIFY2(winnerOf(positionFrom(fen), level, Level::Hard) == Color::White, fen);
        }
    }

    void noStepBetweenTheLowerStrengthsIsACliff()
    {
        QCOMPARE(ladderFaults(playDuel, botLevels(), {.topRank = 4, .games = 60}).c_str(), "");
    }

    void eachLevelBeatsTheOneBelow()
    {
        QVERIFY(winsOf(Level::Easy, std::nullopt, 10) >= 18);
        QVERIFY(winsOf(Level::Medium, Level::Easy, 5) >= 8);
        QVERIFY(winsOf(Level::Hard, Level::Medium, 2) >= 3);
    }

    void easyOverlooksCapturesThatGoFarOrBackwards()
    {
        const int nearby = timesIn100("7k/7p/8/8/8/2n5/1B5P/7K w", Level::Easy, "Bxc3+");
        const int distant = timesIn100("7k/6np/8/8/8/8/1B5P/7K w", Level::Easy, "Bxg7+");
        const int farOn = timesIn100("k7/p5n1/8/8/8/8/1B5P/7K w", Level::Easy, "Bxg7");
        const int farBack = timesIn100("k7/p5B1/8/8/8/8/1n5P/7K w", Level::Easy, "Bxb2");
        QVERIFY(nearby > 80 && distant < 60);
        QVERIFY(farOn > 35 && farOn < 65);
        QVERIFY(farBack > 5 && farBack < 30);
    }

    void easyGrabsAPawnAndIsMated()
    {
        const char *fen = "4r1k1/p4ppp/8/8/8/8/5PPP/R5K1 w";
        const int byEasy = timesIn100(fen, Level::Easy, "Rxa7");
        QVERIFY(byEasy > 20);
        QVERIFY(timesIn100(fen, Level::Six, "Rxa7") < byEasy / 2);
        QCOMPARE(timesIn100(fen, Level::Nine, "Rxa7"), 0);
    }

    void noStrengthThatSearchesThrowsItsQueenAway()
    {
        for (const Level level : {Level::Three, Level::Medium, Level::Six})
            QCOMPARE(timesIn100("k5b1/p7/8/3p4/8/8/7P/3Q3K w", level, "Qxd5+"), 0);
    }

    void gamesVary()
    {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
            std::set<QString> openings;
            for (int game = 0; game < 20; ++game)
                openings.insert(choice({Position()}, level));
            QVERIFY(openings.size() >= 3);
        }
    }

    void aBoardFullOfQueensKeepsToTheBudget()
    {
        const std::vector game{positionFrom("rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w")};
        const auto found = think(game, Level::Hard, m_chance, limitsWithin({200'000}));
        QVERIFY(found.nodes <= 50'000);
        QVERIFY(game[0].victimOf(found.move));
    }

    void takesADrawWhenBehindOrWhenNoPlayIsLeft()
    {
        const auto wants = [&](const Position &position, Color color) {
            return wantsDraw(std::vector{position}, color, Level::Hard, m_chance, brief);
        };
        const Position rookUp = positionFrom("6k1/5ppp/8/8/8/8/5PPP/R5K1 b");
        QVERIFY(wants(rookUp, Color::Black));
        QVERIFY(!wants(rookUp, Color::White));
        QVERIFY(!wants({}, Color::Black));
        QVERIFY(wants(positionFrom("1r4k1/8/8/8/8/8/8/R5K1 w"), Color::White));
    }

    void anExchangeCountsThePiecesBehind()
    {
        const auto loses = [](std::string_view fen, std::string_view move) {
            const Position position = positionFrom(fen);
            return losesExchange(position, std::get<Move>(readMove(position, move)));
        };
        QVERIFY(loses("k2r4/8/8/3p4/8/8/3R4/K7 w", "Rxd5"));
        QVERIFY(!loses("k2r4/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5"));
        QVERIFY(loses("k2r4/3r4/8/3p4/8/8/3R4/K2R4 w", "Rxd5"));
        QVERIFY(!loses("8/8/4k3/3p4/8/8/3R4/K2R4 w", "Rxd5"));
    }

    void theNetworkKnowsWhatEveryPlayerLearnsFirst()
    {
        const auto prefers = [](std::string_view better, std::string_view worse) {
            return estimateOf(positionFrom(better)) > estimateOf(positionFrom(worse));
        };
        // A rook to a knight, a knight in the centre, pawns before the king, and a pawn far on.
        QVERIFY(prefers("r5k1/5ppp/8/8/8/8/5PPP/R5K1 w", "r5k1/5ppp/8/8/8/8/5PPP/1N4K1 w"));
        QVERIFY(prefers("1n4k1/5ppp/8/8/3N4/8/5PPP/6K1 w", "1n4k1/5ppp/8/8/8/8/5PPP/N5K1 w"));
        QVERIFY(prefers("r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1 w",
                        "r2q1rk1/ppp2ppp/8/8/5PPP/8/PPP5/R2Q1RK1 w"));
        QVERIFY(prefers("1r4k1/5ppp/P7/8/8/8/5PPP/R5K1 w", "1r4k1/5ppp/8/8/8/P7/5PPP/R5K1 w"));
    }

    void anEstimateDoesNotDependOnThoseBeforeIt()
    {
        SeededChance whims(1);
        Network used;
        for (int game = 0; game < 20; ++game) {
            Position position;
            for (int ply = 0; ply < 150 && position.moveCount() > 0; ++ply) {
                QCOMPARE(evaluate(position, used), estimateOf(position));
                position.play(whims.pick(position.legalMoves()));
            }
        }
    }

    void bothColoursAreJudgedAlike()
    {
        QCOMPARE(estimateOf(positionFrom(kiwipeteFen)),
                 estimateOf(positionFrom(
                     "r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b KQkq")));
    }
};

LAN_TEST(BotTest)

} // namespace lan::chess

#include "BotTest.moc"
