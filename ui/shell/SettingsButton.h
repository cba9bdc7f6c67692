#pragma once

#include "ui/shell/Preferences.h"

class QPushButton;

namespace lan {

/// Opens a menu with the theme, the speed of motion and the outside engine.
QPushButton *makeSettingsButton(Preferences &preferences);

} // namespace lan
