#include "core/games/battleship/Odds.h"
#include "core/match/Exhibition.h"
#include "tests/games/battleship/Tables.h"
#include "tests/support/Test.h"

namespace lan::battleship {
namespace {

constexpr Budget modestBudget{100'000};

double meanShots(Level level, int games)
{
    SeededChance chance(1);
    int shots = 0;
    for (int game = 0; game < games; ++game) {
        State state = Rules::setup(std::make_shared<Options>(), 2, chance).state;
        Rules::apply(state, ann, SkipTurn{}, chance);
        Rules::apply(state, bo, SkipTurn{}, chance);
        for (View view = Rules::view(state, {ann}); !Rules::outcome(view); ++shots) {
            Rules::apply(state, ann, Module::decide(view, ann, level, chance, modestBudget),
                         chance);
            view = Rules::view(state, {ann});
        }
    }
    return double(shots) / games;
}

View viewAfterShots(SeaTable &table, std::initializer_list<Square> squares)
{
    for (const Square square : squares) {
        table.must(ann, fire(square));
        table.skip(bo);
    }
    return table.viewOf(ann);
}

} // namespace

class BotTest : public QObject
{
    Q_OBJECT

private slots:
    void mediumAndHardFollowALineOfHits()
    {
        SeaTable table;
        table.startBattle();
        const View view = viewAfterShots(table, {{1, 2}, {0, 2}});
        SeededChance chance(1);
        for (const Level level : {Level::Medium, Level::Hard}) {
            const Action action = Module::decide(view, ann, level, chance, {});
            QCOMPARE(std::get<FireShot>(action).square, (Square{2, 2}));
        }
    }

    void sampledOddsMatchACountByHand()
    {
        // A 3 lies through (1, 0) in three ways, of which two cover (2, 0) and one covers (1, 1).
        SeaTable table("{'gridWidth': 4, 'gridHeight': 4, 'firstPlayerSelection': 'first',"
                       "'ships': [{'id': 'a', 'name': 'A', 'length': 3}]}");
        table.must(bo, place("a", {0, 0}));
        table.skip(bo);
        table.skip(ann);
        SeededChance chance(1);
        Odds odds = sampledOdds(Chart(viewAfterShots(table, {{1, 0}}), ann), 6000, chance);
        const auto share = [&](Square square) { return odds[square] / odds[{1, 0}]; };
        QVERIFY(qAbs(share({2, 0}) - 2.0 / 3) < 0.03);
        QVERIFY(qAbs(share({1, 1}) - 1.0 / 3) < 0.03);
        QCOMPARE(share({2, 1}), 0.0);
    }

    void hardNeedsAboutFortyFourShots()
    {
        // The mean of 300 games strays by about half a shot.
        const double shots = meanShots(Level::Hard, 300);
        QVERIFY2(shots < 45.5, qPrintable(QString::number(shots)));
    }

    void eachLevelBeatsTheOneBelow()
    {
        std::optional<Level> below;
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
            const auto result = play({.game = &gameModule(),
                                      .rules = *gameModule().configure({}, ConfigSource::Overrides),
                                      .players = {level, below},
                                      .games = 150,
                                      .budget = modestBudget});
            QVERIFY2(result->players[0].wins >= 105,
                     qPrintable(QString::number(result->players[0].wins)));
            below = level;
        }
    }
};

LAN_TEST(BotTest)

} // namespace lan::battleship

#include "BotTest.moc"
