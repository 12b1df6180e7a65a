#pragma once

#include "models/checks/table_check_list.h"

namespace ingot::ui {

/// A table's checks, each with its results over the loads, and the way to its failing rows.
QWidget *checksPanel(models::Workbench &workbench, models::TableCheckList &checks, const models::TableDetails &details);

} // namespace ingot::ui
