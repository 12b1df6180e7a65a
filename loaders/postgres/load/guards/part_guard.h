#pragma once

#include "loaders/postgres/ledger/ledger.h"

/// A file's tables may come and go from one delivery to the next. Everything throws Failure.
namespace ingot {

/// The table that a sheet or a part of a text would go to if its file had no others. Empty for any other source.
QString nameOfWholeFile(const TablePlan &plan);

/// Throws a refusal where the largest table of a database file was taken, and earlier loads took another.
void guardAgainstOtherTable(Ledger &ledger, const TablePlan &plan, const std::vector<LoadReport> &loads);

/// Marks value labels as skipped if their data has masks, since a label or a code may be a masked value.
/// `isKnownToBeMasked` says that another table of the batch reads the same file under masks.
void skipLabelsOfMaskedData(Ledger &ledger, const TablePlan &plan, bool isKnownToBeMasked,
                            std::vector<LoadReport> &loads);

} // namespace ingot
