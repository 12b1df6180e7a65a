#include "loaders/formats/layout/header_detection.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/layout/column_habits.h"
#include "loaders/formats/layout/running_sums.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <ranges>
#include <set>

namespace ingot {
namespace {

constexpr size_t maxTitleRows = 100;
constexpr size_t maxHeaderRows = 4;

class TableFinder
{
public:
    TableFinder(RowSpan rows, const HeaderHints &hints) : m_rows(rows), m_hints(hints)
    {
        for (size_t index = 0; index < rows.size(); ++index) {
            if (!rows[index].isBlank() && !isRuleLine(rows[index].raw))
                m_filledRows.push_back(index);
        }
        if (m_filledRows.empty())
            m_filledRows.push_back(
                static_cast<size_t>(std::ranges::find_if_not(rows, &SampleRow::isBlank) - rows.begin()));
        m_width = usualWidth(rows);
        m_habits = Habits(lowerRows(), m_width);
    }

    TableStart find() const
    {
        TableStart start;
        start.firstRow = m_hints.startsAtTop ? m_filledRows.front() : firstTableRow();
        if (const size_t prose = m_hints.startsAtTop || m_hints.rows ? 0 : rowsOfProse();
            prose >= start.firstRow + countHeaderRows(start.firstRow))
            start.firstRow = prose;
        start.headerRows = m_hints.rows.value_or(countHeaderRows(start.firstRow));
        start.headerRows = std::min(start.headerRows, m_rows.size() - start.firstRow);
        start.firstRecordRow = start.firstRow + start.headerRows;
        nameColumns(start);
        start.isConfirmed = start.headerRows != 1 || standsOut(start);
        return start;
    }

private:
    /// Those that are surely records.
    std::vector<const SampleRow *> lowerRows() const
    {
        std::vector<const SampleRow *> body;
        for (const size_t index : m_filledRows) {
            // Files that were joined repeat their header, which says nothing about the records.
            const auto isRepeated = [&](const SampleRow *upper) {
                return upper->raw == m_rows[index].raw &&
                       (upper == body.front() || (!upper->hasTypedCell() && m_rows.back().raw != upper->raw));
            };
            if (m_rows[index].width() == m_width && std::ranges::none_of(body | std::views::take(5), isRepeated))
                body.push_back(&m_rows[index]);
        }
        const size_t upperRows = body.size() == 1 && body.front() != &m_rows[m_filledRows.front()]
                                     ? 0
                                     : std::max<size_t>(1, body.size() / 2);
        body.erase(body.begin(), body.begin() + static_cast<ptrdiff_t>(std::min(upperRows, body.size())));
        return body;
    }

    /// Prose above a table is spread over cells as its author pleased. It ends at a row that is fuller than any above
    /// it, and has the first typed values right below it.
    size_t rowsOfProse() const
    {
        const auto firstTyped = std::ranges::find_if(m_rows, &SampleRow::hasTypedCell);
        if (firstTyped == m_rows.end() || firstTyped - m_rows.begin() < 4)
            return 0;
        const auto header = std::prev(firstTyped);
        const bool isFullest =
            header->filled() >= firstTyped->filled() &&
            std::all_of(m_rows.begin(), header, [&](const SampleRow &row) { return row.filled() < header->filled(); });
        return isFullest ? static_cast<size_t>(header - m_rows.begin()) : 0;
    }

    bool readsLikeRecord(const SampleRow &row) const { return m_habits.votesOn(row).favourRecord(); }
    bool isClearlyHeader(const SampleRow &row) const { return m_habits.votesOn(row).showHeader(); }

    /// Whether anything tells the header from the rows below it.
    bool standsOut(const TableStart &start) const
    {
        const SampleRow &header = m_rows[start.firstRow];
        if (m_hints.hasHeader || m_hints.rows || m_habits.votesOn(header).header > 0 ||
            start.firstRecordRow == m_rows.size())
            return true;
        for (size_t column = 0; column < m_width; ++column) {
            const ColumnHabit &habit = m_habits[column];
            const auto hasSameCase = [&](const SampleRow &row) {
                return letterCaseOf(row.cell(column)) == letterCaseOf(header.cell(column));
            };
            if (!habit.shape.empty() || (habit.filled >= 4 && habit.texts.size() * 2 <= habit.filled) ||
                std::ranges::none_of(m_rows.subspan(start.firstRecordRow), hasSameCase))
                return true;
        }
        return false;
    }

    /// Whether the row fills most of the columns, which a title does not.
    bool spansTable(const SampleRow &row) const
    {
        if (row.width() + 1 < m_width || (row.width() < m_width && m_width <= 2))
            return false;
        const bool lacksOnlyFirst = row.cells.front().isEmpty() && row.filled() + 1 == row.width();
        return (row.filled() >= 2 && row.filled() * 2 > m_habits.usedColumns()) || lacksOnlyFirst;
    }

    static bool isLabelledValue(const SampleRow &row)
    {
        return row.cells.front().text.ends_with(':') && row.filled() <= 2 && row.width() > 2;
    }

    /// Whether the row is a sentence, a `label:`, or text at both margins of a printed page.
    static bool readsLikeTitle(const SampleRow &row)
    {
        const bool margins =
            row.width() > 2 && row.filled() == 2 && !row.cells.front().isEmpty() && !row.cells.back().isEmpty();
        return margins || row.cells.front().text.ends_with(':') ||
               std::ranges::any_of(row.cells,
                                   [](const SampleCell &cell) { return !cell.quoted && cell.text.starts_with(' '); });
    }

    /// Whether the row is a title or comment, given a row below it that spans the table.
    bool isPreamble(size_t index, size_t below) const
    {
        const SampleRow &row = m_rows[index];
        const SampleRow &lower = m_rows[below];
        const bool headerFollows = isClearlyHeader(lower);
        if (row.flaw == Flaw::CrossesBreak && lower.flaw != Flaw::CrossesBreak && !readsLikeRecord(row))
            return true;
        if (row.isComment() && (row.raw.starts_with("# ") || row.filled() == 1) && m_rows[index + 1].isComment())
            return true;
        if (row.raw.starts_with('#') && !lower.raw.starts_with('#'))
            return headerFollows || row.width() != m_width || (row.raw.starts_with("# ") && !isClearlyHeader(row));
        if (row.filled() == 1 && (!row.cells.front().isEmpty() || (headerFollows && lower.filled() == m_width))) {
            // `id,` above records is a header with a blank name, and `7,,` is a record.
            const bool isAlone = index == m_filledRows.front() && below == index + 1;
            const bool couldBeInTable =
                isAlone && row.width() == m_width && m_habits.typedColumns() > 0 && !headerFollows;
            return !couldBeInTable && (headerFollows || !readsLikeRecord(row));
        }
        if (readsLikeRecord(lower))
            return false;
        const bool setOff = std::any_of(&row + 1, &lower, [](const SampleRow &between) { return between.isBlank(); });
        if (row.filled() < lower.filled() && setOff)
            return true;
        // Under a real header, a first record of words such as `unknown` looks like a header too.
        if (headerFollows && lower.filled() >= row.filled() &&
            (readsLikeTitle(row) || (setOff && m_habits.votesOn(lower).header >= 2)))
            return true;
        if (headerFollows)
            return row.filled() < lower.filled() && !isGroupRow(row) && (!spansTable(row) || !isClearlyHeader(row));
        return row.width() != m_width && row.raw.find(", ") != std::string::npos;
    }

    size_t firstTableRow() const
    {
        if (m_width == 1)
            return firstRowOfOneColumn();
        size_t first = m_filledRows.front();
        const size_t candidates = std::min(m_filledRows.size(), maxTitleRows);
        for (size_t candidate = 1; candidate < candidates; ++candidate) {
            const size_t below = m_filledRows[candidate];
            const bool isProse =
                m_rows[below].flaw == Flaw::CrossesBreak ||
                (m_rows[below].raw.starts_with("# ") && below + 1 < m_rows.size() && m_rows[below + 1].isComment());
            if (isProse || !spansTable(m_rows[below]) || isLabelledValue(m_rows[below]) ||
                (m_rows[below].raw.starts_with("# ") && m_rows[below].width() != m_width))
                continue;
            const auto above = std::span(m_filledRows).first(candidate);
            const auto tableRow = std::ranges::find_if(above, [&](size_t index) { return !isPreamble(index, below); });
            if (tableRow == above.end())
                return below;
            // Titles may stand above a header that is itself short or sparse.
            if (first == m_filledRows.front() && tableRow + 1 == above.end())
                first = *tableRow;
            if (readsLikeRecord(m_rows[below]) && candidate > 10)
                break;
        }
        return first;
    }

    size_t firstRowOfOneColumn() const
    {
        size_t position = 0;
        const auto rowAt = [&](size_t at) -> const SampleRow & { return m_rows[m_filledRows[at]]; };
        while (position + 1 < m_filledRows.size() && rowAt(position).raw.starts_with("# "))
            ++position;
        // Only typed values below show which of several lines of text is the header.
        for (size_t next = position + 1; next < std::min<size_t>(m_filledRows.size(), 10); ++next) {
            if (!isClearlyHeader(rowAt(next - 1)) || !isClearlyHeader(rowAt(next)))
                break;
            if (m_filledRows[next] > m_filledRows[next - 1] + 1)
                return m_filledRows[next];
        }
        return m_filledRows[position];
    }

    /// Whether the row has names that each span several columns. The rest of a merged cell is blank, or repeats it.
    bool isGroupRow(const SampleRow &row) const
    {
        if (row.width() != m_width || readsLikeRecord(row))
            return false;
        std::set<std::string_view> names;
        for (const SampleCell &cell : row.cells) {
            if (!cell.isEmpty())
                names.insert(cell.text);
        }
        return names.size() < row.usedWidth();
    }

    bool holdsOnlyFirstName(const SampleRow &row) const
    {
        return row.width() > 2 && row.usedWidth() == 1 && m_habits[0].isTyped() && isClearlyHeader(row);
    }

    /// In a stepped header, the lower row names the columns that the upper one leaves blank, and no others.
    static bool fillsStepOf(const SampleRow &upper, const SampleRow &row)
    {
        return upper.cells.front().isEmpty() && !row.cells.front().isEmpty() &&
               upper.filled() + row.filled() >= upper.usedWidth() &&
               std::ranges::equal(upper.cells, row.cells, [](const SampleCell &above, const SampleCell &cell) {
                   return above.isEmpty() || cell.isEmpty();
               });
    }

    /// No record has words in its date or number, and in most of its other typed columns too.
    bool givesUnits(const SampleRow &row) const
    {
        const size_t words = m_habits.clashingCells(row);
        std::set<std::string_view> names;
        for (const SampleCell &cell : row.cells)
            names.insert(cell.text);
        return m_habits[0].isTyped() && words >= 2 && words * 2 > m_habits.typedColumns() && names.size() > 2 &&
               !row.hasTypedCell();
    }

    /// A record of words such as `unknown` must not be taken for a further header row, so this test is strict.
    bool continuesHeader(size_t index) const
    {
        const SampleRow &row = m_rows[index];
        if (row.filled() >= 2 && row.width() == m_width && !row.hasTypedCell() && m_habits.votesOn(row).record == 0 &&
            fillsStepOf(m_rows[index - 1], row))
            return true;
        if (row.isBlank() || isRuleLine(row.raw) || row.width() != m_width || !isClearlyHeader(row))
            return false;
        const bool fillsGroups = !isGroupRow(row) || row.filled() > m_rows[index - 1].filled();
        if (isGroupRow(m_rows[index - 1]) && m_habits.votesOn(row).header == m_habits.typedColumns() && fillsGroups &&
            (m_habits.typedColumns() >= 2 || !m_rows[index - 1].cells.front().isEmpty()))
            return true;
        if ((index + 1 < m_rows.size() && holdsOnlyFirstName(m_rows[index + 1])) || holdsOnlyFirstName(row))
            return true;
        const bool lacksLabelToo = row.cells.front().isEmpty() && m_rows[index - 1].cells.front().isEmpty() &&
                                   m_habits[0].family == Family::Text;
        if (lacksLabelToo || fillsStepOf(m_rows[index - 1], row) || givesUnits(row))
            return true;
        size_t units = 0;
        std::set<std::string_view> names;
        for (size_t column = 0; column < m_width; ++column) {
            const std::string_view text = trimmed(row.cells[column].text);
            if (text.empty())
                continue;
            const bool bracketed = text.starts_with('(') || text.starts_with('[');
            if (!m_habits[column].isTyped() && !bracketed)
                return false;
            units += bracketed ? 1 : 0;
            names.insert(text);
        }
        return units == row.filled() || (names.size() >= 2 && m_habits.votesOn(row).header == row.filled());
    }

    size_t countHeaderRows(size_t first) const
    {
        const auto isErrorOrEmpty = [](const SampleCell &cell) {
            return cell.isEmpty() || cell.text == "#N/A" ||
                   (cell.text.starts_with('#') && (cell.text.ends_with('!') || cell.text.ends_with('?')));
        };
        if ((readsLikeRecord(m_rows[first]) || std::ranges::all_of(m_rows[first].cells, isErrorOrEmpty)) &&
            !m_hints.hasHeader)
            return 0;
        size_t count = 1;
        while (count < maxHeaderRows && first + count + 1 < m_rows.size() && continuesHeader(first + count))
            ++count;
        return count;
    }

    void nameColumns(TableStart &start) const
    {
        const RowSpan header = m_rows.subspan(start.firstRow, start.headerRows);
        const RowSpan records = m_rows.subspan(start.firstRecordRow);
        size_t named = header.empty() ? m_width : 0;
        for (const SampleRow &row : header)
            named = std::max(named, row.width());
        start.headers.resize(named);
        for (size_t column = 0; column < named && !header.empty(); ++column)
            start.headers[column] = joinedName(header, column);
        if (header.size() > 1 && header.back().usedWidth() == 1 && m_habits[0].isTyped())
            start.headers.front() = toQString(storableText(header.back().cells.front().text));

        const auto isUnused = [&](size_t column) {
            return std::ranges::all_of(records, [&](const SampleRow &row) {
                return row.usedWidth() <= column || row.width() > std::max(m_width, named) || row.isComment();
            });
        };
        // Totals, and lines of one value that may be notes, have no say in this.
        const auto counts = [](const SampleRow &row) {
            const auto saysTotal = [](const SampleCell &cell) {
                return totalWordingOf(cell.text) != TotalWording::None;
            };
            return row.filled() > 1 && !row.isComment() && !isRuleLine(row.raw) &&
                   std::ranges::none_of(row.cells, saysTotal);
        };
        const bool allAlike =
            !header.empty() && std::ranges::count_if(records, counts) > 1 &&
            std::ranges::all_of(records, [&](const SampleRow &row) { return !counts(row) || row.width() == m_width; });
        if (allAlike && m_width > named)
            nameFurtherColumns(start, header.front(), isUnused(named));
        start.leastFields =
            allAlike && m_width + 1 == named && m_hints.mayDifferInWidth ? m_width : start.headers.size();
        while (start.headers.size() > 1 && start.headers.back().value_or(QString()).trimmed().isEmpty() &&
               isUnused(start.headers.size() - 1)) {
            start.headers.pop_back();
            ++start.emptyTail;
        }
        start.leastFields = std::min(start.leastFields, start.headers.size());
    }

    /// For a header that is shorter than every record.
    void nameFurtherColumns(TableStart &start, const SampleRow &header, bool areEmpty) const
    {
        const size_t missing = m_width - start.headers.size();
        // R writes no name for the first column, which holds its row names, and mostly quotes the others.
        const bool hasRowNames = missing == 1 && std::ranges::all_of(header.cells, &SampleCell::quoted);
        const bool isMatrix =
            missing == 1 && m_width > 3 && !m_habits[0].isTyped() && m_habits.typedColumns() + 1 == m_width;
        if (areEmpty) {
            start.emptyTail = missing;
        } else if (hasRowNames) {
            start.headers.emplace(start.headers.begin());
        } else if (m_hints.mayDifferInWidth) {
            start.unnamedColumn = isMatrix ? 0 : start.headers.size();
            start.headers.insert(isMatrix ? start.headers.begin() : start.headers.end(), missing, std::nullopt);
        }
    }

    static QString joinedName(RowSpan header, size_t column)
    {
        QStringList parts;
        for (const SampleRow &row : header) {
            const auto has = [](const SampleRow &in, size_t at) { return at < in.width() && !in.cells[at].isEmpty(); };
            // A group's name stands only over its first column.
            size_t from = column;
            while (&row != &header.back() && from > 0 && !has(row, from) && has(header.back(), from) &&
                   has(header.back(), from - 1))
                --from;
            if (has(row, from))
                parts += toQString(storableText(row.cells[from].text));
        }
        return parts.join(u' ');
    }

    RowSpan m_rows;
    const HeaderHints &m_hints;
    std::vector<size_t> m_filledRows;
    size_t m_width = 1;
    Habits m_habits{{}, 0};
};

} // namespace

TableStart findTableStart(RowSpan rows, const HeaderHints &hints)
{
    return TableFinder(rows, hints).find();
}

Messages describeHeader(const TableStart &table, const HeaderHints &hints)
{
    Messages messages;
    const std::vector<QString> names = columnNames(table.headers);
    if (table.unnamedColumn)
        messages.push_back(warning(Tr::tr("The header has fewer names than the records have values, so %1 has none. "
                                          "Check that the other names are over their values.")
                                       .arg(names[*table.unnamedColumn])));
    if (table.leastFields < names.size())
        messages.push_back(warning(Tr::tr("The header has one name more than the records have values, so %1 is empty. "
                                          "Check that the other names are over their values.")
                                       .arg(names.back())));
    if (!table.isConfirmed)
        messages.push_back(
            note(Tr::tr("The first row is taken for the header, although nothing tells it from the records."),
                 {{Tr::tr("It is a record"), Option::HeaderRows, "0"}}));
    if (!hints.rows && table.headerRows != 1)
        messages.push_back(note(table.headerRows == 0
                                    ? Tr::tr("The first row reads like a record, so the columns are numbered.")
                                    : Tr::tr("%1 header rows were joined into the names.").arg(table.headerRows),
                                {{Tr::tr("Take one header row"), Option::HeaderRows, "1"}}));
    return messages;
}

} // namespace ingot
