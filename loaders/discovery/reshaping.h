#pragma once

#include <QString>

#include <string>

namespace ingot {

/// What has to be done to a column's values before they are found in another's, in steps that SQL can take too.
struct Reshaping {
    bool trims = false;
    size_t start = 0;   ///< Characters that are left out at the start.
    size_t length = 0;  ///< Unless 0, only that many are kept.
    std::string prefix; ///< It is taken off where a value has it.
    std::string mark;
    std::string replacement; ///< For the mark.
    bool ignoresCase = false;

    bool takesPart() const { return start > 0 || length > 0; }
    /// The value is trimmed already.
    std::string apply(std::string_view value) const;
    /// `name` is spelt as in a rule.
    QString inRule(const QString &name) const;
    /// Such as `characters 1 to 5 of prd_key`; empty for the whole value.
    QString partInWords(const QString &name) const;
};

} // namespace ingot
