#include "loaders/scan/scan_cache.h"

#include "loaders/base/current_job.h"
#include "loaders/base/lists.h"
#include "loaders/base/parallel.h"
#include "loaders/sources/fetched_files.h"

#include <ranges>

namespace ingot {
namespace {

bool isCurrent(const ScanPointer &scan, const SourceFile &file, const ReadOptions &options)
{
    const FetchScope scope(options);
    return scan && scan->file == file && scan->options == options && scan->stamp == stampOf(file.path) &&
           scan->companionStamps == companionStampsOf(file) &&
           (!options.privacy.hashes() || scan->layout().maskKeyCheck == maskKeyCheck());
}

} // namespace

std::shared_ptr<ScanCache::Entry> ScanCache::entryFor(const SourceFile &file)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<Entry> &entry = m_entries[file.id()];
    if (!entry)
        entry = std::make_shared<Entry>();
    entry->lastUse = ++m_uses;
    return entry;
}

ScanPointer ScanCache::scan(const SourceFile &file, const ReadOptions &options, Job &job)
{
    const auto entry = entryFor(file);
    std::unique_lock lock(entry->scanning, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        job.throwIfCancelled();
    job.throwIfCancelled();
    const JobScope scope(job);
    if (!isCurrent(entry->scan, file, options))
        entry->scan = scanSource(file, options, job, m_hashing);
    return entry->scan;
}

ScanPointer ScanCache::find(const SourceFile &file, const ReadOptions &options)
{
    const auto entry = entryFor(file);
    const std::unique_lock lock(entry->scanning, std::try_to_lock);
    return lock && isCurrent(entry->scan, file, options) ? entry->scan : nullptr;
}

void ScanCache::keepOnly(const QSet<QString> &files, size_t spare)
{
    // This is declared before the lock, so that other threads need not wait while the scans are freed.
    std::vector<std::shared_ptr<Entry>> forgotten;
    const std::scoped_lock lock(m_mutex);
    std::map<quint64, QString, std::greater<>> othersByLastUse;
    for (auto entry = m_entries.cbegin(); entry != m_entries.cend(); ++entry) {
        if (!files.contains(entry.key()))
            othersByLastUse[entry.value()->lastUse] = entry.key();
    }
    for (const auto &[use, id] : othersByLastUse | std::views::drop(spare))
        forgotten.push_back(m_entries.take(id));
}

std::vector<Result<ScanPointer>> ScanCache::scanAll(const TablePlan &plan, Job &job)
{
    const qint64 bytes = sumOf(plan.sources, [](const SourceFile &file) { return knownSizeOf(file.path).value_or(0); });
    job.begin(Phase::Scanning, bytes);
    std::vector<Result<ScanPointer>> scans(plan.sources.size());
    forEachOnCores(scans.size(), [&](size_t index) {
        scans[index] = attempt([&] { return scan(plan.sources[index], plan.read, job); });
    });
    return scans;
}

} // namespace ingot
