#pragma once

#include "loaders/values/record.h"
#include "loaders/values/value_class.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace ingot {

/// The least and the greatest of some two-digit numbers.
struct YearSpan {
    int least = 100;
    int greatest = -1;

    int width() const { return greatest - least; }
    void add(const YearSpan &other) { *this = {std::min(least, other.least), std::max(greatest, other.greatest)}; }
};

/// What dates with a two-digit year have at either end. One example could not show their century.
struct ShortYears {
    YearSpan last;
    YearSpan first; ///< Only of those that could start with their year.

    void add(const ShortYears &other)
    {
        last.add(other.last);
        first.add(other.first);
    }
};

/// The values of one column that are written alike.
struct ClassTally {
    ValueClass valueClass;
    qint64 count = 0;
    size_t longest = 0;
    std::string example; ///< The first of them.
    Position position;   ///< Where that is.
    ShortYears years;

    Field field() const { return {example, valueClass.kind()}; }
};

/// What a scan learns about a column, in a size that does not depend on the file's.
struct ColumnProfile {
    static constexpr size_t maxSamples = 4;

    std::vector<ClassTally> tallies; ///< In order of first appearance.
    std::vector<std::string> samples;

    /// Returns the place of its tally.
    quint32 add(const Field &field, const Position &position);
    /// Of a later part of the file.
    void add(ClassTally later);
    void addSample(const Field &field);

    qint64 count(Family family) const;
    /// Values that are neither empty nor a marker for NULL.
    qint64 valueCount() const;
};

} // namespace ingot
