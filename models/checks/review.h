#pragma once

#include "loaders/discovery/discovery.h"
#include "loaders/mapping/table_rules.h"
#include "loaders/postgres/load/load_checks.h"
#include "loaders/scan/scan_cache.h"
#include "models/warehouse/connection_pool.h"

namespace ingot::models {

/// What is said against one of a table's files before it loads.
struct Doubt {
    Message message;
    size_t source = 0; ///< Among the plan's.
    std::optional<Drift> drift;
    SampleRows rows; ///< The first records that show the drift.
};

/// How the open files of one table stand to its earlier deliveries and to its checks.
struct TableReview {
    TablePlan plan; ///< As the document has it.
    TableRules rules;
    Checks checks;        ///< Those that a load would run.
    CheckResults results; ///< Of all the files together. Empty unless the checks were run.
    std::vector<Doubt> doubts;
    std::map<QString, SqlType> types; ///< Of the columns that would land. Empty if the files cannot land as they are.
    qint64 bytes = 0;
    bool hasRecordsToSendBack = false;
    bool isPartial = false; ///< Something was left undone, because it is slow or would send rows to a server.
};

enum class Effort { Modest, Thorough };

/// Reviews the plans that have no review among `known`. The one at `current` is on show. Throws Failure if cancelled.
std::vector<TableReview> reviewTables(const std::vector<TablePlan> &plans, size_t current,
                                      const std::vector<TableReview> &known, Effort effort, ConnectionPool &connections,
                                      ScanCache &cache, Job &job);

/// What Discover would say of one of its feeds, in notes: its key, its joins, and what looks personal.
Messages notesOn(const Discovery &discovery, size_t feed);

} // namespace ingot::models
