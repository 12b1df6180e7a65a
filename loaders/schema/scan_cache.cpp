#include "loaders/schema/scan_cache.h"

#include "loaders/parallel.h"

#include <QFileInfo>

namespace ingot {
namespace {

bool isCurrent(const ScanPointer &scan, const SourceFile &file, const ReadOptions &options)
{
    return scan && scan->file == file && scan->options == options && scan->stamp == stampOf(file.path) &&
           (!options.privacy.hashes() || scan->layout().maskKeyCheck == maskKeyCheck());
}

} // namespace

std::shared_ptr<ScanCache::Entry> ScanCache::entryFor(const SourceFile &file)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<Entry> &entry = m_entries[file.id()];
    if (!entry)
        entry = std::make_shared<Entry>();
    return entry;
}

ScanPointer ScanCache::scan(const SourceFile &file, const ReadOptions &options, Job &job)
{
    const auto entry = entryFor(file);
    std::unique_lock lock(entry->scanning, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        job.throwIfCancelled();
    job.throwIfCancelled();
    if (!isCurrent(entry->scan, file, options))
        entry->scan = scanSource(file, options, job);
    return entry->scan;
}

ScanPointer ScanCache::find(const SourceFile &file, const ReadOptions &options)
{
    const auto entry = entryFor(file);
    const std::unique_lock lock(entry->scanning, std::try_to_lock);
    return lock && isCurrent(entry->scan, file, options) ? entry->scan : nullptr;
}

std::vector<Result<ScanPointer>> ScanCache::scanAll(const TablePlan &plan, Job &job)
{
    qint64 bytes = 0;
    for (const SourceFile &file : plan.sources)
        bytes += QFileInfo(file.path).size();
    job.begin(Phase::Scanning, bytes);
    std::vector<Result<ScanPointer>> scans(plan.sources.size());
    forEachInParallel(scans.size(), coreCount(), [&](size_t index, size_t /*worker*/) {
        scans[index] = attempt([&] { return scan(plan.sources[index], plan.read, job); });
    });
    return scans;
}

} // namespace ingot
