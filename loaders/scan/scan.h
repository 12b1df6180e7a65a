#pragma once

#include "loaders/base/job.h"
#include "loaders/formats/record_source.h"
#include "loaders/scan/column_profile.h"
#include "loaders/sources/file_stamp.h"

#include "loaders/scan/census.h"
#include <map>

namespace ingot {

/// The records that share one flaw.
struct FlawTally {
    qint64 count = 0;
    Position first;
    std::string raw;                 ///< The first of them, cut short.
    std::vector<std::string> fields; ///< The fields of that record.
};

/// What one pass over a source found. It does not change afterwards, so any thread may share it.
struct Scan {
    SourceFile file;
    ReadOptions options;
    std::shared_ptr<const RecordSource> source;
    FileStamp stamp;
    QString sha256;
    std::vector<FileStamp> companionStamps;
    QString companionsHash; ///< Empty if it has none.
    bool complete = false;  ///< False for a quick look that stopped before the end.
    qint64 records = 0;
    qint64 excluded = 0; ///< How many of the records are out of scope.
    qint64 blankRows = 0;
    qint64 leftOut = 0; ///< Records at the end that the user chose to leave out.
    std::vector<ColumnProfile> columns;
    Census census;
    std::map<Flaw, FlawTally> flaws;
    std::vector<Position> index;            ///< Some records, from the first on, at which a reader can start.
    std::vector<Position> afterGaps;        ///< The first few records that follow blank rows.
    std::optional<Position> joinedByQuotes; ///< The first record that stray quotes may have joined.
    bool mayRepeatHeader = false;
    std::string firstLeftOut; ///< The raw text of the first record that is left out.
    double seconds = 0;

    const SourceLayout &layout() const { return source->layout(); }
    qint64 flawedRecords() const;
    qint64 keptRecords() const { return records - excluded; }
    /// Lines above the header, those set aside below it, blank rows and records left out at the end.
    qint64 linesNotRecords() const { return layout().skipLines + layout().asideLines + blankRows + leftOut; }

    /// Calls `visit(record)` for those in scope among `count` records from number `firstRow` on.
    template<typename Visit>
    void forRecords(qint64 firstRow, qint64 count, Visit &&visit) const
    {
        forRecordsInAndOutOfScope(firstRow, count, [&](const Record &record) {
            if (!record.isExcluded)
                visit(record);
        });
    }

    template<typename Visit>
    void forRecordsInAndOutOfScope(qint64 firstRow, qint64 count, Visit &&visit) const
    {
        const qint64 end = std::min(firstRow + count, records + 1);
        if (firstRow >= end)
            return;
        const auto reader = source->read(*std::prev(std::ranges::upper_bound(index, firstRow, {}, &Position::row)));
        Record record;
        while (reader->next(record)) {
            if (record.position.row >= firstRow)
                visit(record);
            if (record.position.row + 1 >= end)
                return;
        }
        throwIfChanged(file, stamp);
    }
};

using ScanPointer = std::shared_ptr<const Scan>;
using Scans = std::vector<ScanPointer>;

/// Whether a scan works out the file's SHA-256, without which it cannot be loaded.
enum class Hashing { On, Off };

/// Reads the whole source, and corrects the guesses that its start misled. Advances the job by bytes. Throws Failure.
ScanPointer scanSource(const SourceFile &file, const ReadOptions &options, Job &job, Hashing hashing = Hashing::On);
/// Reads only enough for a first screen. Throws Failure.
ScanPointer glanceAt(const SourceFile &file, const ReadOptions &options);

/// Those of the files beside it that hold some of its values.
std::vector<FileStamp> companionStampsOf(const SourceFile &file);

} // namespace ingot
