#include "core/net/Reachability.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

namespace lan::test {

class ReachabilityTest : public QObject
{
    Q_OBJECT

    using Firewall = Reachability::Firewall;

private slots:
    void onlyAnotherComputerCounts()
    {
        Reachability host({QHostAddress("192.168.1.5")});
        for (const char *own : {"192.168.1.5", "::ffff:192.168.1.5", "127.0.0.1", "::1", ""})
            host.noteContact(QHostAddress(own));
        QVERIFY(!host.isReached());
        host.noteContact(QHostAddress("::ffff:192.168.1.6"));
        host.noteContact(QHostAddress("192.168.1.5"));
        QVERIFY(host.isReached());
    }

    void theFirewallThatIsOnIsNamed()
    {
        const QTemporaryDir folder;
        const QDir root(folder.path());
        const auto withUfw = [&](const char *settings) {
            QFile file(root.filePath("etc/ufw/ufw.conf"));
            if (root.mkpath("etc/ufw") && file.open(QIODevice::WriteOnly))
                file.write(settings);
            file.close();
            return Reachability::firewallOn(Platform::Linux, root);
        };
        QVERIFY(Reachability::firewallOn(Platform::Linux, root) == Firewall::Unknown);
        QVERIFY(withUfw("# ENABLED=yes\nENABLED=no\n") == Firewall::Unknown);
        QVERIFY(withUfw("ENABLED=yes\nLOGLEVEL=low\n") == Firewall::Ufw);
        QVERIFY(root.mkpath("run/firewalld"));
        QVERIFY(Reachability::firewallOn(Platform::Linux, root) == Firewall::Firewalld);
        QVERIFY(Reachability::firewallOn(Platform::Windows, root) == Firewall::Windows);
        QVERIFY(Reachability::firewallOn(Platform::MacOs, root) == Firewall::MacOs);
    }

    void theAdviceOpensThePortInUseAndThatOfDiscovery()
    {
        QVERIFY(Reachability::likelyCause(Firewall::Ufw, 3000).endsWith("\nsudo ufw allow 3000"));
        for (const Firewall firewall : {Firewall::Ufw, Firewall::Firewalld}) {
            const QString advice = Reachability::likelyCause(firewall, 3002);
            QVERIFY(advice.contains("3002/tcp") && advice.contains("3000/udp"));
        }
        QVERIFY(Reachability::likelyCause(Firewall::Windows, 3000).contains("Public to Private"));
        QVERIFY(Reachability::likelyCause(Firewall::MacOs, 3000).contains("Local Network"));
    }
};

LAN_TEST(ReachabilityTest)

} // namespace lan::test

#include "ReachabilityTest.moc"
