#pragma once

#include "loaders/formats/layout/grid.h"

namespace ingot {

/// Lines that have one role, up to the start of the next run. Blank lines lie within runs.
struct Run {
    Position start;
    LineRole role = LineRole::Title;
    quint16 part = 0;  ///< The number of the part that they belong to.
    quint16 order = 0; ///< Which of that part's orders the records keep to.
};

/// The roles of a band's lines.
struct Roles {
    Band band;
    std::vector<Run> runs;
    /// Where a tag in the first field gives each line its role, there are no runs.
    std::map<std::string, Run, std::less<>> byTag;
    qint64 filledLines = 0;

    const Run &of(const Record &line) const;
};

/// One table of a text or a sheet.
struct Part {
    QString name; ///< From its title, or else its number.
    QString title;
    std::shared_ptr<const Roles> roles;
    quint16 number = 0; ///< Within its band.

    std::vector<std::optional<QString>> headers;
    /// For each column, its field in the band. Later entries are for the records below a header in another order.
    std::vector<std::vector<size_t>> orders;
    size_t leastFields = 0; ///< A line with fewer is flawed.
    size_t width = 0;       ///< So is one with more, apart from `emptyTail` empty ones.
    size_t emptyTail = 0;

    qint64 headerLine = 1; ///< That of the first record, if there is no header.
    int headerRows = 0;
    Position firstRecord;
    qint64 lastRecordLine = 0;
    qint64 endByte = std::numeric_limits<qint64>::max();

    qint64 records = 0;
    bool isCounted = false; ///< A line has stated its count, so the same header further down starts another table.
    qint64 filledLinesToHeader = 0; ///< Up to its last row.
    qint64 filledLinesToEnd = 0;    ///< Up to the last record.
    std::vector<AsideLine> asides;
    std::vector<ControlTotal> totals;
    qint64 agreeingTotals = 0; ///< These two also count those that are too many to list.
    qint64 differingTotals = 0;
    Messages messages;
};

/// Where a grid's tables are, and what its other lines are.
struct Outline {
    std::vector<Part> parts;
    /// Otherwise only the start was looked at, and all the rest is taken for records of its one table.
    bool isComplete = true;
    qint64 lastLine = 0;
};

enum class Extent { Start, Whole };

/// Reads the grid once, in memory that grows only with the places where the role of the lines changes. With `Start`,
/// it stops after about a megabyte unless that holds several tables. Throws Failure.
Outline outlineOf(const Grid &grid, const QString &name, const ReadOptions &options, Extent extent, const Job &job);

} // namespace ingot
