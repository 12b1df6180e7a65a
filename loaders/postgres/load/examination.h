#pragma once

#include "loaders/mapping/drift/drift.h"
#include "loaders/mapping/inspection.h"
#include "loaders/postgres/load/load_checks.h"

namespace ingot {

/// How one file stands to its table's checks, without a load.
struct Examination {
    CheckResults results;
    std::vector<std::vector<qint64>> failingRecords; ///< For each of the results.
};

/// One for each of the mapped files, of an inspection that has a mapping without errors. Only the columns that the
/// checks name go to the server, into a temporary table. `standingRows` is SQL that is true for the table's rows `t`
/// that count as being there before them. Throws Failure.
std::vector<Examination> examine(Ledger &ledger, const Inspection &inspection, const Company &company,
                                 size_t mostRecords, const QString &standingRows = QStringLiteral("true"));

} // namespace ingot
