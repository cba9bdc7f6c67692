#include "tests/core/handover/Computer.h"

#include <QMetaEnum>

namespace lan::test {

enum class Fault { CutLink, LoseAnswers, KillOldHost, KillNewHost };

/// Every few ms it tries to move at each table of the two hosts, and notes who took what.
class MoveProbe : public QObject
{
public:
    MoveProbe(TwoDesktops &desktops, std::uint64_t seed) : m_desktops(desktops), m_chance(seed)
    {
        m_timer.callOnTimeout(this, &MoveProbe::probe);
        m_timer.start(2);
    }

    std::vector<TablePtr> tablesOn(Computer &computer) const
    {
        std::vector<TablePtr> tables;
        if (computer.isOn())
            for (const TableSummary &summary : granted(computer.registry().store().unfinished({})))
                if (const auto table = computer.registry().find(summary.id))
                    tables.push_back(*table);
        return tables;
    }

    void stop() { m_timer.stop(); }
    bool isIdle() const { return m_pending == 0; }

    QStringList faults;
    std::map<int, QByteArray> states; ///< After each move that was taken, by seq.

private:
    void probe()
    {
        int running = 0;
        for (Computer *computer : {&m_desktops.ann, &m_desktops.ben}) {
            for (const TablePtr &table : tablesOn(*computer)) {
                running += table->info().isRunning() ? 1 : 0;
                // Few enough that even Tic-Tac-Toe does not end.
                const bool mayMove = states.size() < 3 && m_chance.below(20) == 0;
                if (isIdle() && (mayMove || !table->info().isRunning()))
                    tryMove(*table, computer == &m_desktops.ben);
            }
        }
        if (running > 1)
            faults << "two tables run at once";
    }

    void tryMove(Table &table, bool isNewHost)
    {
        const Seat seat = table.match()->awaited().front();
        ++m_pending;
        table.act([seat] { return seat; }, table.match()->decide(seat, Level::Easy, m_chance, {50}),
                  [this, &table, isNewHost](const Result<> &taken) {
                      --m_pending;
                      if (!taken)
                          return;
                      if (!states.emplace(table.info().seq, table.match()->stored().state).second)
                          faults << "two moves have the same number";
                      if (std::exchange(m_hasNewHostMoved, isNewHost) && !isNewHost)
                          faults << "the old host moved after the new one";
                  });
    }

    TwoDesktops &m_desktops;
    SeededChance m_chance;
    QTimer m_timer;
    int m_pending = 0;
    bool m_hasNewHostMoved = false;
};

static void inflict(Fault fault, TwoDesktops &desktops, std::unique_ptr<HandOverReceiver> &receiver)
{
    if (fault == Fault::KillOldHost)
        return desktops.ann.kill();
    if (fault == Fault::LoseAnswers) {
        desktops.ann.link.setState(Link::State::LosesAnswers);
        QTest::qWait(60);
    }
    desktops.ann.link.setState(Link::State::Cut);
    if (fault == Fault::KillNewHost) {
        receiver.reset();
        desktops.guestSession.reset();
        desktops.ben.kill();
    }
}

class HandOverFaultTest : public QObject
{
    Q_OBJECT

    int m_endedOnOldHost = 0;
    int m_endedOnNewHost = 0;

private slots:
    void oneHostGoesOnWithEveryMove_data()
    {
        QTest::addColumn<int>("stage");
        QTest::addColumn<int>("fault");
        QTest::addColumn<int>("seed");
        const auto stages = QMetaEnum::fromType<HandOverReceiver::Stage>();
        const std::array faults{"cut", "answers lost", "old host killed", "new host killed"};
        int seed = qEnvironmentVariableIntValue("LAN_GAMES_SEED");
        for (int stage = 0; stage < stages.keyCount(); ++stage)
            for (int fault = 0; fault < std::ssize(faults); ++fault)
                QTest::addRow("%s, %s", stages.key(stage), faults.at(std::size_t(fault)))
                    << stage << fault << ++seed;
    }

    void oneHostGoesOnWithEveryMove()
    {
        QFETCH(const int, stage);
        QFETCH(const int, fault);
        QFETCH(const int, seed);
        SeededChance chance{std::uint64_t(seed)};
        TwoDesktops desktops(allGames().at(std::size_t(seed) % allGames().size())->info().key);
        Computer &ann = desktops.ann;
        Computer &ben = desktops.ben;
        std::unique_ptr<HandOverReceiver> receiver = desktops.offer();
        MoveProbe probe(desktops, std::uint64_t(seed));
        bool isDue = false;
        connect(receiver.get(), &HandOverReceiver::reached, this, [&](HandOverReceiver::Stage now) {
            if (int(now) == stage)
                QTimer::singleShot(chance.below(3), &probe, [&] { isDue = true; });
        });
        receiver->start();
        processEventsUntil([&] { return isDue; });
        inflict(Fault(fault), desktops, receiver);

        // Whoever has heard of the commit follows it at once, whatever else has failed.
        const auto follow = [&](const std::optional<HandOver> &handOver) {
            if (handOver && handOver->to && ben.isOn())
                granted(ben.follow(ben, handOver->to->gameId, {{}, handOver->release}));
        };
        QTest::qWait(50);
        follow(desktops.hostSession->primary().latest()->table.room.handOver);
        QTest::qWait(50);
        for (Computer *computer : {&ann, &ben})
            computer->isOn() ? computer->link.setState(Link::State::Up) : computer->start();
        waitUntil([&] { return !desktops.handOver() || desktops.handOver()->to; }, "a decision");
        follow(desktops.handOver());
        QTest::qWait(30);
        probe.stop();
        waitUntil([&] { return probe.isIdle(); }, "the last move");
        QCOMPARE(probe.faults, QStringList());

        const bool hasMoved = desktops.handOver().has_value();
        ++(hasMoved ? m_endedOnNewHost : m_endedOnOldHost);
        for (const TablePtr &table : probe.tablesOn(hasMoved ? ann : ben))
            QVERIFY(!table->info().isRunning());
        const TablePtr live =
            (hasMoved ? ben : ann)
                .table(hasMoved ? desktops.handOver()->to->gameId : desktops.tableId);
        for (const auto &[seq, state] : probe.states)
            QCOMPARE(
                granted(
                    (hasMoved ? ben : ann).registry().store().steps(live->row().number, seq - 1, 1))
                    .at(0)
                    .match.state,
                state);
        QCOMPARE(playSteps(*live, 1), 1);
    }

    void bothOutcomesOccurred() { QVERIFY(m_endedOnOldHost >= 8 && m_endedOnNewHost >= 4); }
};

LAN_TEST(HandOverFaultTest)

} // namespace lan::test

#include "HandOverFaultTest.moc"
