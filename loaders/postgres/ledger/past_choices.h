#pragma once

#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// The plan with what was chosen for the table's last load: its mode, key and slice, and for a file of the same feed
/// also its column choices and constants. Absent if there is nothing to carry over. Throws Failure.
std::optional<TablePlan> withPastChoices(Ledger &ledger, const TablePlan &plan);

/// The table of another name that such files last went to, with the pattern that read their names, and with
/// withPastChoices(). Absent if the user has chosen a table, or no load had a file of the same feed and header.
std::optional<TablePlan> withPastTarget(Connection &connection, const TablePlan &plan);

} // namespace ingot
