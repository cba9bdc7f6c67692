#include "core/client/table/TableSession.h"
#include "core/net/Crypto.h"
#include "core/server/HostService.h"
#include "tests/core/support/Permissions.h"
#include "tests/core/support/Visitor.h"
#include "tests/support/LocalTable.h"
#include "tests/support/Test.h"

#include <QSettings>
#include <QSignalSpy>
#include <QSslServer>

namespace lan::test {
namespace {

constexpr auto sesame = "open-sesame";

struct TrueHost {
    TrueHost() { start(); }

    void start()
    {
        service.reset();
        service = std::move(
            *HostService::open({.dataFolder = folder.path(), .passcode = sesame}, allGames()));
        endpoint = service->publish("Host", QHostAddress::LocalHost, 0)->local;
    }

    QTemporaryDir folder;
    std::unique_ptr<HostService> service;
    Endpoint endpoint;
};

/// Claims a host's id with its own key, and records what it receives.
struct Impostor {
    explicit Impostor(const QString &hostId, quint16 port = 0)
    {
        server.setSslConfiguration(serverConfigurationOf(*TlsIdentity::generate()));
        if (!server.listen(QHostAddress::LocalHost, port))
            qFatal("The impostor has no port.");
        QObject::connect(&server, &QTcpServer::pendingConnectionAvailable, [this, hostId] {
            QTcpSocket *socket = server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, hostId, socket] {
                const QByteArray bytes = socket->readAll();
                heard += bytes;
                const bool isProof = bytes.contains("tokenHint");
                const QByteArray body =
                    isProof ? "{\"proof\":\"" + proof.toHex() + "\"}" : "{\"code\":\"bad-token\"}";
                if (isProof || bytes.startsWith("GET"))
                    socket->write(QByteArray(isProof ? "HTTP/1.1 200 OK" : "HTTP/1.1 401 No") +
                                  "\r\nX-Lan-Games-Host: " + hostId.toLatin1() +
                                  "\r\nContent-Length: " + QByteArray::number(body.size()) +
                                  "\r\n\r\n" + body);
            });
        });
    }

    Endpoint endpoint() const { return {"127.0.0.1", server.serverPort()}; }
    bool knowsAnyOf(const Credentials &key) const
    {
        return std::ranges::any_of(
            QStringList{key.token, key.secret, key.userId, sesame},
            [this](const QString &secret) { return heard.contains(secret.toUtf8()); });
    }

    QByteArray proof;
    QByteArray heard;
    QSslServer server;
};

/// Leaves the keyring as version 0.1 wrote it.
void forgetHostKey(const Visitor &visitor, const QString &hostId)
{
    QSettings(visitor.folder.filePath("keys.ini"), QSettings::IniFormat).remove(hostId + "/key");
}

QString openedTable(Visitor &visitor)
{
    return visitor.ask("/api/games", json("{'name':'A','gameType':'chess'}"))
        .value("gameId")
        .toString();
}

} // namespace

class HostTrustTest : public QObject
{
    Q_OBJECT

private slots:
    void anImpostorGetsNothingAndTheTrueHostIsStillKnown_data()
    {
        QTest::addColumn<bool>("knowsKey");
        QTest::newRow("a known key") << true;
        QTest::newRow("accounts from before there were keys") << false;
    }

    void anImpostorGetsNothingAndTheTrueHostIsStillKnown()
    {
        QFETCH(const bool, knowsKey);
        const TrueHost host;
        const QString id = host.service->id();
        Visitor guest(host.endpoint);
        QCOMPARE(guest.signIn(sesame), "");
        const Credentials key = guest.client->credentials();
        QVERIFY(!hasBitsForOthersToRead(guest.folder.filePath("keys.ini")));
        if (!knowsKey)
            forgetHostKey(guest, id);

        // It even has the proof that the true host would give.
        Impostor impostor(id);
        impostor.proof = *host.service->accounts().prove(digestOf(key.token).first(tokenHintBytes),
                                                         host.service->key());
        QVERIFY(!impostor.proof.isEmpty());
        guest.turnTo(impostor.endpoint());
        QCOMPARE(guest.signIn(sesame), "wrong-host-key");
        QVERIFY(impostor.heard.startsWith("GET"));
        QVERIFY(!impostor.knowsAnyOf(key));

        guest.turnTo(host.endpoint);
        QCOMPARE(guest.signIn(), "");
        QCOMPARE(guest.client->credentials().userId, key.userId);
        QCOMPARE(guest.keyring.hostKey(id), host.service->key());
    }

    void aGuestAtATableTellsOfAnImpostorAndFindsTheTrueHost()
    {
        TrueHost host;
        Visitor guest(host.endpoint);
        QCOMPARE(guest.signIn(sesame), "");
        TableSession session(guest.client, openedTable(guest), Role::Player);
        QVERIFY(QSignalSpy(&session, &TableSession::synced).wait(guardPatienceMs));

        const QString id = host.service->id();
        host.service.reset();
        const Impostor impostor(id, host.endpoint.port);
        QSignalSpy refused(&session, &TableSession::hostRefused);
        // The search tells once, and the socket at each try.
        QTRY_VERIFY_WITH_TIMEOUT(refused.size() >= 2, guardPatienceMs);
        QCOMPARE(guest.ask("/api/games").value("code"), "wrong-host-key");

        host.start();
        QVERIFY(QSignalSpy(&session, &TableSession::synced).wait(guardPatienceMs));
        QCOMPARE(guest.client->endpoint(), host.endpoint);
        QCOMPARE(impostor.heard, "");
    }

    void aChangedKeyNeedsTheUsersWordAndThenKeepsTheAccount()
    {
        TrueHost host;
        Visitor guest(host.endpoint);
        QCOMPARE(guest.signIn(sesame), "");
        const QString userId = guest.client->credentials().userId;
        QVERIFY(QFile::resize(host.folder.filePath(TlsIdentity::fileName), 100));
        host.start();
        QVERIFY(host.service->report().contains("key was damaged"));

        guest.turnTo(host.endpoint);
        QCOMPARE(guest.signIn(), "wrong-host-key");
        guest.client->acceptKeyChange();
        QCOMPARE(guest.signIn(), "");
        guest.turnTo(host.endpoint);
        QCOMPARE(guest.signIn(), "");
        QCOMPARE(guest.client->credentials().userId, userId);
    }

    void anImpostorThatIsAcceptedStillGetsNoAccount()
    {
        const TrueHost host;
        Visitor guest(host.endpoint);
        QCOMPARE(guest.signIn(sesame), "");
        const Credentials key = guest.client->credentials();
        const Impostor impostor(host.service->id());
        guest.turnTo(impostor.endpoint());
        guest.client->acceptKeyChange();
        guest.client->signIn({"Ann"}, {}, this, [](const Result<> &) {});
        QTRY_VERIFY_WITH_TIMEOUT(impostor.heard.contains("\"password\""), guardPatienceMs);
        QVERIFY(!impostor.knowsAnyOf(key));
        QCOMPARE(guest.keyring.hostKey(host.service->id()), host.service->key());
    }

    void aHostThatTakesNoTlsIsAskedToUpdateAndIsSentNothing()
    {
        QTcpServer old;
        QByteArray heard;
        QVERIFY(old.listen(QHostAddress::LocalHost));
        connect(&old, &QTcpServer::newConnection, [&] {
            QTcpSocket *socket = old.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [&heard, socket] {
                heard += socket->readAll();
                if (heard.endsWith("\r\n\r\n"))
                    socket->write(
                        "HTTP/1.1 404 No\r\nX-Lan-Games-Host: "
                        "11111111-1111-4111-8111-111111111111\r\nContent-Length: 0\r\n\r\n");
            });
        });
        QCOMPARE(Visitor({"127.0.0.1", old.serverPort()}).signIn(sesame), "host-outdated");
        QVERIFY(!heard.contains(sesame) && !heard.contains("Ann"));
    }

    void aScoreboardThatCannotBeFetchedIsEmptyUntilItCan()
    {
        const TrueHost host;
        Visitor guest(host.endpoint);
        Visitor second(host.endpoint);
        QCOMPARE(guest.signIn(sesame) + second.signIn(sesame), "");
        TableSession session(guest.client, openedTable(guest), Role::Player);
        QTRY_COMPARE_WITH_TIMEOUT(session.standings().players.size(), 1U, guardPatienceMs);

        // The socket stays where it is.
        const Impostor elsewhere({});
        guest.client->moveTo(elsewhere.endpoint());
        second.ask(session.routes().join().path, QJsonObject());
        QTRY_COMPARE_WITH_TIMEOUT(session.standings().players.size(), 0U, guardPatienceMs);
        guest.client->moveTo(host.endpoint);
        QTRY_COMPARE_WITH_TIMEOUT(session.standings().players.size(), 2U, guardPatienceMs);
    }
};

LAN_TEST(HostTrustTest)

} // namespace lan::test

#include "HostTrustTest.moc"
