#include "loaders/formats/workbooks/sheet_recording.h"

#include "loaders/sources/spooled_values.h"

namespace ingot {

void SheetRecording::startSheet(const QString &name)
{
    sheets.push_back({name, m_spool.size(), m_spool.size()});
}

void SheetRecording::addRows(qint64 row, int repeats, const std::vector<RepeatedCell> &cells)
{
    // Far past any limit, and far from overflowing.
    constexpr qint64 mostCounted = qint64{1} << 60;
    Sheet &sheet = sheets.back();
    appendValues(m_spool, row, repeats, cells.size());
    for (const RepeatedCell &cell : cells) {
        appendValues(m_spool, cell.column, cell.repeats, cell.text, cell.kind, cell.unit);
        sheet.repeatedCells = std::min(sheet.repeatedCells + qint64{cell.repeats} * repeats - 1, mostCounted);
    }
    sheet.endByte = m_spool.size();
}

void SheetRecording::replay(const Sheet &sheet, CellSink &sink) const
{
    std::vector<RepeatedCell> cells;
    for (ValueReplay reader(m_spool, sheet.startByte); reader.offset() < sheet.endByte;) {
        qint64 row = 0;
        int repeats = 0;
        size_t count = 0;
        reader.read(row, repeats, count);
        cells.resize(count);
        for (RepeatedCell &cell : cells)
            reader.read(cell.column, cell.repeats, cell.text, cell.kind, cell.unit);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            for (const RepeatedCell &cell : cells) {
                for (int offset = 0; offset < cell.repeats; ++offset)
                    sink.cell(row - sheet.firstRow + repeat, cell.column + offset, {cell.text, cell.kind}, cell.unit);
            }
        }
    }
    for (qint64 range = 0; range < sheet.mergedRanges; ++range)
        sink.mergedRange();
    if (sheet.uncalculatedRow)
        sink.uncalculatedFormula(*sheet.uncalculatedRow);
}

} // namespace ingot
