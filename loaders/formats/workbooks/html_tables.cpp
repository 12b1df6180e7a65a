#include "loaders/formats/workbooks/html_tables.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"

#include <ranges>

namespace ingot {
namespace {

constexpr size_t maxHtmlTableDepth = 100;
constexpr qint64 mostRowsOfTitle = 5;
constexpr size_t mostFooterRowsHeld = 20;

/// By its leading digits, as a browser reads it.
std::optional<int> spanOf(std::string_view written)
{
    if (written.empty())
        return std::nullopt;
    written = trimmed(written);
    return plainNumber<int>(written.substr(0, std::min<size_t>(written.find_first_not_of("0123456789"), 9)));
}

/// Some pages give the header, each record or the total a table of its own.
bool continuesTable(const HtmlTable &earlier, const HtmlTable &later)
{
    const bool touches =
        earlier.textsToEnd == later.textsBefore && earlier.recorded.sheet.endByte == later.recorded.sheet.startByte;
    const bool isAlike = earlier.columns == later.columns && later.columns > 1 && !earlier.holdsTables &&
                         !later.holdsTables && !later.isHeaded && later.recorded.sheet.name.isEmpty();
    return touches && isAlike && (later.filledRows == 1 || (earlier.filledRows == 1 && earlier.isHeaded));
}

} // namespace

bool HtmlTable::holdsData() const
{
    if (holdsTables)
        return wideRows > 1;
    return wideRows > 0 ? filledRows > 1 || isHeaded : filledRows > (isHeaded ? 1 : mostRowsOfTitle);
}

HtmlTables::HtmlTables(std::deque<SheetRecording> &recordings, QString name)
    : m_recordings(recordings), m_name(std::move(name))
{
}

void HtmlTables::startTable()
{
    if (!m_open.empty() && m_open.back().place == Place::Between)
        endTable();
    const size_t depth = m_open.size();
    if (depth == maxHtmlTableDepth)
        throw Failure(
            Tr::tr("%1 nests its tables deeper than %2 levels. Open it in a spreadsheet, and save it as xlsx.")
                .arg(m_name, formatCount(maxHtmlTableDepth)));
    if (depth == m_recordings.size()) {
        m_recordings.emplace_back();
        m_nextRows.push_back(0);
    }
    m_recordings[depth].startSheet({});
    m_recordings[depth].sheets.back().firstRow = m_nextRows[depth];
    HtmlTable &table = m_open.emplace_back().table;
    table.recorded.recording = &m_recordings[depth];
    table.number = ++m_started;
    table.textsBefore = m_texts;
}

void HtmlTables::endTable()
{
    if (m_open.empty())
        return;
    endRow();
    recordFooter(m_open.back());
    HtmlTable table = std::move(m_open.back().table);
    m_open.pop_back();
    std::vector<SheetRecording::Sheet> &sheets = m_recordings[m_open.size()].sheets;
    table.recorded.sheet = sheets.back();
    sheets.clear();
    table.textsToEnd = m_texts;
    if (!m_open.empty()) {
        m_open.back().table.holdsTables |= table.holdsTables;
        m_open.back().cell.shown.endBlock();
        table.placeInCell = m_open.back().cell.shown.text.size();
    }
    if (table.filledRows > 0)
        addSibling(m_open.empty() ? m_outermost : m_open.back().inner, std::move(table));
}

void HtmlTables::addSibling(std::vector<HtmlTable> &siblings, HtmlTable table) const
{
    if (siblings.empty() || !continuesTable(siblings.back(), table)) {
        checkSheetCount(siblings.size() + m_nested.size(), m_name);
        siblings.push_back(std::move(table));
        return;
    }
    HtmlTable &earlier = siblings.back();
    earlier.recorded.sheet.endByte = table.recorded.sheet.endByte;
    earlier.recorded.sheet.mergedRanges += table.recorded.sheet.mergedRanges;
    earlier.filledRows += table.filledRows;
    earlier.wideRows += table.wideRows;
    earlier.textsToEnd = table.textsToEnd;
    if (!earlier.holdsData())
        earlier.text.append("\n").append(table.text);
}

HtmlTables::OpenTable &HtmlTables::current()
{
    if (m_open.empty()) {
        startTable();
        m_open.back().isImplied = true;
    }
    return m_open.back();
}

void HtmlTables::startCaption()
{
    endRow();
    if (m_open.empty())
        return;
    m_open.back().cell.open({}, formats);
    m_open.back().place = Place::Caption;
}

void HtmlTables::startGroup(Group group)
{
    endRow();
    if (m_open.empty())
        return;
    m_open.back().group = group;
    m_open.back().coveredToRow.clear();
}

void HtmlTables::startRow()
{
    endRow();
    OpenTable &open = current();
    open.isInRow = true;
    open.nextColumn = 0;
    open.rowBytes = 0;
    ++open.rowsStarted;
}

void HtmlTables::endRow()
{
    endCell();
    if (m_open.empty() || !std::exchange(m_open.back().isInRow, false))
        return;
    OpenTable &open = m_open.back();
    if (open.group == Group::Footer) {
        open.footer.push_back(open.row);
        if (open.footer.size() > mostFooterRowsHeld)
            recordFooter(open);
    } else {
        record(open, open.row);
    }
    open.row.cells.clear();
    open.row.hasPlainCell = false;
}

void HtmlTables::recordFooter(OpenTable &open)
{
    for (const Row &row : std::exchange(open.footer, {}))
        record(open, row);
}

void HtmlTables::record(OpenTable &open, const Row &row)
{
    const size_t depth = m_open.size() - 1;
    const qint64 number = m_nextRows[depth]++;
    if (row.cells.empty())
        return;
    m_recordings[depth].addRows(number, 1, row.cells);
    HtmlTable &table = open.table;
    table.isHeaded = table.filledRows == 0 ? !row.hasPlainCell : table.isHeaded;
    table.wideRows += row.cells.size() > 1 ? 1 : 0;
    if (++table.filledRows > mostRowsOfTitle || depth == 0)
        return;
    for (const RepeatedCell &cell : row.cells)
        table.text.append(table.text.empty() ? "" : &cell == row.cells.data() ? "\n" : " ").append(cell.text);
}

void HtmlTables::startCell(const HtmlAttributes &attributes, bool isHeading)
{
    endCell();
    if (!current().isInRow)
        startRow();
    OpenTable &open = m_open.back();
    std::vector<qint64> &covered = open.coveredToRow;
    open.column = open.nextColumn;
    while (open.column < std::ssize(covered) && covered[static_cast<size_t>(open.column)] >= open.rowsStarted)
        ++open.column;
    const int columns = std::max(spanOf(attributes.value("colspan")).value_or(1), 1);
    const int rows = spanOf(attributes.value("rowspan")).value_or(1);
    open.nextColumn = std::min(open.column + columns, maxSheetColumns);
    open.table.columns = std::max(open.table.columns, open.nextColumn);
    if (rows != 1) {
        covered.resize(std::max(covered.size(), static_cast<size_t>(open.nextColumn)));
        // A span of 0 reaches to the end of its group.
        const qint64 last = rows == 0 ? std::numeric_limits<qint64>::max() : open.rowsStarted + rows - 1;
        for (qint64 &row : covered | std::views::take(open.nextColumn) | std::views::drop(open.column))
            row = std::max(row, last);
    }
    // Excel also gives a span to text that only flows over into empty cells.
    if ((rows != 1 || columns > 1) && !cssValue(attributes.value("style"), "mso-ignore"))
        ++m_recordings[m_open.size() - 1].sheets.back().mergedRanges;
    open.cell.open(attributes, formats);
    open.isInHeading = isHeading;
    open.place = Place::Cell;
}

void HtmlTables::endCell()
{
    if (!cell())
        return;
    OpenTable &open = m_open.back();
    settleInnerTables(open);
    if (std::exchange(open.place, Place::Between) == Place::Caption) {
        m_recordings[m_open.size() - 1].sheets.back().name = toQString(startOf(open.cell.shown.text, 100)).simplified();
        return;
    }
    RepeatedCell &value = open.row.cells.emplace_back();
    value.column = open.column;
    open.cell.giveValue(value, formats);
    if (value.text.empty())
        return open.row.cells.pop_back();
    open.row.hasPlainCell |= !open.isInHeading;
    if (open.column == maxSheetColumns)
        throw cellOutOfPlace(m_name, open.rowsStarted - 1);
    open.rowBytes += value.text.size();
    if (open.rowBytes > maxRecordBytes)
        throw recordTooLarge(m_name);
}

/// A table in a cell either is a sheet of its own, or only lays out that cell's text.
void HtmlTables::settleInnerTables(OpenTable &open)
{
    if (open.inner.empty())
        return;
    std::string &own = open.cell.shown.text;
    std::string all;
    size_t used = 0;
    const auto addLines = [&](std::string_view lines) {
        all.append(all.empty() || lines.empty() || lines.starts_with('\n') ? "" : "\n").append(lines);
    };
    for (HtmlTable &table : std::exchange(open.inner, {})) {
        addLines(std::string_view(own).substr(used, table.placeInCell - used));
        used = table.placeInCell;
        const std::string text = std::exchange(table.text, {});
        if (table.holdsData() || table.holdsTables) {
            open.table.holdsTables = true;
            m_nested.push_back(std::move(table));
        } else {
            addLines(text);
        }
    }
    addLines(std::string_view(own).substr(used));
    own = all;
}

std::vector<HtmlTable> HtmlTables::finish()
{
    while (!m_open.empty())
        endTable();
    std::ranges::move(m_nested, std::back_inserter(m_outermost));
    std::ranges::sort(m_outermost, {}, &HtmlTable::number);
    return std::move(m_outermost);
}

} // namespace ingot
