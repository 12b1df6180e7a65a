#pragma once

#include "models/import/mapping_model.h"
#include "models/workbench.h"
#include "ui/prompts.h"

class QMenu;

namespace ingot::ui {

/// Adds all that can be chosen for the source column of that key: its name, type and mask, whether it lands, and
/// checks.
void fillColumnMenu(QMenu &menu, const QString &key, models::MappingModel &mapping, models::Workbench &workbench,
                    Prompts &prompts);

} // namespace ingot::ui
