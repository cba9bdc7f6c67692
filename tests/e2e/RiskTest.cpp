#include "tests/e2e/Person.h"
#include "tests/support/Test.h"

#include <QSpinBox>

namespace lan::test {

class RiskTest : public QObject
{
    Q_OBJECT

private slots:
    void spaceFinishesAShortGameAfterAnAutomaticSetup()
    {
        Person person("Solo");
        person.preferences().setMotionSpeed(MotionSpeed::Off);
        person.click("Play Solo");
        person.click("Risk");
        person.click("House rules");
        for (QSpinBox *box : person.window().findChildren<QSpinBox *>())
            if (box->accessibleName().startsWith("Rounds"))
                QTest::keyClick(box, Qt::Key_Up);
        person.click("Start game");
        person.waitForTurn();
        person.click("Place the rest for me");

        for (int action = 0; action < 300 && !person.seesTheEnd(); ++action) {
            person.press(Qt::Key_Space);
            person.waitUntil([&] { return person.isOnTurn() || person.seesTheEnd(); },
                             "their turn");
        }
        QVERIFY(person.seesTheEnd());
    }
};

LAN_TEST(RiskTest)

} // namespace lan::test

#include "RiskTest.moc"
