#include "loaders/scan/database_scan.h"

#include "loaders/plan/address.h"

namespace ingot {
namespace {

/// A live table may differ at each reading, so a load could never get again what its user has approved.
class ReviewedExtractions
{
public:
    void keep(const ScanPointer &scan)
    {
        const std::scoped_lock lock(m_mutex);
        m_scans[scan->file.id()] = scan;
    }

    /// Null unless it is the one, and recent.
    ScanPointer take(const SourceFile &file, const ReadOptions &options, const QString &hash)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_scans, [](const auto &entry) {
            return entry.second->stamp.modified().secsTo(QDateTime::currentDateTimeUtc()) > longestSeconds;
        });
        const auto kept = m_scans.extract(file.id());
        const bool isIt =
            kept && kept.mapped()->sha256 == hash && kept.mapped()->file == file && kept.mapped()->options == options;
        return isIt ? kept.mapped() : nullptr;
    }

private:
    static constexpr qint64 longestSeconds = 900;

    std::mutex m_mutex;
    std::map<QString, ScanPointer> m_scans;
};

} // namespace

std::vector<Result<ScanPointer>> scanAllWhole(const TablePlan &plan, ScanCache &cache, Job &job,
                                              const WholeScanning &how)
{
    const auto isInDatabase = [](const SourceFile &file) { return placeOf(file.path) == Place::Database; };
    if (std::ranges::none_of(plan.sources, isInDatabase))
        return cache.scanAll(plan, job);
    // It is never destroyed, so that the program ends at once.
    static auto *const reviewed = new ReviewedExtractions;
    const auto snapshots = how.snapshots ? how.snapshots : std::make_shared<SourceSnapshots>();
    std::vector<Result<ScanPointer>> scans;
    for (const SourceFile &file : plan.sources) {
        const size_t index = scans.size();
        scans.push_back(attempt([&] {
            if (!isInDatabase(file))
                return cache.scan(file, plan.read, job);
            ReadOptions options = plan.read;
            options.remote.sinceMark = how.marks.empty() ? std::nullopt : how.marks[index];
            ScanPointer scan = reviewed->take(file, options, how.reviewedHashes.value(static_cast<qsizetype>(index)));
            if (!scan)
                scan = scanExtraction(file, options, {plan.mode() == LoadMode::Upsert}, *snapshots, job);
            if (how.isForReview)
                reviewed->keep(scan);
            return scan;
        }));
    }
    return scans;
}

} // namespace ingot
