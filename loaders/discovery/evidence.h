#pragma once

#include "loaders/discovery/discovery.h"
#include "loaders/reports/load_report.h"

/// The records behind what Discover has counted. Each function reads the files again, and throws Failure.
namespace ingot {

struct Evidence {
    static constexpr size_t recordsKept = 1000;

    SampleRows rows; ///< The first, each after its file and line.
    qint64 count = 0;
};

Evidence recordsWithin(const Discovery &discovery, size_t feed, const ValueRange &range, Job &job);
/// All records whose key another one has too.
Evidence recordsRepeating(const Discovery &discovery, size_t feed, const KeyCandidate &key, Job &job);
Evidence recordsOrphaned(const Discovery &discovery, const Join &join, Job &job);

} // namespace ingot
