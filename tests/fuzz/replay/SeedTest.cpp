#include "core/rules/Chance.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Test.h"

#include <QDir>

namespace lan::fuzz {

/// What the fuzzers start from and what they found, in every build.
class SeedTest : public QObject
{
    Q_OBJECT

private slots:
    void seedsAndTheirMutationsBreakNoPromise()
    {
        SeededChance chance(1);
        for (const auto &[name, target] : targets()) {
            const QDir folder(QString::fromStdString(LAN_SOURCE_DIR "/tests/fuzz/seeds/" + name));
            const QFileInfoList seeds = folder.entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), name.c_str());
            for (const QFileInfo &seed : seeds) {
                QFile file(seed.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QByteArray whole = file.readAll();
                const auto anywhere = [&] { return chance.below(int(whole.size())); };
                target(whole);
                for (int round = 0; round < 100; ++round) {
                    const QByteArray piece = whole.mid(anywhere(), chance.below(8));
                    const int place = anywhere();
                    target(QByteArray(whole).replace(place, chance.below(4), piece));
                }
            }
        }
    }
};

LAN_TEST(SeedTest)

} // namespace lan::fuzz

#include "SeedTest.moc"
