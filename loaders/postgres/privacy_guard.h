#pragma once

#include "loaders/postgres/load_context.h"

namespace ingot {

/// Throws a refusal if the load would land a column in the clear that the table's last load masked, or hash it with
/// another key.
void guardMasks(Ledger &ledger, const TablePlan &plan, const Scans &scans);

/// Whether something that Ingot keeps for the table dates from before the plan's masks or scope.
bool hasUnmaskedHistory(Ledger &ledger, const TablePlan &plan, qint64 groupId);

/// Drops the rows, keys and originals that were kept from the table's earlier loads, and the values quoted in their
/// ledger rows. Call within the transaction that replaces the table's rows. Returns what to tell the user.
Message purgeHistory(LoadContext &load);
/// Takes the quoted values out of the ledger rows of earlier loads that lacked the rules, also of those that failed.
void scrubLedger(LoadContext &load);

} // namespace ingot
