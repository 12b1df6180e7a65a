#pragma once

#include "loaders/plan/plan.h"
#include "loaders/postgres/ledger/ledger.h"
#include "loaders/scan/scan_cache.h"

namespace ingot {

/// What was written for the sender.
struct SentBack {
    QString path;
    qint64 records = 0;
    Messages warnings;

    QString summary() const;
};

/// Writes the records that fail a check of their table, or have a value that would be rescued, for their sender to
/// correct: each with its line, its values as they were sent, the cell at fault and the reason in words. Masks apply.
/// Both throw Failure.
SentBack sendBack(Ledger &ledger, const TablePlan &plan, ScanCache &cache, const QString &path);
/// For the files that were published together with a load, whether it landed or was refused.
SentBack sendBack(Ledger &ledger, qint64 loadId, const QString &path);

} // namespace ingot
