#pragma once

#include "loaders/plan.h"
#include "loaders/schema/column_profile.h"
#include "loaders/schema/sql_type.h"

namespace ingot {

/// What values prove about the two things that a number or date can leave open.
class FormatEvidence
{
public:
    FormatEvidence() = default;
    FormatEvidence(const ColumnProfile &profile, char delimiter);
    explicit FormatEvidence(const ValueFormat &recorded);

    /// Takes in what another column proves.
    void add(const FormatEvidence &other);

    /// Absent without proof, or with proof of both.
    std::optional<char> decimalMark() const;
    std::optional<DateOrder> dateOrder() const;
    /// Whether any column speaks for a decimal comma, if only weakly.
    bool doubtsPoint() const { return m_doubtsPoint; }

private:
    bool m_point = false;
    bool m_comma = false;
    bool m_doubtsPoint = false;
    bool m_dayFirst = false;
    bool m_monthFirst = false;
};

/// What may settle a column's format besides its own values.
struct FormatContext {
    TypingOptions typing;
    char delimiter = ',';
    /// The nearest first: the file's other columns, the same column in other files, earlier loads.
    std::vector<FormatEvidence> evidence;
};

/// How one file spells one column. What nothing settles stays absent.
ValueFormat inferFormat(const ColumnProfile &profile, const FormatContext &context);

/// The value that settles the column's decimal mark or date order, where a few do that for many. They may be typos.
const ClassTally *loneProofOf(const ColumnProfile &profile, const ValueFormat &format);

enum class TypeOrigin { Table, User };

/// Adds the readings that only a given type makes safe, such as `20260407` for a date.
void adaptFormat(ValueFormat &format, const ColumnProfile &profile, const SqlType &type, TypeOrigin origin);

} // namespace ingot
