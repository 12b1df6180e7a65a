#pragma once

#include "loaders/mapping/drift/drift.h"

namespace ingot {

/// The gravest way in which the column is unlike itself in earlier deliveries, which come oldest first.
std::optional<Drift> driftOfColumn(const Portrait &now, const std::vector<const Portrait *> &earlier);

/// How many of the values repeat now, and how many did at most.
std::vector<Drift::Bar> barsOfRepeats(double before, double now);
QString shareInWords(double share);

} // namespace ingot
