#pragma once

#include "loaders/formats/text/text_sample.h"

#include <map>

namespace ingot {

/// What rows that are surely records hold in one column.
struct ColumnHabit {
    Family family = Family::Empty;
    bool years = false;
    bool fractions = false;
    bool percentages = false;
    bool amounts = false; ///< Some state a currency.
    size_t filled = 0;
    size_t longest = 0;
    std::string shape;
    std::map<std::string, size_t> texts; ///< How often each text occurs.

    bool isTyped() const { return family > Family::Text; }
    bool isUsual(const std::string &text) const;
};

/// How many of a row's cells speak for its being a header, and how many for a record.
struct Votes {
    size_t header = 0;
    size_t record = 0;

    bool favourRecord() const { return record > header; }
    bool showHeader() const { return header > 0 && record == 0; }
};

/// The habits of a table's columns, against which other rows are judged.
class Habits
{
public:
    Habits(const std::vector<const SampleRow *> &body, size_t width);

    /// A column past the last has no habit.
    const ColumnHabit &operator[](size_t column) const;
    size_t width() const { return m_columns.size(); }
    size_t usedColumns() const { return m_usedColumns; }
    size_t typedColumns() const { return m_typedColumns; }

    Votes votesOn(const SampleRow &row) const;
    /// How many of the row's cells are of their column's type, and how many are words in a typed column.
    size_t fittingCells(const SampleRow &row) const;
    size_t clashingCells(const SampleRow &row) const;

private:
    bool isNumbered(const SampleRow &row) const;

    std::vector<ColumnHabit> m_columns;
    size_t m_usedColumns = 0;
    size_t m_typedColumns = 0;
    std::map<qint64, size_t> m_lastSeries; ///< By line: how many cells count evenly in each of the last rows.
};

enum class LetterCase { None, Lower, Capitalised, Upper };

LetterCase letterCaseOf(const SampleCell &cell);
/// That of most of the row's words.
LetterCase letterCaseOf(const SampleRow &row);

} // namespace ingot
