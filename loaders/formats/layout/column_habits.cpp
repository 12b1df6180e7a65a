#include "loaders/formats/layout/column_habits.h"

#include "loaders/base/utf8.h"

#include <cmath>
#include <ranges>

namespace ingot {
namespace {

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

ColumnHabit habitOf(const std::vector<const SampleRow *> &body, size_t column)
{
    std::map<Family, size_t> families;
    std::map<std::string, size_t> shapes;
    size_t values = 0;
    size_t years = 0;
    ColumnHabit habit;
    for (const SampleRow *row : body) {
        const SampleCell &cell = row->cell(column);
        habit.filled += cell.isEmpty() ? 0 : 1;
        if (!cell.valueClass.isValue())
            continue;
        habit.longest = std::max(habit.longest, cell.text.size());
        ++values;
        ++families[cell.valueClass.family()];
        ++habit.texts[cell.text];
        ++shapes[cell.isText() ? shapeOf(cell.text) : std::string()];
        years += isYear(cell) ? 1 : 0;
        habit.percentages = habit.percentages || cell.valueClass.has(ValueClass::Percent);
        habit.amounts = habit.amounts || cell.valueClass.has(ValueClass::Currency);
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

/// How many cells at the row's end count evenly up or down, as they do where years or sizes name columns.
size_t seriesLength(const SampleRow &row)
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

/// Whether all cells but an empty first one are numbers that rise by one step, as terms or depths that name columns do.
bool isScale(const SampleRow &row)
{
    std::vector<double> numbers;
    for (const SampleCell &cell : row.cells | std::views::drop(1))
        numbers.push_back(plainNumber<double>(trimmed(cell.text)).value_or(std::nan("")));
    const auto breaksStep = [&](double left, double right) {
        return !(right > left && std::abs(right - left - numbers[1] + numbers[0]) < 1e-9);
    };
    return numbers.size() >= 5 && row.cells.front().isEmpty() &&
           std::ranges::adjacent_find(numbers, breaksStep) == numbers.end();
}

/// Whether the row has years that each stand over several columns, as merged cells leave them.
bool spreadsYears(const SampleRow &row)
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

} // namespace

bool ColumnHabit::isUsual(const std::string &text) const
{
    return (!shape.empty() && shapeOf(text) == shape) || (texts.contains(text) && texts.at(text) >= 2);
}

Habits::Habits(const std::vector<const SampleRow *> &body, size_t width)
{
    for (size_t column = 0; column < width; ++column) {
        const ColumnHabit &habit = m_columns.emplace_back(habitOf(body, column));
        m_usedColumns += habit.filled > 0 ? 1 : 0;
        m_typedColumns += habit.isTyped() ? 1 : 0;
    }
    for (const SampleRow *row : body | std::views::reverse | std::views::take(4))
        m_lastSeries[row->position.line] = seriesLength(*row);
}

const ColumnHabit &Habits::operator[](size_t column) const
{
    static const ColumnHabit none;
    return column < m_columns.size() ? m_columns[column] : none;
}

/// Whether the row's numbers name the columns.
bool Habits::isNumbered(const SampleRow &row) const
{
    const size_t series = seriesLength(row);
    const auto countsToo = [&](const auto &last) {
        return last.first != row.position.line && last.second >= std::max<size_t>(series, 2);
    };
    if (series == 0 || m_lastSeries.empty() || m_lastSeries.rbegin()->first == row.position.line ||
        std::ranges::any_of(m_lastSeries, countsToo))
        return false;
    // pandas numbers unnamed columns from 0, after a blank for its index.
    const bool fromZero = wholeNumber(row.cells.back()) == static_cast<int>(series) - 1 && series == row.filled();
    if (fromZero)
        return row.cells.front().isEmpty() ||
               std::ranges::all_of(m_columns | std::views::drop(1), &ColumnHabit::fractions);
    return series >= 3 && row.cells.front().isText();
}

Votes Habits::votesOn(const SampleRow &row) const
{
    if (isScale(row) && (*this)[0].family == Family::Temporal)
        return {row.filled(), 0};
    Votes votes;
    const bool numbered = isNumbered(row);
    const bool counts = seriesLength(row) >= 2 || spreadsYears(row);
    for (size_t column = 0; column < row.width(); ++column) {
        const SampleCell &cell = row.cells[column];
        const ValueClass value = cell.valueClass;
        const ColumnHabit &habit = (*this)[column];
        if (cell.isEmpty() || (!value.isValue() && !habit.isTyped()))
            continue;
        const bool yearHeading = isYear(cell) && !habit.years && (habit.fractions || counts);
        // `2024 EUR` names a column of plain numbers.
        const bool namesUnit =
            value.has(ValueClass::Currency) && !habit.amounts && isAsciiLetter(trimmed(cell.text).back());
        const bool otherKind = value.isValue() && (value.family() != habit.family || namesUnit ||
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

size_t Habits::fittingCells(const SampleRow &row) const
{
    size_t count = 0;
    for (size_t column = 0; column < m_columns.size(); ++column)
        count +=
            m_columns[column].isTyped() && row.cell(column).valueClass.family() == m_columns[column].family ? 1 : 0;
    return count;
}

size_t Habits::clashingCells(const SampleRow &row) const
{
    size_t count = 0;
    for (size_t column = 0; column < m_columns.size(); ++column)
        count += m_columns[column].isTyped() && row.cell(column).isText() ? 1 : 0;
    return count;
}

LetterCase letterCaseOf(const SampleCell &cell)
{
    const QString text = cell.isText() ? toQString(startOf(trimmed(cell.text), 60)) : QString();
    const auto *first = std::ranges::find_if(text, [](QChar sign) { return sign.isLetter(); });
    if (first == text.end())
        return LetterCase::None;
    return !first->isUpper()                   ? LetterCase::Lower
           : text.isUpper() && text.size() > 3 ? LetterCase::Upper
                                               : LetterCase::Capitalised;
}

LetterCase letterCaseOf(const SampleRow &row)
{
    std::array<int, 4> counts{};
    for (const SampleCell &cell : row.cells | std::views::take(20))
        ++counts.at(static_cast<size_t>(letterCaseOf(cell)));
    counts.front() = 0;
    return static_cast<LetterCase>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace ingot
