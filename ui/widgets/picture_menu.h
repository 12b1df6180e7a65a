#pragma once

#include "models/workbench.h"
#include "ui/prompts.h"

#include <QMenu>

namespace ingot::ui {

/// Saves or copies a widget as it looks. `subject` gives the widget, and a title, which also names its file.
QMenu *pictureMenu(models::Workbench &workbench, Prompts &prompts,
                   const std::function<std::pair<QWidget *, QString>()> &subject, QWidget *parent);

} // namespace ingot::ui
