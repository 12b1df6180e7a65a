#include "loaders/formats/parts/report_cache.h"

#include <QCache>

#include <mutex>

namespace ingot {
namespace {

struct StampedReport {
    FileStamp stamp;
    Report::Pointer report;
};

struct KnownReports {
    std::mutex mutex;
    QCache<QString, StampedReport> byFile{16 << 20};
};

KnownReports &knownReports()
{
    // It is never destroyed, so that the program ends at once.
    static auto *const known = new KnownReports;
    return *known;
}

QString idOfAllParts(SourceFile file)
{
    file.part.clear();
    return file.id();
}

} // namespace

void rememberReport(const SourceFile &file, const FileStamp &stamp, const Report::Pointer &report)
{
    constexpr qint64 bytesPerPart = 4096;
    const std::scoped_lock lock(knownReports().mutex);
    knownReports().byFile.remove(idOfAllParts(file));
    if (!report->isCutShort)
        knownReports().byFile.insert(idOfAllParts(file), new StampedReport{stamp, report},
                                     report->heldBytes + bytesPerPart * std::ssize(report->outline.parts));
}

Report::Pointer recalledReport(const SourceFile &file, const ReadOptions &options)
{
    const FileStamp stamp = stampOf(file.path);
    const std::scoped_lock lock(knownReports().mutex);
    const StampedReport *known = knownReports().byFile.object(idOfAllParts(file));
    return known && known->stamp == stamp && known->report->options == options ? known->report : nullptr;
}

} // namespace ingot
