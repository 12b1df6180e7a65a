#include "loaders/scan/scan.h"

#include "loaders/base/current_job.h"
#include "loaders/base/lists.h"
#include "loaders/formats/layout/fill_down.h"
#include "loaders/formats/layout/report.h"
#include "loaders/formats/layout/running_sums.h"
#include "loaders/formats/masks/masked_source.h"
#include "loaders/formats/recognition.h"
#include "loaders/plan/address.h"
#include "loaders/scan/database_scan.h"
#include "loaders/scan/scanner.h"
#include "loaders/sources/fetched_files.h"

#include <QCache>

#include <future>

namespace ingot {
namespace {

/// The members, sheets and tables of a file share its hash, which is worked out once.
QString hashOfSource(const SourceFile &file, const FileStamp &stamp, const Job &job)
{
    if (placeOf(file.path) == Place::Database)
        return {};
    if (const FetchedPointer copy = heldCopyOf(file.path, stamp))
        return copy->sha256;
    if (file.member.isEmpty() && file.sheet.isEmpty() && file.part.isEmpty())
        return hashOf(file.path, job);
    static std::mutex mutex;
    static QCache<QString, std::pair<FileStamp, QString>> known(100);
    {
        const std::scoped_lock lock(mutex);
        if (const auto *entry = known.object(file.path); entry && entry->first == stamp)
            return entry->second;
    }
    QString hash = hashOf(file.path, job);
    const std::scoped_lock lock(mutex);
    known.insert(file.path, new std::pair(stamp, hash));
    return hash;
}

/// The hash of an archive covers all its members already.
QString hashOfCompanions(const SourceFile &file, const Job &job)
{
    const std::vector<SourceFile> companions = file.member.isEmpty() ? companionsOf(file) : std::vector<SourceFile>();
    return textsOf(companions, [&](const SourceFile &companion) { return hashOf(companion.path, job); }).join(u' ');
}

/// Runs `work`, and makes sure that what it throws names the file, and quotes nothing that may be masked.
template<typename Work>
ScanPointer namingFile(const SourceFile &file, const ReadOptions &options, Work &&work)
{
    const FetchScope scope(options);
    try {
        return std::make_shared<const Scan>(std::forward<Work>(work)());
    } catch (Failure &failure) {
        if (options.privacy.isOn() && failure.status == Status::Failed)
            failure.message.text = withoutQuotedValues(failure.message.text);
        if (failure.status == Status::Failed && !failure.message.text.contains(file.name()))
            failure.message.text.prepend(file.name() + QLatin1String(": "));
        throw;
    }
}

/// Whether a text that was taken for one plain table after its start shows signs of other lines further down.
bool mayHaveOtherLines(const Scan &scan)
{
    const auto hasStrayWords = [](const ColumnProfile &column) {
        return column.count(Family::Text) > 0 && column.count(Family::Text) * 2 < column.valueCount();
    };
    bool isOdd = !scan.flaws.empty() || !scan.afterGaps.empty() || scan.mayRepeatHeader ||
                 std::ranges::any_of(scan.columns, hasStrayWords);
    constexpr qint64 lastRecords = 5;
    scan.forRecords(
        std::max<qint64>(1, scan.records + 1 - lastRecords), isOdd ? 0 : lastRecords, [&](const Record &record) {
            for (size_t column = 0; column < record.fields.size(); ++column) {
                const std::string_view text = trimmed(record.fields[column].text);
                isOdd = isOdd || (text.empty() ? scan.columns[column].count(Family::Empty) * 100 < scan.records
                                               : totalWordingOf(text) != TotalWording::None);
            }
        });
    return isOdd;
}

/// Scans, and does so again if a look at every line finds some that are no records. Returns what was wrong.
FlawEvidence scanOutlined(Scan &scan, Job &job)
{
    // Where the start has such lines already, a scan before that look would be wasted.
    if (auto whole = scan.layout().asideLines > 0 ? scan.source->withWholeOutline(job) : nullptr)
        scan.source = std::move(whole);
    const Scan unread = scan;
    Scanner scanner(scan, job);
    scanner.run();
    const Report *report = scan.layout().report.get();
    if (!report || report->outline.isComplete || !mayHaveOtherLines(scan))
        return scanner.evidence;
    scan.source = unread.source->withWholeOutline(job);
    const Outline &outline = scan.layout().report->outline;
    if (outline.parts.size() == 1 && outline.parts.front().records == scan.records &&
        outline.parts.front().orders.size() == 1 && scan.layout().headers == unread.layout().headers)
        return scanner.evidence;
    const std::shared_ptr<const RecordSource> whole = std::exchange(scan, unread).source;
    scan.source = whole;
    return scanOutlined(scan, job);
}

Scan bestReading(const Scan &unread, Job &job)
{
    Scan best = unread;

    // One round may correct the encoding, and another the dialect.
    FlawEvidence evidence = scanOutlined(best, job);
    for (int round = 0; round < 2 && !best.flaws.empty(); ++round) {
        Scan other = unread;
        other.source = best.source->alternativeReading(evidence, job);
        if (!other.source)
            break;
        FlawEvidence otherEvidence = scanOutlined(other, job);
        if (other.flawedRecords() >= best.flawedRecords())
            break;
        evidence = std::move(otherEvidence);
        best = std::move(other);
    }
    return best;
}

Scan maskedReading(const Scan &unread, Job &job)
{
    const auto scanThroughMasks = [&](const std::shared_ptr<const RecordSource> &source) {
        Scan scan = unread;
        scan.source = maskedSource(source, unread.options.privacy, unread.file.name(), true, job);
        Scanner(scan, job).run();
        return scan;
    };
    // Another reading can only be found from the flawed records themselves, which the masks withhold.
    Scan scan = scanThroughMasks(unread.source);
    return scan.flaws.empty() ? scan : scanThroughMasks(bestReading(unread, job).source);
}

Scan withoutLastRecords(const Scan &unread, const Scan &best, qint64 count, Job &job)
{
    Scan shortened = unread;
    shortened.source = best.source;
    Scanner(shortened, job).run(std::max<qint64>(0, best.records - count));
    best.forRecords(shortened.records + 1, 1,
                    [&](const Record &record) { shortened.firstLeftOut = record.raw.substr(0, 400); });
    shortened.leftOut = best.records - shortened.records;
    shortened.complete = true;
    shortened.blankRows = best.blankRows;
    return shortened;
}

Scan wholeReading(Scan unread, Job &job)
{
    const ReadOptions &options = unread.options;
    // Masks would hide the signs of other lines, and the count at the end includes such lines.
    if (auto whole =
            options.privacy.isOn() || options.skipLastRecords > 0 ? unread.source->withWholeOutline(job) : nullptr)
        unread.source = std::move(whole);
    Scan scan = options.privacy.isOn() ? maskedReading(unread, job) : bestReading(unread, job);
    if (const qint64 count = options.skipLastRecords - scan.layout().linesAfterLastRecord; count > 0)
        scan = withoutLastRecords(unread, scan, count, job);
    return scan;
}

} // namespace

qint64 Scan::flawedRecords() const
{
    return sumOf(flaws, [](const auto &entry) { return entry.second.count; });
}

std::vector<FileStamp> companionStampsOf(const SourceFile &file)
{
    std::vector<FileStamp> stamps;
    for (const SourceFile &companion : companionsOf(file))
        stamps.push_back(stampOf(companion.path));
    return stamps;
}

ScanPointer scanSource(const SourceFile &file, const ReadOptions &options, Job &job, Hashing hashing)
{
    const JobScope scope(job);
    return namingFile(file, options, [&] {
        const Stopwatch watch;
        Scan unread{
            .file = file, .options = options, .stamp = stampOf(file.path), .companionStamps = companionStampsOf(file)};
        const bool hashes = hashing == Hashing::On;
        const auto launch = hashes && unread.stamp.size > (4 << 20) ? std::launch::async : std::launch::deferred;
        std::future<QString> hash = std::async(launch, [&] { return hashOfSource(file, unread.stamp, job); });
        unread.source = openSource(file, options, job, Scanner::allRecords);
        Scan scan = wholeReading(unread, job);
        if (hashes) {
            scan.sha256 = hash.get();
            scan.companionsHash = hashOfCompanions(file, job);
        }
        throwIfChanged(file, scan.stamp);
        scan.seconds = watch.seconds();
        return scan;
    });
}

ScanPointer scanExtraction(const SourceFile &file, const ReadOptions &options, const ExtractionWish &wish,
                           SourceSnapshots &snapshots, Job &job)
{
    return namingFile(file, options, [&] {
        const Stopwatch watch;
        const Extracted extracted = snapshots.extract(file, options, wish, job);
        const qint64 moment = extracted.source->layout().extraction.value().epochMilliseconds;
        job.begin(Phase::Scanning, extracted.spooledBytes);
        Scan scan = wholeReading({.file = file,
                                  .options = options,
                                  .source = filledDown(extracted.source, options.filledDown, file.name(), job),
                                  .stamp = {FileStamp::Kind::Regular, extracted.bytes, moment * 1'000'000},
                                  .sha256 = extracted.sha256},
                                 job);
        scan.seconds = watch.seconds();
        return scan;
    });
}

ScanPointer glanceAt(const SourceFile &file, const ReadOptions &options)
{
    return namingFile(file, options, [&] {
        constexpr qint64 glancedRecords = 200;
        Job job;
        Scan scan{.file = file, .options = options, .stamp = stampOf(file.path)};
        scan.source = openSource(file, options, job, glancedRecords);
        if (options.privacy.isOn())
            scan.source = maskedSource(scan.source, options.privacy, file.name(), false, job);
        Scanner(scan, job).run(glancedRecords);
        scan.complete = false;
        return scan;
    });
}

} // namespace ingot
