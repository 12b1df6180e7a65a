#pragma once

#include "loaders/formats/record_source.h"

namespace ingot {

/// What a load wants of a table, beyond the plan's options.
struct ExtractionWish {
    bool takesKnownRows = false; ///< An upsert cannot double a row, so it may take one again where there is doubt.
    QString untilMark;           ///< To read an earlier load's rows again: the mark that it left.
};

struct Extracted {
    std::shared_ptr<const RecordSource> source;
    QString sha256;   ///< Of the names and the values, in their order.
    qint64 bytes = 0; ///< Of the values.
    qint64 spooledBytes = 0;
};

/// One read-only transaction in each database that the loads of a batch read, so that their tables agree with each
/// other. It starts at the first reading, and ends with this object. Any thread may call it; readings take turns.
class SourceSnapshots
{
public:
    /// All rows of the table or the query, or all that are new. Throws Failure.
    Extracted extract(const SourceFile &file, const ReadOptions &options, const ExtractionWish &wish, Job &job);

private:
    struct Snapshot;

    std::mutex m_mutex;
    std::map<QString, std::shared_ptr<Snapshot>> m_snapshots;
};

} // namespace ingot
