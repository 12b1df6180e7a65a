#pragma once

#include "loaders/postgres/client/connection.h"
#include "loaders/postgres/load/load_checks.h"
#include "loaders/reports/load_report.h"
#include "loaders/scan/scan_cache.h"

namespace ingot {

class SourceSnapshots;

struct LoadRequest {
    TablePlan plan;
    QString batchId;
    bool dryRun = false;           ///< Count and sample what would change, and write nothing.
    bool sharesMaskedFile = false; ///< Another table masks a part of one of its files, so no original may be kept.
    QStringList reviewedHashes;    ///< If given, the files must still be those whose impact the user approved.
    Company company;
    bool mayWait = false; ///< For unlanded tables that its checks refer to. The report then names them.
    /// Shared by the loads of a batch. It holds a transaction open in each source database until the last lets it go.
    std::shared_ptr<SourceSnapshots> snapshots;
};

/// Lands a plan's files in their table by one transaction, and records each in the ledger. It reports progress to
/// the connection's job. Whatever goes wrong is in the report, and leaves the table as it was.
TableReport loadTable(const LoadRequest &request, ScanCache &cache, Connection &connection);

QString newBatchId();

} // namespace ingot
