#include "tests/e2e/Keyboard.h"
#include "tests/support/Test.h"
#include "tests/ui/support/Pixels.h"
#include "ui/shell/widgets/Tiles.h"

#include <QAbstractScrollArea>
#include <QLabel>
#include <QPushButton>

#include <set>

namespace lan::test {

/// Every page, in both themes, as it is painted.
class AccessTest : public QObject
{
    Q_OBJECT

    QStringList m_faults;

    void blame(const QString &fault, QWidget *widget)
    {
        m_faults << QString("%1: %2 \"%3\"")
                        .arg(fault, widget->metaObject()->className(), Typist::nameOf(widget));
    }

    /// A page of the manual first leads through its links.
    static void leave(Typist &typist, Qt::Key key)
    {
        const QWidget *start = typist.focus();
        int presses = start->inherits("QTextBrowser") ? 100 : 1;
        while (presses-- > 0 && typist.focus() == start)
            typist.press(key);
    }

    /// Tabs through the whole page, and returns the names of the focused controls.
    QStringList tour(Typist &typist)
    {
        typist.press(Qt::Key_Tab);
        QWidgetList stops;
        QStringList names;
        while (!stops.contains(typist.focus())) {
            QWidget *stop = stops.emplace_back(typist.focus());
            names << Typist::nameOf(stop);
            if (names.back().isEmpty())
                blame("no name", stop);
            const auto *area = qobject_cast<QAbstractScrollArea *>(stop);
            if ((area ? area->viewport() : stop)->visibleRegion().isEmpty())
                blame("out of sight", stop);
            const QImage focused = pictureOf(stop);
            stop->clearFocus();
            if (!showsFocus(pictureOf(stop), focused))
                blame("no ring", stop);
            stop->setFocus();
            leave(typist, Qt::Key_Tab);
            leave(typist, Qt::Key_Backtab);
            if (typist.focus() != stop)
                blame("no way back", stop);
            leave(typist, Qt::Key_Tab);
        }
        if (typist.focus() != stops.front())
            blame("a trap", typist.focus());
        readWords(typist.focus()->window());
        for (QAbstractButton *button : typist.focus()->window()->findChildren<QAbstractButton *>())
            if (button->isVisible() && button->isEnabled() && !button->group() &&
                !stops.contains(button))
                blame("out of reach", button);
        return names;
    }

    void readWords(QWidget *window)
    {
        for (QLabel *label : window->findChildren<QLabel *>())
            if (label->visibleRegion() == label->rect() && !label->text().isEmpty() &&
                inkContrast(pictureOf(label, 3)) < textContrast)
                blame("faint", label);
    }

    /// The lowest contrast of the text that `erase` removes from a tile with a patterned
    /// background.
    static qreal contrastOnTile(Tile *tile, const std::function<void()> &erase)
    {
        const QImage written = pictureOf(tile, 3);
        erase();
        const QImage blank = pictureOf(tile, 3);
        std::set<QRgb> inks;
        std::set<QRgb> grounds;
        for (int y = 0; y < blank.height(); ++y) {
            for (int x = 0; x < blank.width(); ++x) {
                if (written.pixel(x, y) != blank.pixel(x, y)) {
                    inks.insert(written.pixel(x, y));
                    grounds.insert(blank.pixel(x, y));
                }
            }
        }
        if (inks.empty())
            return 0;
        const QRgb ink =
            std::ranges::max(inks, {}, [&](QRgb one) { return contrast(one, *grounds.begin()); });
        qreal worst = 21;
        for (const QRgb ground : grounds)
            worst = qMin(worst, contrast(ink, ground));
        return worst;
    }

    void readTiles(QWidget &window)
    {
        for (Tile *tile : window.findChildren<Tile *>()) {
            if (!tile->isVisible())
                continue;
            const QString title = tile->text();
            const QString subtitle = tile->accessibleDescription();
            tile->setAttribute(Qt::WA_UnderMouse);
            const qreal ofSmallText =
                contrastOnTile(tile, [&] { tile->setAccessibleDescription({}); });
            const qreal large = contrastOnTile(tile, [&] { tile->setText({}); });
            tile->setAttribute(Qt::WA_UnderMouse, false);
            tile->setText(title);
            tile->setAccessibleDescription(subtitle);
            if (qMin(ofSmallText, large) < textContrast)
                blame(QString("faint at %1").arg(qMin(ofSmallText, large)), tile);
        }
    }

    static bool comeInOrder(const QStringList &round, const QStringList &wanted)
    {
        QStringList found = round;
        found.removeIf([&](const QString &name) { return !wanted.contains(name); });
        return (found + found).join('|').contains(wanted.join('|'));
    }

private slots:
    void init() { m_faults.clear(); }
    void cleanup() { applyTheme(ThemeChoice::Light); }

    void everyStopHasANameAndARingAndAllWordsRead_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void everyStopHasANameAndARingAndAllWordsRead()
    {
        QFETCH(bool, dark);
        Typist typist("Tabs");
        typist.preferences().setThemeChoice(dark ? ThemeChoice::Dark : ThemeChoice::Light);
        QCOMPARE(theme().dark, dark);
        const auto visit = [&](const QString &sign, const QStringList &order) {
            typist.waitToSee(sign);
            QTest::qWait(100);
            const QStringList names = tour(typist);
            if (!comeInOrder(names, order))
                m_faults << "out of order: " + names.join(", ");
        };

        visit("Play Solo", {"Your name", "Host Game", "Join", "Play Solo", "Host's address"});
        readTiles(typist.window());
        typist.chooseSolo("Monopoly");
        readTiles(typist.window());
        typist.use("House rules");
        visit("Trading", {"Back", "Monopoly", "Match me", "Official", "Trading", "Start game"});
        typist.press(Qt::Key_Escape);

        typist.use("Host Game");
        typist.arrowTo("Chess");
        typist.use("House rules");
        visit("Clock", {"Chess", "Clock", "Start position (FEN)", "Open table"});
        typist.use("Open table");
        typist.use("Easy bot");
        visit("Everyone here?", {"Leave", "Settings", "Start", "Copy", "Chat message"});
        typist.use("Start");
        typist.waitForTurn();
        visit("Your move", {"Leave", "Game board", "Offer draw", "Game log", "Chat message"});
        typist.press(Qt::Key_Slash, Qt::ControlModifier);
        visit("Close", {"Keys", "Close"});
        typist.press(Qt::Key_Escape);
        typist.press(Qt::Key_F1);
        visit("Contents", {"Contents", "Search the manual", "Manual", "Close"});
        typist.press(Qt::Key_Escape);
        typist.use("Resign");
        visit("Resign this game?", {"Cancel", "Resign"});
        typist.use("Resign");
        visit("Rematch", {"Game board", "Replay", "Rematch", "Game log"});
        typist.use("Replay");
        visit("Timeline", {"Game board", "Timeline", "Done", "Game log"});
        typist.use("Leave");
        visit("View", {"Play Solo", "Host's address", "View"});
        typist.use("Connect");
        visit("Close", {"Connect", "Close"});
        for (const QString &fault : m_faults)
            qWarning("%s", qPrintable(fault));
        QVERIFY(m_faults.isEmpty());
    }
};

LAN_TEST(AccessTest)

} // namespace lan::test

#include "AccessTest.moc"
