#include "loaders/formats/workbooks/sheet_table.h"

#include "loaders/base/lists.h"
#include "loaders/formats/layout/header_detection.h"
#include "loaders/plan/options.h"
#include "loaders/values/currency.h"
#include "loaders/values/json_check.h"

namespace ingot {
namespace {

constexpr size_t sampledSheetRows = 200;
constexpr size_t maxNoteRows = 30;
constexpr size_t maxNamedUnits = 5;
constexpr int maxSheetColumns = 16'384;

/// Prose above a table is spread over cells as its author pleased. The first row that is full, and all text, with typed
/// values right below it and none above, is the header.
size_t rowsOfProse(const Sample &sample)
{
    const auto hasTyped = [](const SampleRow &row) {
        return std::ranges::any_of(row.cells, [](const SampleCell &cell) { return cell.valueClass.isTyped(); });
    };

    const auto firstTyped = std::ranges::find_if(sample, hasTyped);
    if (firstTyped == sample.end() || firstTyped - sample.begin() < 4)
        return 0;
    const auto header = std::prev(firstTyped);
    const bool standsOut =
        header->filled() >= firstTyped->filled() &&
        std::all_of(sample.begin(), header, [&](const SampleRow &row) { return row.filled() < header->filled(); });
    return standsOut ? static_cast<size_t>(header - sample.begin()) : 0;
}

TableStart findSheetTable(const Sample &sample, ReadOptions options)
{
    const auto isErrorOrEmpty = [](const SampleCell &cell) {
        return cell.isEmpty() || cell.text == "#N/A" ||
               (cell.text.starts_with('#') && (cell.text.ends_with('!') || cell.text.ends_with('?')));
    };
    if (!options.headerRows && std::ranges::all_of(sample.front().cells, isErrorOrEmpty))
        options.headerRows = 0;
    TableStart table = findTableStart(sample, options);
    const size_t prose = options.skipLines || options.headerRows ? 0 : rowsOfProse(sample);
    if (prose < table.firstRecordRow)
        return table;
    table = findTableStart(Sample(sample.begin() + static_cast<ptrdiff_t>(prose), sample.end()), options);
    table.firstRow += prose;
    table.firstRecordRow += prose;
    return table;
}

} // namespace

void SheetTable::cell(qint64 row, int column, const Field &value, std::string_view unit)
{
    const bool goesBack = row == m_row.number && !m_row.cells.empty() && column <= m_row.cells.back().column;
    const auto place =
        goesBack ? std::ranges::lower_bound(m_row.cells, column, {}, &SheetCell::column) : m_row.cells.end();
    const bool isTaken = goesBack && place->column == column;
    if (isTaken && place->text == value.text)
        return;
    // Of two values for one cell, either could be the one that was meant.
    if (isTaken || row < std::max<qint64>(m_row.number, 0) || column < 0 || column >= maxSheetColumns)
        throw damaged(m_rows.name(), Tr::tr("a cell of row %1 is out of place").arg(formatCount(row + 1)));
    if (row < m_options.skipLines.value_or(0))
        return;
    if (row != m_row.number)
        endRow();
    m_row.number = row;
    m_row.cells.insert(goesBack ? place : m_row.cells.end(),
                       {column, std::string(value.text), value.kind, std::string(unit)});
}

void SheetTable::endRow()
{
    if (m_row.cells.empty())
        return;
    if (m_found) {
        take(m_row);
    } else {
        m_heldCells += m_row.cells.size();
        m_held.push_back(m_row);
        if (m_held.size() == sampledSheetRows || m_heldCells > 200'000)
            findTable();
    }
    m_row.cells.clear();
}

Sample SheetTable::sampleOfHeld(int firstColumn, int width) const
{
    Sample sample;
    for (const SheetRow &row : m_held) {
        if (!sample.empty() && sample.back().position.line < row.number)
            sample.push_back({std::vector<SampleCell>(static_cast<size_t>(width)), {}, {0, row.number}});
        SampleRow &sampled = sample.emplace_back(
            SampleRow{std::vector<SampleCell>(static_cast<size_t>(width)), {}, {0, row.number + 1}});
        for (const SheetCell &cell : row.cells) {
            sampled.cells[static_cast<size_t>(cell.column - firstColumn)] = {cell.text, false,
                                                                             classify(Field{cell.text, cell.kind})};
            sampled.raw += (sampled.raw.empty() ? "" : " ") + cell.text.substr(0, 200);
        }
    }
    return sample;
}

void SheetTable::findTable()
{
    int first = maxSheetColumns;
    int last = 0;
    for (const SheetRow &row : m_held) {
        first = std::min(first, std::ranges::min(row.cells, {}, &SheetCell::column).column);
        last = std::max(last, std::ranges::max(row.cells, {}, &SheetCell::column).column);
    }
    const Sample sample = m_held.empty() ? Sample() : sampleOfHeld(first, last - first + 1);
    if (std::ranges::all_of(sample, &SampleRow::isBlank))
        throw Failure(Tr::tr("%1 is empty: it has no cell with a value.").arg(m_rows.name()));
    const TableStart table = findSheetTable(sample, m_options);
    m_found = true;
    m_columns.assign(maxSheetColumns, -1);
    const std::span below = std::span(sample).subspan(table.firstRow);
    for (size_t column = 0; column < table.headers.size(); ++column) {
        // A title may start further left than its table.
        const bool isMargin = m_rows.layout.headers.empty() && std::ranges::all_of(below, [&](const SampleRow &row) {
                                  return row.cells[column].isEmpty();
                              });
        if (!isMargin)
            m_columns[static_cast<size_t>(first) + column] = static_cast<int>(m_rows.addColumn(table.headers[column]));
    }
    m_rows.layout.skipLines = static_cast<int>(sample[table.firstRow].position.line - 1);
    m_rows.layout.headerRows = static_cast<int>(table.headerRows);
    m_rows.layout.messages = describeTableStart(sample, table, m_options);
    m_nextRow = table.firstRecordRow == table.firstRow ? m_rows.layout.skipLines
                                                       : sample[table.firstRecordRow - 1].position.line;
    const qint64 firstRecord = m_nextRow;
    for (SheetRow &row : std::exchange(m_held, {})) {
        if (row.number >= firstRecord)
            take(row);
    }
}

bool SheetTable::couldBeNote(const SheetRow &row) const
{
    return !m_options.keepNotes && m_rows.records() > 0 && row.cells.size() * 2 <= m_rows.layout.headers.size() &&
           m_rows.layout.headers.size() >= 3 && std::ranges::all_of(row.cells, [](const SheetCell &cell) {
               return classify(Field{cell.text, cell.kind}).family() == Family::Text;
           });
}

bool SheetTable::contradictsTypes(const SheetRow &row) const
{
    return std::ranges::any_of(row.cells, [this](const SheetCell &cell) {
        const auto column = static_cast<size_t>(m_columns[static_cast<size_t>(cell.column)]);
        return column < m_typedLead.size() && m_typedLead[column] > 0;
    });
}

void SheetTable::take(SheetRow &row)
{
    if (couldBeNote(row) && m_held.size() < maxNoteRows) {
        m_held.push_back(row);
        return;
    }
    for (const SheetRow &held : std::exchange(m_held, {}))
        write(held);
    write(row);
}

void SheetTable::write(const SheetRow &row)
{
    for (; m_rows.layout.headers.size() == 1 && m_rows.records() > 0 && m_nextRow < row.number; ++m_nextRow)
        m_rows.endRecord(m_nextRow + 1);
    m_rows.blankRows += row.number - std::exchange(m_nextRow, row.number + 1);
    Flaw flaw = Flaw::None;
    for (const SheetCell &cell : row.cells) {
        int &column = m_columns[static_cast<size_t>(cell.column)];
        if (column < 0)
            column = static_cast<int>(m_rows.addColumn(std::nullopt));
        m_rows.set(static_cast<size_t>(column), cell.text, cell.kind);
        if (!cell.unit.empty() && cell.kind == Field::Kind::Number) {
            std::vector<std::string> &units = m_units[column];
            if (units.size() < maxNamedUnits && std::ranges::find(units, cell.unit) == units.end())
                units.push_back(cell.unit);
        }
        if (!canBeStored({cell.text, cell.kind}))
            flaw = Flaw::UnstorableByte;
        if (m_rows.records() < std::ssize(m_columns)) {
            m_typedLead.resize(m_rows.layout.headers.size());
            m_typedLead[static_cast<size_t>(column)] += classify(Field{cell.text, cell.kind}).isTyped() ? 1 : -1;
        }
    }
    m_rows.endRecord(row.number + 1, flaw);
}

/// Sparse rows of text at the very end are notes if two of these hold: a blank row sets them off, they have several
/// words, or they put text where the records have numbers or dates.
void SheetTable::settleNotes()
{
    const auto hasWords = [](const SheetRow &row) {
        return std::ranges::any_of(row.cells,
                                   [](const SheetCell &cell) { return cell.text.find(' ') != std::string::npos; });
    };
    const std::array signs{!m_held.empty() && m_held.front().number > m_nextRow, std::ranges::any_of(m_held, hasWords),
                           std::ranges::any_of(m_held, [this](const SheetRow &row) { return contradictsTypes(row); })};
    if (std::ranges::count(signs, true) < 2) {
        for (const SheetRow &row : m_held)
            write(row);
        return;
    }
    const SheetRow &first = m_held.front();
    m_rows.layout.notesBelow = std::ssize(m_held);
    m_rows.layout.messages.push_back(
        warning(Tr::tr("Notes stand below the table, and are not loaded: %Ln row(s), from %1 in row %2 on.", nullptr,
                       pluralCount(std::ssize(m_held)))
                    .arg(quotedValue(first.cells.front().text), formatCount(first.number + 1)),
                {{Tr::tr("Land them as records"), Option::KeepNotes}}));
}

void SheetTable::describeUnits()
{
    for (const auto &[column, units] : m_units) {
        if (units.size() == 1) {
            if (const std::string_view currency = currencyNamed(units.front()); !currency.empty())
                m_rows.layout.shownCurrencies[static_cast<size_t>(column)] = currency;
            continue;
        }
        const QStringList shown = textsOf(units, [](const std::string &unit) { return quotedValue(unit); });
        const std::optional<QString> &header = m_rows.layout.headers[static_cast<size_t>(column)];
        m_rows.layout.messages.push_back(
            warning(Tr::tr("Column %1 shows its numbers in different units: %2. They land without them, so give the "
                           "unit a column of its own before you add them up.")
                        .arg(header ? quotedValue(*header) : formatCount(column + 1), shown.join(", "))));
    }
}

void SheetTable::finish()
{
    endRow();
    if (!m_found)
        findTable();
    settleNotes();
    describeUnits();
    if (m_uncalculatedRow) {
        m_rows.layout.messages.push_back(
            warning(Tr::tr("Formulas were saved without their results, first in row %1, and land as NULL. Open the "
                           "workbook in a spreadsheet, and save it.")
                        .arg(formatCount(*m_uncalculatedRow + 1))));
    }
    if (m_mergedRanges > 0)
        m_rows.layout.messages.push_back(note(
            Tr::tr("The sheet has %Ln merged range(s). Each has its value in its first cell, and NULL in the others.",
                   nullptr, pluralCount(m_mergedRanges))));
}

} // namespace ingot
