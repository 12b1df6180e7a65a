#include "loaders/formats/layout/header_detection.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/plan/options.h"

#include <ranges>
#include <set>

namespace ingot {
namespace {

constexpr size_t maxTitleRows = 100;
constexpr size_t maxHeaderRows = 4;

std::optional<int> wholeNumber(const SampleCell &cell)
{
    return plainNumber<int>(trimmed(cell.text));
}

bool isYear(const SampleCell &cell)
{
    const int value = wholeNumber(cell).value_or(0);
    return value >= 1800 && value <= 2200;
}

/// `AW0001` gives `AA9999`. Empty for text that is not shaped like a code or an address.
std::string shapeOf(std::string_view text)
{
    if (text.find('@') != std::string_view::npos)
        return "@";
    if (text.size() < 4 || std::ranges::count_if(text, isDigit) < 2)
        return {};
    // In a long identifier, letters and digits stand in for each other.
    const char letter = text.size() >= 20 ? '9' : 'A';
    std::string shape(text.substr(0, 20));
    for (char &character : shape)
        character = isDigit(character) ? '9' : isAsciiLetter(character) ? letter : character;
    return shape;
}

/// What the lower rows of the sample, which are surely records, hold in one column.
struct ColumnHabit {
    Family family = Family::Empty;
    bool years = false;
    bool fractions = false;
    bool percentages = false;
    std::string shape;
    std::map<std::string_view, size_t> texts; ///< How often each text occurs.

    bool isTyped() const { return family > Family::Text; }
    bool isUsual(const std::string &text) const
    {
        return (!shape.empty() && shapeOf(text) == shape) || (texts.contains(text) && texts.at(text) >= 2);
    }
};

ColumnHabit habitOf(const std::vector<const SampleRow *> &body, size_t column)
{
    std::map<Family, size_t> families;
    std::map<std::string, size_t> shapes;
    size_t values = 0;
    size_t years = 0;
    ColumnHabit habit;
    for (const SampleRow *row : body) {
        if (column >= row->width() || !row->cells[column].valueClass.isValue())
            continue;
        const SampleCell &cell = row->cells[column];
        ++values;
        ++families[cell.valueClass.family()];
        ++habit.texts[cell.text];
        ++shapes[cell.isText() ? shapeOf(cell.text) : std::string()];
        years += isYear(cell) ? 1 : 0;
        habit.percentages = habit.percentages || cell.valueClass.has(ValueClass::Percent);
        habit.fractions = habit.fractions || cell.valueClass.has(ValueClass::UsesMark);
    }
    habit.family = values == 0 ? Family::Empty : Family::Text;
    for (const auto &[family, count] : families)
        habit.family = count * 2 > values ? family : habit.family;
    for (const auto &[shape, count] : shapes)
        habit.shape = count * 5 >= values * 4 ? shape : habit.shape;
    habit.years = years * 2 > values;
    return habit;
}

class TableFinder
{
public:
    TableFinder(const Sample &rows, const ReadOptions &options) : m_rows(rows), m_options(options)
    {
        for (size_t index = 0; index < rows.size(); ++index) {
            if (!rows[index].isBlank() && !isRuleLine(rows[index].raw))
                m_filledRows.push_back(index);
        }
        if (m_filledRows.empty())
            m_filledRows.push_back(
                static_cast<size_t>(std::ranges::find_if_not(rows, &SampleRow::isBlank) - rows.begin()));
        m_width = usualWidth(rows);
        learnHabits();
    }

    TableStart find() const
    {
        TableStart start;
        start.firstRow = m_options.skipLines ? m_filledRows.front() : firstTableRow();
        start.headerRows =
            m_options.headerRows ? static_cast<size_t>(*m_options.headerRows) : countHeaderRows(start.firstRow);
        start.headerRows = std::min(start.headerRows, m_rows.size() - start.firstRow);
        start.firstRecordRow = start.firstRow + start.headerRows;
        if (start.headerRows > 0 && m_width > 1 && start.firstRecordRow < m_rows.size() &&
            isRuleLine(m_rows[start.firstRecordRow].raw))
            ++start.firstRecordRow;
        nameColumns(start);
        return start;
    }

private:
    struct Votes {
        size_t header = 0;
        size_t record = 0;
    };

    void learnHabits()
    {
        std::vector<const SampleRow *> body;
        for (const size_t index : m_filledRows) {
            // Files that were joined repeat their header, which says nothing about the records.
            if (m_rows[index].width() == m_width && (body.empty() || m_rows[index].raw != body.front()->raw))
                body.push_back(&m_rows[index]);
        }
        const size_t upperRows = body.size() == 1 && body.front() != &m_rows[m_filledRows.front()]
                                     ? 0
                                     : std::max<size_t>(1, body.size() / 2);
        body.erase(body.begin(), body.begin() + static_cast<ptrdiff_t>(std::min(upperRows, body.size())));
        for (size_t column = 0; column < m_width; ++column) {
            m_habits.push_back(habitOf(body, column));
            m_usedColumns += m_habits.back().family == Family::Empty ? 0 : 1;
            m_typedColumns += m_habits.back().isTyped() ? 1 : 0;
        }
    }

    /// How many cells at the row's end count evenly up or down, as they do where years or sizes name columns.
    static size_t seriesLength(const SampleRow &row)
    {
        size_t length = 0;
        std::optional<qint64> step;
        std::optional<int> later;
        for (const SampleCell &cell : std::span(row.cells).first(row.usedWidth()) | std::views::reverse) {
            const std::optional<int> number = wholeNumber(cell);
            if (!number && length == 0)
                continue;
            if (!number || number == later || (later && step && qint64{*later} - *number != *step))
                break;
            step = later ? std::optional(qint64{*later} - *number) : std::nullopt;
            later = number;
            ++length;
        }
        return length == 2 && std::abs(step.value_or(0)) != 1 ? 1 : length;
    }

    /// Whether the row has years that each stand over several columns, as merged cells leave them.
    static bool spreadsYears(const SampleRow &row)
    {
        size_t years = 0;
        for (size_t column = 0; column < row.width(); ++column) {
            if (!row.cells[column].valueClass.isTyped())
                continue;
            if (!isYear(row.cells[column]) || column + 1 == row.width() || !row.cells[column + 1].isEmpty())
                return false;
            ++years;
        }
        return years >= 2;
    }

    /// Whether the row's numbers name the columns.
    bool isNumbered(const SampleRow &row) const
    {
        const size_t series = seriesLength(row);
        // The very last rows may be totals or notes.
        const auto countsToo = [&](size_t index) {
            return &m_rows[index] != &row && seriesLength(m_rows[index]) >= std::max<size_t>(series, 2);
        };
        if (series == 0 || &m_rows[m_filledRows.back()] == &row ||
            std::ranges::any_of(m_filledRows | std::views::reverse | std::views::take(4), countsToo))
            return false;
        // pandas numbers unnamed columns from 0, after a blank for its index.
        const bool fromZero = wholeNumber(row.cells.back()) == static_cast<int>(series) - 1 && series == row.filled();
        if (fromZero)
            return row.cells.front().isEmpty() ||
                   std::ranges::all_of(m_habits | std::views::drop(1), &ColumnHabit::fractions);
        return series >= 3 && row.cells.front().isText();
    }

    Votes votesOn(const SampleRow &row) const
    {
        static const ColumnHabit none;
        Votes votes;
        const bool numbered = isNumbered(row);
        const bool counts = seriesLength(row) >= 2 || spreadsYears(row);
        for (size_t column = 0; column < row.width(); ++column) {
            const SampleCell &cell = row.cells[column];
            const ValueClass value = cell.valueClass;
            const ColumnHabit &habit = column < m_width ? m_habits[column] : none;
            if (cell.isEmpty() || (!value.isValue() && !habit.isTyped()))
                continue;
            const bool yearHeading = isYear(cell) && !habit.years && (habit.fractions || counts);
            const bool otherKind = value.isValue() && (value.family() != habit.family ||
                                                       (value.has(ValueClass::Percent) && !habit.percentages));
            if (yearHeading || (numbered && wholeNumber(cell)) || (habit.isTyped() && otherKind))
                ++votes.header;
            else if (!cell.isText() || habit.isUsual(cell.text))
                votes.record += column == 0 ? 2 : 1;
        }
        // `id,1,2` names its columns, whatever the numbers are.
        if (votes.header > 0 && counts && !row.cells.front().valueClass.isTyped())
            votes.record = 0;
        return votes;
    }

    bool readsLikeRecord(const SampleRow &row) const
    {
        const Votes votes = votesOn(row);
        return votes.record > votes.header;
    }

    bool isClearlyHeader(const SampleRow &row) const
    {
        const Votes votes = votesOn(row);
        return votes.header > 0 && votes.record == 0;
    }

    /// Whether the row fills most of the columns, which a title does not.
    bool spansTable(const SampleRow &row) const
    {
        if (row.width() + 1 < m_width || (row.width() < m_width && m_width <= 2))
            return false;
        const bool lacksOnlyFirst = row.cells.front().isEmpty() && row.filled() + 1 == row.width();
        return (row.filled() >= 2 && row.filled() * 2 > m_usedColumns) || lacksOnlyFirst;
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
        if (row.raw.starts_with('#') && !lower.raw.starts_with('#'))
            return headerFollows || row.width() != m_width || (row.raw.starts_with("# ") && !isClearlyHeader(row));
        if (row.filled() == 1 && (!row.cells.front().isEmpty() || (headerFollows && lower.filled() == m_width))) {
            // `id,` above records is a header with a blank name, and `7,,` is a record.
            const bool couldBeInTable = row.width() == m_width && m_typedColumns > 0 && !headerFollows;
            return !couldBeInTable && (headerFollows || !readsLikeRecord(row));
        }
        if (readsLikeRecord(lower))
            return false;
        const bool setOff = std::any_of(&row + 1, &lower, [](const SampleRow &between) { return between.isBlank(); });
        if (row.filled() < lower.filled() && setOff)
            return true;
        // Under a real header, a first record of words such as `unknown` looks like a header too.
        if (headerFollows && lower.filled() >= row.filled() &&
            (readsLikeTitle(row) || (setOff && votesOn(lower).header >= 2)))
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
            if (!spansTable(m_rows[below]) || isLabelledValue(m_rows[below]) ||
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
        return row.width() > 2 && row.usedWidth() == 1 && m_habits.front().isTyped() && isClearlyHeader(row);
    }

    /// A record of words such as `unknown` must not be taken for a further header row, so this test is strict.
    bool continuesHeader(size_t index) const
    {
        const SampleRow &row = m_rows[index];
        if (row.isBlank() || isRuleLine(row.raw) || row.width() != m_width || !isClearlyHeader(row))
            return false;
        const bool fillsGroups = !isGroupRow(row) || row.filled() > m_rows[index - 1].filled();
        if (isGroupRow(m_rows[index - 1]) && votesOn(row).header == m_typedColumns && fillsGroups &&
            (m_typedColumns >= 2 || !m_rows[index - 1].cells.front().isEmpty()))
            return true;
        if ((index + 1 < m_rows.size() && holdsOnlyFirstName(m_rows[index + 1])) || holdsOnlyFirstName(row))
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
        return units == row.filled() || (names.size() >= 2 && votesOn(row).header == row.filled());
    }

    size_t countHeaderRows(size_t first) const
    {
        if (readsLikeRecord(m_rows[first]))
            return 0;
        size_t count = 1;
        while (count < maxHeaderRows && first + count + 1 < m_rows.size() && continuesHeader(first + count))
            ++count;
        return count;
    }

    void nameColumns(TableStart &start) const
    {
        const std::span header = std::span(m_rows).subspan(start.firstRow, start.headerRows);
        const std::span records = std::span(m_rows).subspan(start.firstRecordRow);
        size_t named = header.empty() ? m_width : 0;
        for (const SampleRow &row : header)
            named = std::max(named, row.width());
        start.headers.resize(named);
        for (size_t column = 0; column < named && !header.empty(); ++column)
            start.headers[column] = joinedName(header, column);
        if (header.size() > 1 && header.back().usedWidth() == 1)
            start.headers.front() = toQString(storableText(header.back().cells.front().text));

        const auto isUnused = [&](size_t column) {
            return std::ranges::all_of(records, [&](const SampleRow &row) { return row.usedWidth() <= column; });
        };
        const bool allWider =
            !header.empty() && m_width > named && records.size() > 1 &&
            std::ranges::all_of(records, [&](const SampleRow &row) { return row.isBlank() || row.width() == m_width; });
        if (allWider && isUnused(named))
            start.emptyTail = m_width - named;
        // R quotes its column names, and writes no name for the first column, which holds its row names.
        else if (allWider && m_width == named + 1 && std::ranges::all_of(header.front().cells, &SampleCell::quoted))
            start.headers.emplace(start.headers.begin());
        while (start.headers.size() > 1 && start.headers.back().value_or(QString()).trimmed().isEmpty() &&
               isUnused(start.headers.size() - 1)) {
            start.headers.pop_back();
            ++start.emptyTail;
        }
    }

    static QString joinedName(std::span<const SampleRow> header, size_t column)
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

    const Sample &m_rows;
    const ReadOptions &m_options;
    std::vector<size_t> m_filledRows;
    size_t m_width = 1;
    std::vector<ColumnHabit> m_habits;
    size_t m_usedColumns = 0;
    size_t m_typedColumns = 0;
};

} // namespace

TableStart findTableStart(const Sample &rows, const ReadOptions &options)
{
    return TableFinder(rows, options).find();
}

Messages describeTableStart(const Sample &rows, const TableStart &table, const ReadOptions &options)
{
    Messages messages;
    const auto title = std::ranges::find_if_not(rows, &SampleRow::isBlank);
    const qint64 firstLine = rows[table.firstRow].position.line;
    if (title->position.line < firstLine) {
        messages.push_back(note(Tr::tr("The table starts on line %1. What stands above it is not loaded: %2.")
                                    .arg(QString::number(firstLine), quotedValue(title->raw)),
                                {{Tr::tr("Start at line 1"), Option::Skip, "0"}}));
    }
    if (options.headerRows || table.headerRows == 1)
        return messages;
    const Fix oneRow{Tr::tr("Take one header row"), Option::HeaderRows, "1"};
    messages.push_back(note(table.headerRows == 0
                                ? Tr::tr("The first row reads like a record, so the columns are numbered.")
                                : Tr::tr("%1 header rows were joined into the names.").arg(table.headerRows),
                            {oneRow}));
    return messages;
}

} // namespace ingot
