#pragma once

#include "loaders/formats/layout/outline.h"

namespace ingot {

/// A text or a sheet with its outline. It does not change, so any thread may read it.
struct Report {
    using Pointer = std::shared_ptr<const Report>;

    QString name;
    ReadOptions options;
    Grid grid;
    SourceLayout layout; ///< What holds for all of its parts.
    Outline outline;
    bool isCutShort = false; ///< Only the first rows of a sheet were read.
    qint64 heldBytes = 0;    ///< The size of a sheet's spool.
    size_t sheetColumns = 0;

    /// By the grid's column: the first few units that its cells show, each with the first and last line that does.
    std::map<size_t, std::map<std::string, std::pair<qint64, qint64>, std::less<>>> units;
    /// Only for text: the start of the first line after an offset, if one is near.
    std::function<std::optional<qint64>(qint64 byteOffset)> lineStartAfter;
    /// Only for text: another reading that may explain flaws, or null.
    std::function<Pointer(const Report &, const Part &, const FlawEvidence &, const Job &)> alternative;
    /// Only for ruled text, in which each table has its own.
    std::function<Dialect(qint64 byteOffset)> dialectAt;

    /// The names of the parts, with their records.
    std::vector<RecordPlace> places() const;
};

/// The records of the part that has that name or number. Without either, those of the largest, or of the first if the
/// options say where the table is. Throws Failure.
std::shared_ptr<const RecordSource> partSource(Report::Pointer report, const QString &part);

/// One line as the file has it.
struct ShownLine {
    SampleRow row; ///< All of its cells, also those outside the table's band.
    std::string ending;
    LineRole role = LineRole::Blank;
    bool isOfPart = false;
};

/// Some lines, from 1. Each line of a record has all of its cells. `known` are positions of records.
std::vector<ShownLine> linesOf(const Report &report, const Part &part, std::span<const Position> known,
                               qint64 firstLine, qint64 count);

} // namespace ingot
