#pragma once

#include "loaders/mapping/mapping.h"

namespace ingot {

/// For a table that cannot be altered: pairs the source columns that it lacks with the columns that nothing fills, by
/// their names, types and values. If it finds any pair, one error with one fix takes the place of the errors for each.
void proposeMapping(const TablePlan &plan, Mapping &mapping);

} // namespace ingot
