#pragma once

#include "models/prices/defects.h"

namespace ingot::models {

/// The bar whose close a bar is held against.
inline size_t leapsFrom(size_t bar)
{
    return bar == 0 ? 1 : bar - 1;
}

/// Unless this holds, the bar is neither a split nor a spike, and only its close counts for its neighbours.
inline bool mayLeap(const Bar &bar, double usualClose)
{
    return bar.high > usualClose * 1.4 || bar.low < usualClose / 1.4;
}

/// Adds the splits and the spikes of the bars that no other defect explains. `defects` need not be in order.
void findLeaps(std::span<const Bar> bars, std::vector<Defect> &defects);

} // namespace ingot::models
