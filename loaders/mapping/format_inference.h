#pragma once

#include "loaders/mapping/type_inference.h"
#include "loaders/plan/plan.h"
#include "loaders/scan/column_profile.h"

namespace ingot {

/// What values prove about the two things that a number or date can leave open.
class FormatEvidence
{
public:
    FormatEvidence() = default;
    FormatEvidence(const ColumnProfile &profile, char delimiter);
    explicit FormatEvidence(const ValueFormat &recorded);

    /// Takes in what another column proves.
    void add(const FormatEvidence &other, int times = 1);
    FormatEvidence without(const FormatEvidence &part) const;

    /// Absent without proof, or with proof of both.
    std::optional<char> decimalMark() const;
    std::optional<DateOrder> dateOrder() const;
    /// How many columns prove it.
    int proofsOf(char mark) const { return mark == '.' ? m_points : m_commas; }
    int proofsOf(DateOrder order) const { return m_orders.at(static_cast<size_t>(order)); }
    /// Whether any column speaks for a decimal comma, if only weakly.
    bool doubtsPoint() const { return m_doubtsOfPoint > 0; }
    /// Whether any column has values such as `1.250`, which may have a decimal point.
    bool doubtsComma() const { return m_doubtsOfComma > 0; }
    /// Whether any column proves that points set off thousands, as `1.234,5` does and `2,5` does not.
    bool groupsWithPoint() const { return m_pointGroups > 0; }

private:
    int m_points = 0;
    int m_commas = 0;
    int m_doubtsOfPoint = 0;
    int m_doubtsOfComma = 0;
    int m_pointGroups = 0;
    std::array<int, 3> m_orders{};
};

/// What may settle a column's format besides its own values.
struct FormatContext {
    TypingOptions typing;
    char delimiter = ',';
    FormatEvidence otherColumns;
    FormatEvidence otherFiles;    ///< The same column in the batch's other files with that delimiter.
    FormatEvidence earlierLoads;  ///< The same.
    bool hasWholeNumbers = false; ///< The column has them in any of the files, or in the table.
    bool knowsYearsPlace =
        false; ///< Earlier loads or the range of the values have settled where a two-digit year stands.

    std::array<FormatEvidence, 3> nearestFirst() const { return {otherColumns, otherFiles, earlierLoads}; }
};

bool hasWholeNumbers(const ColumnProfile &profile);

/// How one file spells one column. What nothing settles stays absent.
ValueFormat inferFormat(const ColumnProfile &profile, const FormatContext &context);

/// The value that speaks for one decimal mark or date order, where a few do that for many. They may be typos.
const ClassTally *loneProofOf(const ColumnReading &reading);

enum class TypeOrigin { Table, User };

/// Adds the readings that only a given type makes safe, such as `20260407` for a date.
void adaptFormat(ValueFormat &format, const ColumnProfile &profile, const SqlType &type, TypeOrigin origin);

/// The commonest currency among the amounts; empty if none states one.
std::string commonestCurrency(std::span<const ColumnReading> readings);

} // namespace ingot
