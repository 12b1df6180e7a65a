#include "loaders/formats/workbooks/sheet_grid.h"

#include "loaders/base/tr.h"
#include "loaders/formats/layout/table_starts.h"
#include "loaders/formats/row_writer.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/values/json_check.h"

namespace ingot {
namespace {

constexpr size_t maxNamedUnits = 5;
constexpr qint64 maxSheetRows = 1 << 24;

/// Spools a sheet's rows as they stand, blank ones too.
class SheetSpooler : public CellSink
{
public:
    SheetSpooler(Report &report, RowWriter &rows, qint64 maxRows) : m_report(report), m_rows(rows), m_maxRows(maxRows)
    {
    }

    void cell(qint64 row, int column, const Field &value, std::string_view unit) override
    {
        if (row < m_rows.records() || row >= maxSheetRows || column < 0 || column >= maxSheetColumns)
            throw cellOutOfPlace(m_report.name, row);
        while (m_rows.records() < row)
            endRow();
        const auto field = static_cast<size_t>(column);
        while (m_rows.layout.headers.size() <= field)
            m_rows.addColumn(std::nullopt);
        m_hashes.resize(m_rows.layout.headers.size());
        const size_t hash = std::hash<std::string_view>()(value.text);
        if (const size_t earlier = std::exchange(m_hashes[field], hash); m_rows.isSet(field)) {
            // Of two values for one cell, either could be the one that was meant.
            if (earlier != hash)
                throw cellOutOfPlace(m_report.name, row);
            return;
        }
        m_rows.set(field, value.text, value.kind);
        m_isFilled = true;
        m_flaw = canBeStored(value) ? m_flaw : Flaw::UnstorableByte;
        if (!unit.empty() && value.kind == Field::Kind::Number)
            noteUnit(field, unit, row + 1);
    }

    void mergedRange() override { ++m_mergedRanges; }
    void uncalculatedFormula(qint64 row) override { m_uncalculatedRow = m_uncalculatedRow.value_or(row); }

    void endRow()
    {
        m_rows.endRecord(m_rows.records() + 1, std::exchange(m_flaw, Flaw::None));
        if (std::exchange(m_isFilled, false) && ++m_filledRows - static_cast<qint64>(sampledLayoutRows) > m_maxRows)
            throw RowWriter::Enough();
    }

    Messages messages() const
    {
        Messages found;
        if (m_uncalculatedRow) {
            found.push_back(
                warning(Tr::tr("Formulas were saved without their results, first in row %1, and land as NULL. Open the "
                               "workbook in a spreadsheet, and save it.")
                            .arg(formatCount(*m_uncalculatedRow + 1))));
        }
        if (m_mergedRanges > 0) {
            found.push_back(note(Tr::tr(
                "The sheet has %Ln merged range(s). Each has its value in its first cell, and NULL in the others.",
                nullptr, pluralCount(m_mergedRanges))));
        }
        return found;
    }

private:
    void noteUnit(size_t column, std::string_view unit, qint64 line)
    {
        auto &units = m_report.units[column];
        if (const auto known = units.find(unit); known != units.end())
            known->second.second = line;
        else if (units.size() < maxNamedUnits)
            units.emplace(unit, std::pair(line, line));
    }

    Report &m_report;
    RowWriter &m_rows;
    qint64 m_maxRows;
    qint64 m_filledRows = 0;
    bool m_isFilled = false;
    Flaw m_flaw = Flaw::None;
    std::vector<size_t> m_hashes; ///< Of the last value in each column.
    qint64 m_mergedRanges = 0;
    std::optional<qint64> m_uncalculatedRow;
};

} // namespace

Report::Pointer readSheet(Report report, const Content &content, const QString &sheet, const Job &job,
                          qint64 maxRecords)
{
    Workbook &workbook =
        report.options.encoding ? content.workbook->inEncoding(*report.options.encoding) : *content.workbook;
    const QString name = sheet.isEmpty() ? workbook.filledSheets(job).value(0) : sheet;
    RowWriter rows(report.name, job, std::numeric_limits<qint64>::max());
    SheetSpooler spooler(
        report, rows, report.options.skipLines ? std::max<qint64>(maxRecords, *report.options.skipLines) : maxRecords);
    try {
        if (!name.isEmpty() && !workbook.read(name, spooler, job))
            throw Failure(Tr::tr("%1 has no sheet %2. Its sheets are: %3.")
                              .arg(content.name, quotedValue(name), workbook.filledSheets(job).join(", ")));
        spooler.endRow();
    } catch (const RowWriter::Enough &) {
        report.isCutShort = true;
    }
    report.layout.format = workbookFormatName(content.format);
    report.layout.messages = spooler.messages();
    workbook.describe(report.layout, job);
    report.heldBytes = rows.bytes();
    report.sheetColumns = rows.layout.headers.size();
    report.grid.isSheet = true;
    report.grid.read = [spool = rows.finish(RowWriter::Width::ToLastValue)](
                           const Position &from, size_t /*expectedFields*/) { return spool->read(from); };
    report.outline = outlineOf(report.grid, report.name, report.options, Extent::Whole, job);
    return std::make_shared<const Report>(std::move(report));
}

} // namespace ingot
