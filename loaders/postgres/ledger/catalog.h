#pragma once

#include "loaders/mapping/table_info.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// Absent if there is no such table. Throws Failure for a view or anything else that cannot be loaded.
Later<std::optional<TableInfo>> askForTableInfo(Ledger &ledger, const QString &table);

inline std::optional<TableInfo> readTableInfo(Ledger &ledger, const QString &table)
{
    return askForTableInfo(ledger, table)();
}

} // namespace ingot
