#include "tests/e2e/Keyboard.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QTest>

namespace lan::test {

Typist::Typist(QString name) : Person(std::move(name))
{
    preferences().setMotionSpeed(MotionSpeed::Off);
    window().activateWindow();
    waitUntil([&] { return window().isActiveWindow(); }, "the keyboard");
}

QWidget *Typist::focus()
{
    QWidget *top = QApplication::activePopupWidget();
    if (!top) {
        top = front();
        // The tests' X server has no window manager to do this.
        if (!top->isActiveWindow()) {
            std::ignore = QTest::qWaitForWindowExposed(top);
            top->activateWindow();
            waitUntil([&] { return top->isActiveWindow(); }, "the keyboard");
        }
    }
    return top->focusWidget() ? top->focusWidget() : top;
}

QString Typist::nameOf(QWidget *control)
{
    return QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
}

void Typist::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(focus(), key, modifiers);
}

void Typist::type(const QString &text) { QTest::keyClicks(focus(), text); }

void Typist::tabTo(const QString &name)
{
    waitUntil(
        [&] {
            constexpr int mostStops = 60;
            for (int stop = 0; stop < mostStops && !isAt(name); ++stop)
                press(Qt::Key_Tab);
            return isAt(name);
        },
        "Tab to reach " + name);
}

void Typist::use(const QString &name)
{
    tabTo(name);
    press(Qt::Key_Return);
}

void Typist::arrowTo(const QString &name)
{
    SeededChance whim(1);
    waitUntil(
        [&] {
            if (!isAt(name))
                press(Qt::Key(Qt::Key_Left + whim.below(4)));
            return isAt(name);
        },
        "the arrows to reach " + name);
}

void Typist::pick(const QString &button, const QString &entry)
{
    tabTo(button);
    bool isTaken = false;
    QTimer inMenu;
    // The key that opens a menu returns only when the menu has closed.
    QObject::connect(&inMenu, &QTimer::timeout, [&] {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        if (!menu)
            return;
        const auto isThere = [&] {
            return isAt(entry) || (menu->activeAction() && menu->activeAction()->text() == entry);
        };
        SeededChance whim(1);
        for (int step = 0; step < 200 && !isThere(); ++step)
            press(qobject_cast<QAbstractButton *>(focus()) ? Qt::Key(Qt::Key_Left + whim.below(4))
                                                           : Qt::Key_Down);
        isTaken = isThere();
        isTaken ? press(Qt::Key_Return) : void(menu->close());
    });
    inMenu.start(10);
    press(Qt::Key_Space);
    waitUntil([&] { return isTaken; }, "the entry " + entry);
}

void Typist::chooseSolo(const QString &game)
{
    use("Play Solo");
    waitToSee("Start game");
    arrowTo(game);
}

} // namespace lan::test
