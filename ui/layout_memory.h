#pragma once

#include "models/preferences.h"

class QWidget;

namespace ingot::ui {

/// Gives the window the splits that the user last chose, and notes each split that is moved from now on.
void restoreSplits(QWidget &window, models::Preferences &preferences);

} // namespace ingot::ui
