#pragma once

#include "loaders/checks/row_comparison.h"

namespace ingot {

/// Runs a comparison, and saves every row that differs as saveRows() does. A changed row comes twice, as it is in A
/// and as it is in B. Throws Failure.
Comparison saveDifferences(const QString &path, const Job &job,
                           const std::function<Comparison(const DifferenceTaker &)> &compare);

} // namespace ingot
