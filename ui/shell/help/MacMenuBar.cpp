#include "ui/shell/help/MacMenuBar.h"

#include "ui/shell/help/WindowActions.h"
#include "ui/shell/settings/SettingsButton.h"

#include <QApplication>

namespace lan {

MacMenuBar::MacMenuBar(QWidget &window)
{
    // Qt moves an entry with a role into the application's menu. Without one it guesses from the
    // English text.
    const auto share = [&](QMenu *menu, WindowAction which,
                           QAction::MenuRole role = QAction::NoRole) {
        QAction *action = findWindowAction(&window, which);
        action->setText(labelOf(which));
        action->setMenuRole(role);
        menu->addAction(action);
    };
    const auto addForActiveWindow = [&](QMenu *menu, const QString &label, Qt::Key key, auto slot) {
        menu->addAction(label, Qt::CTRL | key, this,
                        [slot] {
                            if (QWidget *active = QApplication::activeWindow())
                                (active->*slot)();
                        })
            ->setMenuRole(QAction::NoRole);
    };

    QMenu *file = addMenu(tr("File"));
    share(file, WindowAction::OpenFile);
    addForActiveWindow(file, tr("Close"), Qt::Key_W, &QWidget::close);
    file->addAction(tr("Settings…"), Qt::CTRL | Qt::Key_Comma, &window,
                    [&window] { showSettingsMenu(window); })
        ->setMenuRole(QAction::PreferencesRole);
    share(file, WindowAction::Quit, QAction::QuitRole);

    QMenu *windows = addMenu(tr("Window"));
    addForActiveWindow(windows, tr("Minimise"), Qt::Key_M, &QWidget::showMinimized);
    share(windows, WindowAction::FullScreen);

    QMenu *help = addMenu(tr("Help"));
    share(help, WindowAction::Manual);
    share(help, WindowAction::Keys);
    share(help, WindowAction::About, QAction::AboutRole);
}

} // namespace lan
