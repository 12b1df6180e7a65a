#pragma once

#include "loaders/formats/record.h"
#include "loaders/schema/value_class.h"

#include <string>
#include <vector>

namespace ingot {

/// The values of one column that are written alike.
struct ClassTally {
    ValueClass valueClass;
    qint64 count = 0;
    size_t longest = 0;
    std::string example; ///< The first of them.
    Position position;   ///< Where that is.

    Field field() const { return {example, valueClass.kind()}; }
};

/// What a scan learns about a column, in a size that does not depend on the file's.
struct ColumnProfile {
    static constexpr size_t maxSamples = 4;

    std::vector<ClassTally> tallies; ///< In order of first appearance.
    std::vector<std::string> samples;

    void add(const Field &field, const Position &position)
    {
        const ValueClass valueClass = classify(field);
        for (ClassTally &tally : tallies) {
            if (tally.valueClass == valueClass) {
                ++tally.count;
                tally.longest = std::max(tally.longest, field.text.size());
                return;
            }
        }
        addClass(valueClass, field, position);
    }
    void addSample(const Field &field);

    qint64 count(Family family) const;
    /// Values that are neither empty nor a marker for NULL.
    qint64 valueCount() const;

private:
    void addClass(ValueClass valueClass, const Field &field, const Position &position);
};

} // namespace ingot
