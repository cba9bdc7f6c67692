#pragma once

#include "ui/shell/Preferences.h"

class QPushButton;

namespace lan {

/// Opens a menu with the theme and the speed of motion.
QPushButton *makeSettingsButton(Preferences &preferences);

} // namespace lan
