#pragma once

#include "models/warehouse/catalog_model.h"
#include "models/workbench.h"
#include "ui/import/queue_panel.h"
#include "ui/prompts.h"

#include <QWidget>

namespace ingot::ui {

/// Arranges the panels that take files from a folder to a table.
class ImportPage : public QWidget
{
public:
    ImportPage(models::Workbench &workbench, const models::CatalogModel &catalog, Prompts &prompts);

    QueuePanel &queuePanel() const { return *m_queue; }

private:
    QueuePanel *m_queue;
};

} // namespace ingot::ui
