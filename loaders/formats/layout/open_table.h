#pragma once

#include "loaders/formats/layout/header_detection.h"
#include "loaders/formats/layout/running_sums.h"
#include "loaders/formats/layout/table_starts.h"

#include <QSet>

namespace ingot {

/// The table that is being read: what its header and its records are like, and so what any further line is.
class OpenTable
{
public:
    /// The signs that a line is no record.
    enum Sign : unsigned { Ragged = 1, Prose = 2, BreaksHabit = 4, Labelled = 8, CountsRecords = 16 };

    /// What stands between a line and the record before it.
    struct Setting {
        int blankRows = 0;
        bool followsOtherLine = false; ///< Such as a rule, a total or a title.
        bool followsWords = false;     ///< Not all of those lines are rules.

        bool isSetOff() const { return blankRows > 0 || followsOtherLine; }
    };

    /// `fields` are those of the band that the columns stand in. `start` counts in `rows`.
    OpenTable(const Grid &grid, RowSpan rows, const TableStart &start, const std::vector<size_t> &fields);

    /// Whether it is a record beyond doubt. Nearly every line is, so this looks at as little as it can.
    bool isOrdinary(std::span<const Field> line) const;
    void addRecord(std::span<const Field> line);
    /// From now on, a record may lack what this one lacks.
    void addOddRecord(const SampleRow &row);

    /// If the row repeats the header, the field in which it has each of its names.
    std::optional<std::vector<size_t>> orderOfHeader(const SampleRow &row) const;
    bool repeatsHeaderRow(const SampleRow &row) const { return m_headerKeys.contains(keyOf(row)); }
    /// Whether the row is the header of another table.
    bool endsAt(RowSpan rows, size_t row, const Setting &setting) const;

    /// A quick look at whether the row is more likely a record than the header of another table.
    bool goesOnWith(const SampleRow &row, const Setting &setting) const
    {
        return hasFittingCell(row) || (!setting.isSetOff() && m_habits.clashingCells(row) < 2);
    }
    bool hasFittingCell(const SampleRow &row) const { return m_habits.fittingCells(row) > 0; }
    /// Whether it holds too little of a record to be sure that it is one.
    bool mayBeNote(const SampleRow &row, const Setting &setting) const;
    /// The signs that it is none. It takes two to set a line aside.
    unsigned signsOfNote(const SampleRow &row) const;
    /// A lone word where records have their date or number.
    bool isLabel(const SampleRow &row) const;

    /// Whether it only counts the columns from 1, as printed statistics do below their header.
    bool numbersColumns(const SampleRow &row) const;
    /// Whether it lacks all that the records have, and fills only a column or two that they leave empty.
    bool standsOutside(const SampleRow &row) const;
    TotalWording totalWording(const SampleRow &row) const;
    /// Whether a column that identifies every record so far is empty in this row, or holds words for its type.
    bool lacksIdentity(const SampleRow &row) const;
    /// Whether it has a value of its own after a word such as `Total`, which may then be only a name.
    bool namesMoreThanTotal(const SampleRow &row) const;
    /// Whether one label is all that identifies a record, so that a total has nothing else to lack.
    bool hasOnlyLabel() const;
    /// Whether it has a date, a number or a code where the records have theirs.
    bool isIdentified(const SampleRow &row) const { return hasTypedIdentity(row) || hasUsualCode(row); }
    bool identifiesBy(size_t field) const { return std::ranges::count(m_identity, field) > 0; }

    RunningSums sums;
    qint64 records = 0;

private:
    OpenTable(const Grid &grid, RowSpan header, Habits habits, const std::vector<size_t> &fields);
    bool isRagged(const SampleRow &row) const;
    bool hasTypedIdentity(const SampleRow &row) const;
    bool hasUsualCode(const SampleRow &row) const;
    bool isCutSentence(const SampleRow &row) const;
    bool isLikeHeader(const SampleRow &row, const Habits &below) const;
    bool continuesInto(const Habits &below) const;

    const Grid &m_grid;
    Habits m_habits;
    size_t m_width;
    size_t m_firstField;
    bool m_hasOneColumn;
    size_t m_emptyTail = 0;
    size_t m_leastFields = 0;
    std::vector<size_t> m_identity;
    std::vector<size_t> m_labels;
    std::optional<size_t> m_probe; ///< A typed field, in which a header would have a word.
    std::vector<std::string> m_names;
    QSet<QString> m_headerKeys;
    LetterCase m_headerCase = LetterCase::None;
};

/// In lower case, without spaces or the byte-order mark of a file that was joined on.
std::string comparableName(std::string_view text);

} // namespace ingot
