#pragma once

#include "models/prices/defects.h"

namespace ingot::models {

/// Adds the splits and the spikes of the bars that no other defect explains. `defects` need not be in order.
void findLeaps(std::span<const Bar> bars, std::vector<Defect> &defects);

} // namespace ingot::models
