#pragma once

#include "loaders/mapping/drift/drift.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

struct ComparedDelivery {
    Delivery delivery;
    Drifts drift;
};

/// Compares each of the mapping's files with its feed's earlier deliveries: those in the ledger, and the files before
/// it. Throws Failure.
std::vector<ComparedDelivery> compareWithFeed(Ledger &ledger, const TablePlan &plan, const Mapping &mapping);

} // namespace ingot
