#pragma once

#include "loaders/mapping/table_rules.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// The table's masks, scope and checks, from `_ingot_rules`. They follow a table that is renamed or moved, and hold for
/// its partitions. Masks and scope also pass to a new table whose name is the same, or differs only in a date, since
/// the same feed fills that. `locking` is SQL that runs first, in the same round trip. Throws Failure.
TableRules readTableRules(Ledger &ledger, const QString &table, const QString &locking = {});
/// Call within a transaction that holds the table, which must exist. Throws Failure.
void writeTableRules(Ledger &ledger, const QString &table, const TableRules &rules);

/// Makes the checks in the schema that refer to a table follow its new name.
void redirectChecks(Ledger &ledger, const QString &table, const QString &newName);

} // namespace ingot
