#include "ui/shell/help/WindowActions.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>

namespace lan {
namespace {

struct WindowActions {
    Q_DECLARE_TR_FUNCTIONS(WindowActions)
};

QString objectNameOf(WindowAction action) { return QString("windowAction%1").arg(int(action)); }

QString entryOf(WindowAction action)
{
    const QString key = keysOf(action).value(0).toString(QKeySequence::NativeText);
    return labelOf(action) + (key.isEmpty() ? key : '\t' + key);
}

} // namespace

QString labelOf(WindowAction action)
{
    const QStringList labels{WindowActions::tr("Manual"),
                             WindowActions::tr("Keys"),
                             WindowActions::tr("About LAN Games"),
                             WindowActions::tr("Full screen"),
                             WindowActions::tr("Quit"),
                             WindowActions::tr("Open a game file…")};
    return labels.at(int(action));
}

QList<QKeySequence> keysOf(WindowAction action, Platform platform)
{
    // Spelled out, because some platforms have no standard key for full screen or for quitting.
    // On macOS, Qt's CTRL is Command, and its META is Control.
    const bool isMac = platform == Platform::MacOs;
    switch (action) {
    case WindowAction::Manual:
        if (isMac)
            return {Qt::CTRL | Qt::Key_Question, Qt::Key_F1};
        return {Qt::Key_F1};
    case WindowAction::Keys:
        return {Qt::CTRL | Qt::Key_Slash, Qt::Key_Question};
    case WindowAction::FullScreen:
        if (isMac)
            return {Qt::CTRL | Qt::META | Qt::Key_F};
        return {Qt::Key_F11};
    case WindowAction::Quit:
        return {Qt::CTRL | Qt::Key_Q};
    case WindowAction::OpenFile:
        return QKeySequence::keyBindings(QKeySequence::Open);
    case WindowAction::About:
        break;
    }
    return {};
}

void addWindowAction(QWidget *window, WindowAction action, const std::function<void()> &run)
{
    auto *added = new QAction(window);
    added->setObjectName(objectNameOf(action));
    added->setShortcuts(keysOf(action));
    added->setAutoRepeat(false);
    window->addAction(added);
    QObject::connect(added, &QAction::triggered, window, run);
}

QAction *findWindowAction(const QWidget *widget, WindowAction action)
{
    return widget->window()->findChild<QAction *>(objectNameOf(action), Qt::FindDirectChildrenOnly);
}

void addEntries(QMenu *menu, std::initializer_list<WindowAction> actions)
{
    for (const WindowAction action : actions) {
        QAction *entry = menu->addAction(entryOf(action), menu, [menu, action] {
            if (QAction *found = findWindowAction(menu->parentWidget(), action))
                found->trigger();
        });
        if (action != WindowAction::FullScreen)
            continue;
        entry->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, entry, [menu, entry] {
            entry->setChecked(menu->parentWidget()->window()->isFullScreen());
        });
    }
}

} // namespace lan
