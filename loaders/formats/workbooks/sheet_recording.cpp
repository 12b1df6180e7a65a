#include "loaders/formats/workbooks/sheet_recording.h"

#include "loaders/sources/spooled_values.h"

#include <cstring>

namespace ingot {
namespace {

/// A row's cells are spooled as one value, in which each has this head, its text and its unit.
struct RecordedCell {
    int column;
    int repeats;
    quint32 textBytes;
    quint32 unitBytes;
    quint32 kind;
};

} // namespace

void SheetRecording::startSheet(const QString &name)
{
    sheets.push_back({name, m_spool.size(), m_spool.size()});
}

void SheetRecording::addRows(qint64 row, int repeats, const std::vector<RepeatedCell> &cells)
{
    // Far past any limit, and far from overflowing.
    constexpr qint64 mostCounted = qint64{1} << 60;
    Sheet &sheet = sheets.back();
    m_cells.clear();
    for (const RepeatedCell &cell : cells) {
        const RecordedCell head{cell.column, cell.repeats, static_cast<quint32>(cell.text.size()),
                                static_cast<quint32>(cell.unit.size()), static_cast<quint32>(cell.kind)};
        m_cells.append(reinterpret_cast<const char *>(&head), sizeof head).append(cell.text).append(cell.unit);
        sheet.repeatedCells = std::min(sheet.repeatedCells + qint64{cell.repeats} * repeats - 1, mostCounted);
    }
    if (m_cells.size() > std::numeric_limits<quint32>::max())
        throw recordTooLarge(sheet.name);
    appendValues(m_spool, row, repeats, m_cells);
    sheet.endByte = m_spool.size();
}

void SheetRecording::replay(const Sheet &sheet, CellSink &sink) const
{
    std::string cells;
    for (ValueReplay reader(m_spool, sheet.startByte); reader.offset() < sheet.endByte;) {
        qint64 row = 0;
        int repeats = 0;
        reader.read(row, repeats, cells);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            for (std::string_view rest = cells; !rest.empty();) {
                RecordedCell cell{};
                std::memcpy(&cell, rest.data(), sizeof cell);
                const Field value{rest.substr(sizeof cell, cell.textBytes), static_cast<Field::Kind>(cell.kind)};
                const std::string_view unit = rest.substr(sizeof cell + cell.textBytes, cell.unitBytes);
                for (int offset = 0; offset < cell.repeats; ++offset)
                    sink.cell(row - sheet.firstRow + repeat, cell.column + offset, value, unit);
                rest.remove_prefix(sizeof cell + cell.textBytes + cell.unitBytes);
            }
        }
    }
    for (qint64 range = 0; range < sheet.mergedRanges; ++range)
        sink.mergedRange();
    if (sheet.uncalculatedRow)
        sink.uncalculatedFormula(*sheet.uncalculatedRow);
}

} // namespace ingot
