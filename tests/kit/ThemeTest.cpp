#include "tests/support/Test.h"
#include "ui/kit/Widgets.h"

namespace lan::test {

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(ThemeChoice::Light); }

    void contrastIsTheWcagRatio()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(100 * contrast(Qt::white, QColor(0x767676))), 454);
    }

    void textReadsOnEveryGroundOfBothThemes()
    {
        for (const ThemeChoice choice : {ThemeChoice::Light, ThemeChoice::Dark}) {
            applyTheme(choice);
            const Theme &colours = theme();
            for (const QColor &ground : {colours.window, colours.surface, colours.sunken})
                for (const QColor &ink : {colours.text, colours.mutedText, colours.accent,
                                          colours.danger, colours.success})
                    QVERIFY2(contrast(ink, ground) >= 4.5,
                             qPrintable(ink.name() + " on " + ground.name()));
            QVERIFY(contrast(colours.onAccent, colours.accent) >= 4.5);
            QVERIFY(contrast(colours.text, colours.notice) >= 4.5);
        }
    }

    void markupStaysText()
    {
        const QString name = "<b>R&D</b>";
        const std::unique_ptr<QLabel> label(makeLabel(name));
        const std::unique_ptr<QPushButton> button(makeButton(name));
        setPlainToolTip(label.get(), name);
        QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(label->toolTip(), "<qt>&lt;b&gt;R&amp;D&lt;/b&gt;</qt>");
        QCOMPARE(button->text(), "<b>R&&D</b>");
    }
};

LAN_TEST(ThemeTest)

} // namespace lan::test

#include "ThemeTest.moc"
