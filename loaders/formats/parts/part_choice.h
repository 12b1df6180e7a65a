#pragma once

#include "loaders/formats/record_source.h"
#include "loaders/plan/plan.h"

namespace ingot {

/// The place among the file's tables of the one with that name or number, or else of the largest. Throws Failure.
size_t choosePart(const std::vector<RecordPlace> &parts, const QString &wanted, const QString &fileName);
/// For a file of several tables, of which none was named.
Message otherPartsWarning(const std::vector<RecordPlace> &parts, size_t taken);
/// For each file of which the plan names several parts, but not all. Reads those files.
Messages warningsOfNewParts(const Plan &plan);

} // namespace ingot
