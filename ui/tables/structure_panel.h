#pragma once

#include "models/tables/table_facts.h"
#include "models/workbench.h"

#include <QWidget>

namespace ingot::ui {

/// A table's size and freshness, its columns and indexes, and the loads that fed it.
QWidget *structurePanel(models::Workbench &workbench, const models::TableDetails &details);

} // namespace ingot::ui
