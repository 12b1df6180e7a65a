#pragma once

#include "loaders/postgres/load_context.h"

namespace ingot {

/// Throws a refusal if the load would land a column in the clear that the table's last load masked, hash it with
/// another key, or land what that load's scope left out.
void guardMasks(Ledger &ledger, const TablePlan &plan, const Scans &scans);

/// Whether something that Ingot keeps for the table dates from before the plan's masks or scope. If so, and the load
/// starts the table afresh, it sets `purges`.
bool noteNewRules(LoadContext &load);
/// Once the rows are written: clears away what dates from before the rules, and tells the user.
void settlePrivacy(LoadContext &load, bool hasNewRules);

} // namespace ingot
