#pragma once

#include "models/workbench.h"
#include "ui/prompts.h"

#include <QMenu>
#include <QWidget>

namespace ingot::ui {

/// Saves or copies a widget as it looks.
class PictureMenu : public QMenu
{
public:
    /// `subject` gives the widget, and a name for its file.
    PictureMenu(models::Workbench &workbench, Prompts &prompts, std::function<std::pair<QWidget *, QString>()> subject,
                QWidget *parent);
};

} // namespace ingot::ui
