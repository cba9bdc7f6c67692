#include "ui/shell/SettingsButton.h"

#include "core/match/OutsideEngine.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Question.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>

namespace lan {
namespace {

/// `labels` are in the order of the enum's values.
template <class Enum>
void addChoices(QMenu *menu, const QStringList &labels, Preferences &preferences,
                Enum (Preferences::*get)() const, void (Preferences::*set)(Enum))
{
    auto *group = new QActionGroup(menu);
    for (int index = 0; index < labels.size(); ++index) {
        QAction *action = group->addAction(menu->addAction(labels[index]));
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, &preferences,
                         [=, &preferences] { (preferences.*set)(Enum(index)); });
        QObject::connect(menu, &QMenu::aboutToShow, action, [=, &preferences] {
            action->setChecked((preferences.*get)() == Enum(index));
        });
    }
}

void askForEngine(QWidget *window, Preferences &preferences)
{
    auto *dialog =
        new QFileDialog(window, QCoreApplication::translate("Settings", "Choose a UCI engine"),
                        QFileInfo(preferences.engine()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, window,
                     [window, &preferences](const QString &path) {
                         const auto program = checkedProgram(path);
                         if (program)
                             return preferences.setEngine(*program);
                         askQuestion(window, program.error().message,
                                     QCoreApplication::translate("Settings", "Choose another"),
                                     [window, &preferences] { askForEngine(window, preferences); });
                     });
    dialog->open();
}

void addEngineChoices(QMenu *menu, QWidget *button, Preferences &preferences)
{
    QAction *found =
        menu->addAction(QCoreApplication::translate("Settings", "Use an installed UCI engine"));
    QAction *chosen = menu->addAction(QString());
    found->setCheckable(true);
    chosen->setCheckable(true);
    QObject::connect(found, &QAction::triggered, &preferences,
                     [&preferences] { preferences.setEngine({}); });
    QObject::connect(chosen, &QAction::triggered, &preferences,
                     [button, &preferences] { askForEngine(button->window(), preferences); });
    QObject::connect(menu, &QMenu::aboutToShow, chosen, [=, &preferences] {
        const QString path = preferences.engine();
        const QString name = QFileInfo(path).fileName().replace('&', "&&");
        found->setChecked(path.isEmpty());
        chosen->setChecked(!path.isEmpty());
        chosen->setText(
            path.isEmpty() ? QCoreApplication::translate("Settings", "Choose a UCI engine…")
            : checkedProgram(path)
                ? QCoreApplication::translate("Settings", "UCI engine: %1…").arg(name)
                : QCoreApplication::translate("Settings", "UCI engine: %1 (missing)…").arg(name));
    });
}

} // namespace

QPushButton *makeSettingsButton(Preferences &preferences)
{
    QPushButton *button =
        makeIconButton("sliders", QCoreApplication::translate("Settings", "Settings"));
    auto *menu = new QMenu(button);
    addChoices(menu,
               {QCoreApplication::translate("Settings", "Colours as the system"),
                QCoreApplication::translate("Settings", "Light"),
                QCoreApplication::translate("Settings", "Dark")},
               preferences, &Preferences::themeChoice, &Preferences::setThemeChoice);
    menu->addSeparator();
    addChoices(menu,
               {QCoreApplication::translate("Settings", "Slow animations"),
                QCoreApplication::translate("Settings", "Normal animations"),
                QCoreApplication::translate("Settings", "Fast animations"),
                QCoreApplication::translate("Settings", "Reduced motion")},
               preferences, &Preferences::motionSpeed, &Preferences::setMotionSpeed);
    menu->addSeparator();
    addEngineChoices(menu, button, preferences);
    button->setMenu(menu);
    return button;
}

} // namespace lan
