#pragma once

#include "ui/shell/settings/Preferences.h"

class QPushButton;

namespace lan {

/// Only Home is rebuilt when the language changes, so only its menu offers languages.
enum class SettingsPlace { Home, Elsewhere };

QPushButton *makeSettingsButton(Preferences &preferences,
                                SettingsPlace place = SettingsPlace::Elsewhere);
/// Opens the menu of the button that is in sight, on a page that has one.
void showSettingsMenu(const QWidget &window);

} // namespace lan
