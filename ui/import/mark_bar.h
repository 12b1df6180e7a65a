#pragma once

#include "ui/import/raw_view.h"

namespace ingot::ui {

/// The buttons that say what the raw view's selected lines are. It hides itself while the view shows only records.
QWidget *markBar(RawView &view, models::LinesModel &lines);

} // namespace ingot::ui
