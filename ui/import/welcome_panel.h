#pragma once

#include "models/workbench.h"
#include "ui/prompts.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

/// The Import page while nothing is open.
class WelcomePanel : public QWidget
{
public:
    WelcomePanel(models::Workbench &workbench, Prompts &prompts);

private:
    void showRecents();

    models::Workbench &m_workbench;
    QBoxLayout *m_recents;
};

/// These ask, and open what was picked.
void openFolder(QWidget *parent, Prompts &prompts, models::ImportSession &session);
void openFiles(QWidget *parent, Prompts &prompts, models::ImportSession &session);
/// Cells, or an address.
void paste(models::Workbench &workbench);

} // namespace ingot::ui
