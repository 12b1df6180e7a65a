#pragma once

#include "loaders/postgres/ledger.h"
#include "loaders/schema/table_info.h"

namespace ingot {

/// Before an append: marks as skipped each load whose rows already stand in the table, and throws a refusal where
/// a file could double rows from an earlier one of its name.
void guardAgainstRepeats(Ledger &ledger, const TablePlan &plan, const TableInfo &table, std::vector<LoadReport> &loads);

} // namespace ingot
