#include "loaders/formats/layout/described_series.h"

#include <set>

namespace ingot {
namespace {

constexpr size_t mostDescribingRows = 40;

/// A date, or a period such as `2024-03` or `2024 Q1`.
bool startsWithPeriod(const SampleRow &row)
{
    const std::string_view text = trimmed(row.cell(0).text);
    const bool startsWithYear = text.size() >= 4 && text.size() <= 10 &&
                                (text.starts_with("19") || text.starts_with("20")) && isDigit(text[2]) &&
                                isDigit(text[3]) && (text.size() == 4 || !isDigit(text[4]));
    return row.cell(0).valueClass.family() == Family::Temporal || startsWithYear;
}

bool namesEachSeries(const SampleRow &row, const Habits &habits)
{
    std::set<std::string_view> names;
    for (size_t column = 1; column < habits.width(); ++column) {
        if (habits[column].filled > 0 && (!row.cell(column).isText() || !names.insert(row.cell(column).text).second))
            return false;
    }
    return true;
}

} // namespace

std::optional<TableSpan> describedSeriesIn(RowSpan rows, const Grid &grid)
{
    const auto first = static_cast<size_t>(std::ranges::find_if(rows, startsWithPeriod) - rows.begin());
    if (grid.isRuled || first > mostDescribingRows || first + 3 > rows.size() ||
        !std::ranges::all_of(rows.subspan(first, 3), startsWithPeriod))
        return std::nullopt;
    const std::vector<const SampleRow *> body = bodyFrom(rows, first, grid.isSheet);
    const Habits habits(body, usualWidth(rows.subspan(first)));
    // Series are numbers, and one of them may have a column of flags.
    if (habits.usedColumns() < 2 || habits.typedColumns() + 2 < habits.usedColumns() ||
        habits[1].family == Family::Text)
        return std::nullopt;

    std::set<std::string_view> labels;
    std::optional<size_t> header;
    size_t describing = 0;
    size_t end = 0;
    for (size_t index = 0; index < first; ++index) {
        const SampleRow &row = rows[index];
        if (row.filled() < 2 && (row.isBlank() || !row.cell(0).isEmpty()))
            continue;
        // Only the top rows may lack a label, and rows that repeat one are records.
        if (row.cell(0).isEmpty() ? !labels.empty() : !row.cell(0).isText() || labels.contains(row.cell(0).text))
            return std::nullopt;
        if (!row.cell(0).isEmpty())
            labels.insert(row.cell(0).text);
        const ValueClass value = row.cell(1).valueClass;
        const bool describes = value.isValue() && (value.family() != habits[1].family || value.has(ValueClass::Padded));
        if (!describes || row.filled() * 2 < habits.usedColumns() || (!grid.isSheet && row.width() != habits.width()))
            continue;
        ++describing;
        end = index + 1;
        header = namesEachSeries(row, habits) ? index : header;
    }
    if (!header || describing < 3 || labels.size() < 2)
        return std::nullopt;
    // A row that follows with a date or a count for each series describes them too.
    while (end < first && (rows[end].isBlank() || rows[end].cell(1).valueClass.family() != habits[1].family))
        ++end;
    return TableSpan{*header, rows.size(), true, end};
}

} // namespace ingot
