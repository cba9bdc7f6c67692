#include "core/games/chess/engine/EngineProcess.h"
#include "core/match/OutsideEngine.h"
#include "tests/support/Test.h"

#include <QStringEncoder>
#include <QTcpServer>
#include <QTemporaryDir>

namespace lan::test {

/// What each operating system does in its own way, with the real lan-games-cli.
class SystemTest : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    struct Run {
        QProcess process;

        explicit Run(const QStringList &arguments) { process.start(LAN_CLI, arguments); }
        ~Run()
        {
            process.kill();
            process.waitForFinished(patienceMs);
        }

        QString firstLine()
        {
            while (!process.canReadLine() && process.waitForReadyRead(patienceMs)) {
            }
            return QString::fromUtf8(process.readLine());
        }

        int status() { return process.waitForFinished(patienceMs) ? process.exitCode() : -1; }
        QString complaint() { return QString::fromUtf8(process.readAllStandardError()); }
    };

    QTemporaryDir m_scratch;

    QDir foreignFolder() const
    {
        const QDir folder(m_scratch.filePath(QTest::currentTestFunction() +
                                             QString("/Игры и 遊び, #1 & 100% für Zoë")));
        folder.mkpath(".");
        return folder;
    }

    QStringList serving(quint16 port = 0) const
    {
        return {"serve", "--port", QString::number(port), "--data-dir", foreignFolder().path()};
    }

private slots:
    void aFolderOfAnyNameHasOneHostAndIsFreeAfterACrash()
    {
        {
            Run first(serving());
            QVERIFY(first.firstLine().startsWith("Listening on"));
            QVERIFY(QFileInfo(foreignFolder().filePath("games.sqlite")).size() > 0);
            QVERIFY(QFileInfo(foreignFolder().filePath("identity.pem")).size() > 0);

            Run second(serving());
            QCOMPARE(second.status(), 1);
            QCOMPARE(second.complaint(), "Another LAN Games is using the folder " +
                                             QDir::toNativeSeparators(foreignFolder().path()) +
                                             ".\n");
        }
        Run third(serving());
        QVERIFY(third.firstLine().startsWith("Listening on"));
        QCOMPARE(third.complaint(), "");
    }

    void aPortThatIsTakenIsNamed()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        Run host(serving(other.serverPort()));
        QCOMPARE(host.status(), 1);
        QCOMPARE(
            host.complaint(),
            QString("Port %1 is already in use by another program.\n").arg(other.serverPort()));
    }

    void outputIsUtf8WithLineFeedsWhateverTheFileHad()
    {
        QFile file(foreignFolder().filePath("Партия.pgn"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        const QStringView text =
            u"\xfeff[White \"Ботвинник\"]\r\n[Black \"Zoë\"]\r\n\r\n1. e4 e5 *\r\n";
        file.write(QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(text)));
        file.close();

        Run convert({"convert", file.fileName()});
        QCOMPARE(convert.status(), 0);
        const QByteArray output = convert.process.readAllStandardOutput();
        QVERIFY2(output.contains("[White \"Ботвинник\"]\n[Black \"Zoë\"]\n"), output.constData());
        QVERIFY2(output.contains("\n\n1. e4 e5 *\n"), output.constData());
    }

    void aCommandMayEndWithCarriageReturn()
    {
        Run engine({"uci"});
        engine.process.write("isready\r\n");
        QCOMPARE(engine.firstLine(), "readyok\n");
    }

    void anEngineStartsFromAFolderOfAnyName()
    {
        const QString copy = foreignFolder().filePath(QFileInfo(LAN_ECHO_ENGINE).fileName());
        QVERIFY(QFile::copy(LAN_ECHO_ENGINE, copy));
        const auto program = checkedProgram(copy);
        QVERIFY(program);
        const std::atomic<bool> abandoned = false;
        chess::EngineProcess engine(*program, QDeadlineTimer(patienceMs), abandoned);
        engine.send("uci");
        const auto answer = engine.readLine();
        QVERIFY(answer);
        QCOMPARE(*answer, "echo uci");
    }
};

LAN_TEST(SystemTest)

} // namespace lan::test

#include "SystemTest.moc"
