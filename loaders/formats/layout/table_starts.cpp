#include "loaders/formats/layout/table_starts.h"

#include "loaders/formats/layout/described_series.h"

#include <ranges>
#include <set>

namespace ingot {
namespace {

constexpr size_t bodyRows = 30;
constexpr size_t mostUpperHeaderRows = 4;
constexpr size_t mostUntypedPairs = 12;

size_t extentOf(const SampleRow &row, bool isSheet)
{
    return isSheet ? row.usedWidth() : row.width();
}

bool isLabelled(const SampleRow &row)
{
    return std::ranges::any_of(row.cells, [](const SampleCell &cell) { return trimmed(cell.text).ends_with(':'); });
}

bool mayBeTableRow(const SampleRow &row)
{
    const auto first = std::ranges::find_if_not(row.cells, &SampleCell::isEmpty);
    const bool statesValue = first != row.cells.end() && trimmed(first->text).ends_with(':') && row.hasTypedCell();
    return row.filled() >= 2 && !row.isComment() && !isRuleLine(row.raw) && !statesValue;
}

bool hasRuleBelow(RowSpan rows, size_t row)
{
    return row + 1 < rows.size() && isRuleLine(rows[row + 1].raw) && !rows[row].isBlank() &&
           !isRuleLine(rows[row].raw) && rows[row + 1].filled() == rows[row].width() && rows[row].flaw == Flaw::None;
}

bool isMarkedHeader(RowSpan rows, size_t row, const Grid &grid)
{
    return rows[row].declaresNames || (grid.isRuled && hasRuleBelow(rows, row));
}

/// Pairs of a label and its value, such as stand above a statement, are no table.
bool isList(RowSpan run)
{
    const auto pairs = std::ranges::count_if(run, [](const SampleRow &row) { return row.filled() == 2; });
    const auto typed = std::ranges::count_if(run, &SampleRow::hasTypedCell);
    const auto isProse = [](const SampleRow &row) {
        return row.raw.find(", ") != std::string::npos && !row.hasTypedCell();
    };
    if (std::ranges::count_if(run, isLabelled) * 3 >= std::ssize(run) ||
        std::ranges::count_if(run, isProse) * 2 > std::ssize(run))
        return true;
    return pairs * 2 >= std::ssize(run) &&
           (run.size() < 5 || ((typed > 0 || run.size() <= mostUntypedPairs) && typed + 1 < std::ssize(run)));
}

/// Whether rows that no header is known for are a table rather than a preamble.
bool holdTable(RowSpan rows, const Grid &grid)
{
    size_t start = 0;
    for (size_t end = 0; end <= rows.size(); ++end) {
        const bool goesOn = end < rows.size() && mayBeTableRow(rows[end]) && rows[end].flaw != Flaw::CrossesBreak;
        if (goesOn && extentOf(rows[end], grid.isSheet) == extentOf(rows[start], grid.isSheet))
            continue;
        // What touches the header below may be its upper rows.
        const size_t least = end == rows.size() ? mostUpperHeaderRows + 1 : 3;
        if (end - start >= least && !grid.isRuled && !isList(rows.subspan(start, end - start)))
            return true;
        start = goesOn ? end : end + 1;
    }
    return false;
}

/// A row of words among records is no header, although it looks like one to the rows below it.
bool followsRecord(RowSpan rows, size_t row, const Habits &habits, bool isSheet)
{
    size_t above = row;
    while (above > 0 && rows[above - 1].isBlank())
        --above;
    if (above == 0 || !mayBeTableRow(rows[above - 1]))
        return false;
    const auto isAsWide = [&](const SampleRow &before) {
        return (isSheet || before.width() == rows[row].width()) && before.filled() * 2 > rows[row].filled() &&
               !isLabelled(before);
    };
    size_t asFull = 0;
    for (const SampleRow &before : rows.first(above) | std::views::reverse | std::views::take_while(isAsWide)) {
        asFull += above == row && before.filled() == rows[row].filled() ? 1 : 0;
        if (asFull > mostUpperHeaderRows ||
            (habits.votesOn(before).favourRecord() && habits.fittingCells(before) * 2 > habits.typedColumns()))
            return true;
    }
    return false;
}

/// Goes up over the rows that may be part of the header, or be the header of this row.
size_t topOfHeader(RowSpan rows, size_t row, bool isSheet)
{
    const auto mayBelong = [&](const SampleRow &upper) {
        return !upper.isBlank() && upper.flaw != Flaw::CrossesBreak && (isSheet || upper.width() == rows[row].width());
    };
    size_t top = row;
    while (top > 0 && row - top < mostUpperHeaderRows && mayBelong(rows[top - 1]))
        --top;
    return top;
}

size_t endOfTable(RowSpan rows, size_t header, const Grid &grid)
{
    bool hasRecords = false;
    bool isSetOff = false;
    for (size_t row = header + 1; row < rows.size(); ++row) {
        const bool changes = isSetOff || (!grid.isSheet && rows[row].width() != rows[row - 1].width());
        if (hasRecords && changes && habitsUnderHeader(rows, row, grid))
            return row;
        hasRecords = hasRecords || rows[row].hasTypedCell() || isRuleLine(rows[row].raw);
        isSetOff = !mayBeTableRow(rows[row]);
    }
    return rows.size();
}

/// The rows that have several values in the band.
std::vector<const SampleRow *> rowsWithin(RowSpan rows, const Band &band)
{
    std::vector<const SampleRow *> found;
    for (const SampleRow &row : rows) {
        const auto cells = row.cells | std::views::take(std::min(band.end, row.width())) | std::views::drop(band.first);
        if (std::ranges::count(cells, false, &SampleCell::isEmpty) >= 2)
            found.push_back(&row);
    }
    return found;
}

/// A blank column may also just space out the columns of one table, and then both sides have the same rows.
bool standApart(RowSpan rows, const Band &left, const Band &right)
{
    const std::vector<const SampleRow *> first = rowsWithin(rows, left);
    const std::vector<const SampleRow *> second = rowsWithin(rows, right);
    if (first.size() < 2 || second.size() < 2)
        return false;
    const auto names = [](const SampleRow &row, const Band &band) {
        std::vector<std::string> texts;
        for (size_t column = band.first; column < std::min(band.end, row.width()); ++column) {
            if (!row.cells[column].isEmpty())
                texts.push_back(row.cells[column].isText() ? row.cells[column].text : std::string());
        }
        return texts;
    };
    const std::vector<std::string> header = names(*second.front(), right);
    const auto isLabel = [&](const SampleRow *row) {
        return !row->cell(right.first).isEmpty() && row->cell(right.first).valueClass.family() != Family::Number;
    };
    const auto hasOwnLabels = std::ranges::count_if(second, isLabel) * 10 >= std::ssize(second) * 9;
    // Each side of one sparse table would have gaps between its rows.
    const bool isDense = second.back()->position.line - second.front()->position.line < std::ssize(second) + 2;
    const bool differ = second.front()->position.line > first.front()->position.line || second.back() != first.back();
    return std::ranges::count(header, std::string()) == 0 && hasOwnLabels && isDense &&
           (differ || header == names(*first.front(), left));
}

} // namespace

std::vector<const SampleRow *> bodyFrom(RowSpan rows, size_t first, bool isSheet)
{
    std::vector<const SampleRow *> body;
    bool isSetOff = false;
    bool hasTyped = false;
    for (const SampleRow &row : rows.subspan(first) | std::views::take(bodyRows * 3)) {
        if (!mayBeTableRow(row)) {
            isSetOff = !body.empty();
            continue;
        }
        const bool changesWidth = isSetOff && !isSheet && row.width() != body.back()->width();
        if (body.size() == bodyRows || changesWidth || (hasTyped && !row.hasTypedCell()))
            break;
        body.push_back(&row);
        hasTyped = hasTyped || row.hasTypedCell();
        isSetOff = false;
    }
    return body;
}

std::optional<Habits> habitsUnderHeader(RowSpan rows, size_t row, const Grid &grid)
{
    const SampleRow &header = rows[row];
    const bool isMarked = isMarkedHeader(rows, row, grid);
    if (!isMarked && (grid.isRuled || !mayBeTableRow(header) || header.flaw == Flaw::CrossesBreak ||
                      (isLabelled(header) && header.filled() < 4)))
        return std::nullopt;
    const std::vector<const SampleRow *> body = bodyFrom(rows, row + 1, grid.isSheet);
    size_t width = 0;
    for (const SampleRow *record : body)
        width = std::max(width, record->width());
    Habits habits(body, width);
    if (isMarked)
        return habits;
    const Votes votes = habits.votesOn(header);
    if (votes.header <= votes.record * 2 || header.filled() * 2 <= habits.usedColumns())
        return std::nullopt;
    const SampleRow &first = *body.front();
    // Past a gap, a row of words starts something else.
    const bool isCutOff = &first != &header + 1 && !first.hasTypedCell();
    const bool fits = grid.isSheet ? header.filled() + 1 >= first.filled() || header.filled() > 3
                                   : header.width() + 1 >= first.usedWidth() && header.usedWidth() <= first.width() + 1;
    const auto isMixed = [&](const SampleRow *record) {
        return habits.fittingCells(*record) == 0 || isLabelled(*record);
    };
    const bool isPairs = header.filled() == 2 && std::ranges::count_if(body, isMixed) * 4 > std::ssize(body);
    return fits && !isCutOff && !isPairs ? std::optional(std::move(habits)) : std::nullopt;
}

TableSpan firstTableSpan(RowSpan rows, const Grid &grid)
{
    if (const std::optional<TableSpan> series = describedSeriesIn(rows, grid))
        return *series;
    size_t recordsSeen = 0;
    for (size_t row = 0; row < rows.size() && recordsSeen < bodyRows * 2; ++row) {
        recordsSeen += !grid.isRuled && mayBeTableRow(rows[row]) && rows[row].hasTypedCell() ? 1 : 0;
        const std::optional<Habits> habits = habitsUnderHeader(rows, row, grid);
        const bool isMarked = isMarkedHeader(rows, row, grid);
        if (!habits || (!isMarked && followsRecord(rows, row, *habits, grid.isSheet)))
            continue;
        // At the top of a file, two pairs are rather two labels with their values than a header and its one record.
        const bool isAtTop = rows.front().position.byteOffset == grid.start.byteOffset;
        if (isAtTop && !isMarked && rows[row].filled() == 2 && bodyFrom(rows, row + 1, grid.isSheet).size() == 1)
            continue;
        if (holdTable(rows.first(row), grid))
            return {0, row};
        return {isMarked ? row : topOfHeader(rows, row, grid.isSheet), endOfTable(rows, row, grid), isMarked};
    }
    return {0, rows.size()};
}

std::optional<std::string> headerMarkOf(RowSpan rows)
{
    std::optional<std::string> mark;
    std::set<std::string_view> sections;
    size_t marked = 0;
    const SampleRow *before = nullptr;
    for (const SampleRow &row : rows | std::views::filter(mayBeTableRow)) {
        mark = mark.value_or(row.cell(1).text);
        const bool startsSection = !before || before->cell(0).text != row.cell(0).text;
        if (row.width() < 3 || !row.cell(0).isText() || !row.cell(1).isText() ||
            (row.cell(1).text == mark && row.hasTypedCell()))
            return std::nullopt;
        marked += startsSection && row.cell(1).text == mark && sections.insert(row.cell(0).text).second ? 1 : 0;
        sections.insert(row.cell(0).text);
        before = &row;
    }
    // A table that is sorted by two columns starts each group alike too, but keeps one width.
    const auto isOtherWidth = [&](const SampleRow &row) {
        return mayBeTableRow(row) && row.cell(1).text == mark && row.usedWidth() != rows.front().usedWidth();
    };
    const bool hasRecords =
        std::ranges::any_of(rows, [&](const SampleRow &row) { return row.width() > 1 && row.cell(1).text != mark; });
    return marked >= 2 && marked * 5 >= sections.size() * 4 && hasRecords && std::ranges::any_of(rows, isOtherWidth)
               ? mark
               : std::nullopt;
}

std::vector<Band> bandsOf(RowSpan rows, bool isSheet)
{
    std::vector<bool> isUsed;
    for (const SampleRow &row : rows) {
        if (!isSheet && !row.isBlank() && row.width() != rows.front().width())
            return {Band()};
        isUsed.resize(std::max(isUsed.size(), row.width()));
        for (size_t column = 0; column < row.width(); ++column)
            isUsed[column] = isUsed[column] || !row.cells[column].isEmpty();
    }
    std::vector<Band> bands(1);
    for (size_t column = 1; column < isUsed.size(); ++column) {
        if (!isUsed[column] || isUsed[column - 1])
            continue;
        const auto end = static_cast<size_t>(
            std::find(isUsed.begin() + static_cast<ptrdiff_t>(column), isUsed.end(), false) - isUsed.begin());
        if (standApart(rows, {bands.back().first, column}, {column, end})) {
            bands.back().end = column;
            bands.push_back({column});
        }
    }
    return bands;
}

} // namespace ingot
