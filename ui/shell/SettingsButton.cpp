#include "ui/shell/SettingsButton.h"

#include "ui/kit/Widgets.h"

#include <QActionGroup>
#include <QCoreApplication>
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
    button->setMenu(menu);
    return button;
}

} // namespace lan
