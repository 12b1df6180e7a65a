#pragma once

#include "loaders/formats/databases/source_snapshots.h"
#include "loaders/scan/scan_cache.h"

namespace ingot {

/// Scans all rows of a database's table or query, or all new ones, as they are in the snapshot. The stamp has their
/// size and the snapshot's time. Throws Failure.
ScanPointer scanExtraction(const SourceFile &file, const ReadOptions &options, const ExtractionWish &wish,
                           SourceSnapshots &snapshots, Job &job);

struct WholeScanning {
    std::shared_ptr<SourceSnapshots> snapshots; ///< Null for some of its own.
    std::vector<std::optional<QString>> marks;  ///< For each source, or for none.
    bool isForReview = false;                   ///< The extractions are kept for a while, for the load that follows.
    QStringList reviewedHashes;                 ///< Such a kept extraction is taken if it has its source's hash.
};

/// Like ScanCache::scanAll(), which takes only a sample of a database's table, and may have taken it long ago.
std::vector<Result<ScanPointer>> scanAllWhole(const TablePlan &plan, ScanCache &cache, Job &job,
                                              const WholeScanning &how = {});

} // namespace ingot
