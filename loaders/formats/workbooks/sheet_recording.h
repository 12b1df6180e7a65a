#pragma once

#include "loaders/formats/workbooks/workbook.h"
#include "loaders/sources/spool.h"

namespace ingot {

/// A cell that stands for a number of equal ones to its right.
struct RepeatedCell {
    int column = 0;
    int repeats = 1;
    std::string text;
    Field::Kind kind = Field::Kind::Plain;
    std::string unit;
};

/// Spools the sheets of a workbook that has them all in one document, so that this is parsed only once. When that is
/// over, any thread may replay them. Throws Failure.
class SheetRecording
{
public:
    struct Sheet {
        QString name;
        qint64 startByte = 0;
        qint64 endByte = 0;
        qint64 repeatedCells = 0;
        qint64 mergedRanges = 0;
        std::optional<qint64> uncalculatedRow; ///< The first with a formula that has no result.
        qint64 firstRow = 0;                   ///< The number under which its row 0 was added.
    };

    void startSheet(const QString &name);
    /// To the last sheet.
    void addRows(qint64 row, int repeats, const std::vector<RepeatedCell> &cells);
    void finish() { m_spool.seal(); }
    void replay(const Sheet &sheet, CellSink &sink) const;

    std::vector<Sheet> sheets;

private:
    Spool m_spool;
    std::string m_cells;
};

} // namespace ingot
