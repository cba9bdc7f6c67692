#include "core/games/tic-tac-toe/Bot.h"
#include "core/games/tic-tac-toe/Module.h"
#include "core/match/Exhibition.h"
#include "tests/support/LocalTable.h"
#include "tests/support/Test.h"

#include <set>

namespace lan::tictactoe {

class BotTest : public QObject
{
    Q_OBJECT

    SeededChance m_chance{1};
    std::map<std::vector<std::optional<Seat>>, int> m_values;

    Rules::State start(Options options = {})
    {
        return Rules::setup(std::make_shared<Options>(options), 2, m_chance).state;
    }

    Rules::State after(Rules::State state, const Rules::Action &action)
    {
        Rules::apply(state, state.turn.current, action, m_chance);
        return state;
    }

    MarkCell choice(const Rules::State &state, Level level, Budget budget = {1})
    {
        return {chooseCell(state, state.turn.current, level, m_chance, budget)};
    }

    /// Tries every move of the opponent against the hard bot.
    int lossesFrom(const Rules::State &state, Seat bot)
    {
        if (const auto outcome = Rules::outcome(state))
            return outcome->wonBy(bot.opponent());
        if (state.turn.current == bot)
            return lossesFrom(after(state, choice(state, Level::Hard)), bot);
        int losses = 0;
        for (const auto &action : Rules::choices(state, bot.opponent()))
            losses += lossesFrom(after(state, action), bot);
        return losses;
    }

    /// By plain minimax: 1 if crosses win with best play, -1 if noughts do. Each new position is
    /// passed to `visit`, with its value.
    int valueOf(const Rules::State &state,
                const std::function<void(const Rules::State &, int)> &visit = {})
    {
        if (const auto outcome = Rules::outcome(state))
            return int(outcome->wonBy(Seat(0))) - int(outcome->wonBy(Seat(1)));
        const std::vector marks(state.board.begin(), state.board.end());
        if (const auto known = m_values.find(marks); known != m_values.end())
            return known->second;
        std::set<int> values;
        for (const auto &action : Rules::choices(state, state.turn.current))
            values.insert(valueOf(after(state, action), visit));
        const int value = state.turn.current == Seat(0) ? *values.rbegin() : *values.begin();
        visit(state, value);
        return m_values[marks] = value;
    }

    static ExhibitionResult contest(Level first, Level second, const QByteArray &settings,
                                    int games)
    {
        const QJsonObject config{{"settings", test::json(settings)}};
        return *play({.game = &gameModule(),
                      .rules = *gameModule().configure(config, ConfigSource::Overrides),
                      .players = {first, second},
                      .games = games,
                      .budget = {20'000}});
    }

private slots:
    void hardLosesNoLineOfPlayFromEitherSeat()
    {
        for (int round = 0; round < 10; ++round)
            for (const Seat bot : firstSeats(2))
                QCOMPARE(lossesFrom(start(), bot), 0);
    }

    void hardPlaysPerfectlyInEveryPosition()
    {
        int mistakes = 0;
        valueOf(start(), [&](const Rules::State &state, int value) {
            for (int attempt = 0; attempt < 3; ++attempt)
                mistakes += valueOf(after(state, choice(state, Level::Hard))) != value;
        });
        QCOMPARE(m_values.size(), 4520U);
        QCOMPARE(mistakes, 0);
    }

    void hardVariesItsOpening()
    {
        std::set<Cell> openings;
        for (int game = 0; game < 20; ++game)
            openings.insert(choice(start(), Level::Hard).cell);
        QVERIFY(openings.size() > 3);
    }

    void mediumBeatsEasyAndCanBeBeaten()
    {
        const auto againstEasy = contest(Level::Medium, Level::Easy, "{}", 100);
        QVERIFY(againstEasy.players[0].wins > 40);
        QVERIFY(contest(Level::Hard, Level::Medium, "{}", 100).players[0].wins > 0);
    }

    void eachLevelBeatsTheOneBelowOnALargeBoard()
    {
        const QByteArray large = "{'boardSize':10,'winLength':5}";
        QVERIFY(contest(Level::Medium, Level::Easy, large, 20).players[0].wins >= 14);
        const auto top = contest(Level::Hard, Level::Medium, large, 20);
        QVERIFY(top.players[0].wins > 2 * top.players[1].wins);
    }

    void everyLevelMovesLegallyOnEveryBoard()
    {
        for (int size = 3; size <= 10; ++size) {
            for (int length = 3; length <= size; ++length) {
                auto state = start({size, length});
                for (int move = 0; !Rules::outcome(state); ++move) {
                    const MarkCell mark = choice(state, Level(move % 3));
                    QVERIFY(!Rules::check(state, state.turn.current, mark));
                    state = after(state, mark);
                }
            }
        }
    }
};

LAN_TEST(BotTest)

} // namespace lan::tictactoe

#include "BotTest.moc"
