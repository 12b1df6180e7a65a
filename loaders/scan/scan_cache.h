#pragma once

#include "loaders/plan/plan.h"
#include "loaders/scan/scan.h"

#include <QHash>
#include <QSet>

namespace ingot {

/// Remembers the last scan of each file, so that a load need not repeat what the preview did. Any thread may call it.
class ScanCache
{
public:
    ScanCache() = default;
    explicit ScanCache(Hashing hashing) : m_hashing(hashing) {}

    /// A scan of the file as it is now. If another thread is making one, waits for that. Throws Failure.
    ScanPointer scan(const SourceFile &file, const ReadOptions &options, Job &job);
    /// Scans a table's sources, several at once, as the job's scanning phase.
    std::vector<Result<ScanPointer>> scanAll(const TablePlan &plan, Job &job);
    /// Returns null unless there is a current scan.
    ScanPointer find(const SourceFile &file, const ReadOptions &options);
    /// Forgets every file but these, given by their ids, and the `spare` others that were scanned or asked for last.
    void keepOnly(const QSet<QString> &files, size_t spare = 0);

private:
    struct Entry {
        std::timed_mutex scanning;
        ScanPointer scan;
        quint64 lastUse = 0; ///< Guarded by the cache's mutex.
    };

    std::shared_ptr<Entry> entryFor(const SourceFile &file);

    Hashing m_hashing = Hashing::On;
    std::mutex m_mutex;
    quint64 m_uses = 0;
    QHash<QString, std::shared_ptr<Entry>> m_entries;
};

} // namespace ingot
