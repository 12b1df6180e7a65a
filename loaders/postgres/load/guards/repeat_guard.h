#pragma once

#include "loaders/mapping/table_info.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// Before an append: marks as skipped each load whose rows already stand in the table, and throws a refusal where
/// a file could double rows from an earlier one of its name.
/// `changesRules` says that the plan gives the table other masks or another scope than it has.
void guardAgainstRepeats(Ledger &ledger, const TablePlan &plan, bool changesRules, const TableInfo &table,
                         std::vector<LoadReport> &loads);

/// Before any other mode, for a recipe that takes later files: marks as skipped the leading loads that were applied
/// already, and throws a refusal where a file would take the place of a later one of its feed.
void guardAgainstGoingBack(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads);

} // namespace ingot
