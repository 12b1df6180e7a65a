#pragma once

#include "loaders/scan/column_profile.h"
#include "loaders/values/sql_type.h"
#include "loaders/values/value_format.h"

#include <span>

namespace ingot {

/// One file's part in a column.
struct ColumnReading {
    int field = -1;                         ///< -1 where the file lacks the column.
    const ColumnProfile *profile = nullptr; ///< Owned by the file's scan.
    ValueFormat format;
    bool mayQuoteNumbers = false; ///< Its writers put decimals in strings to keep their digits, as those of JSON do.
};

/// Calls `visit(tally, format, source)` for each class of values in each file.
template<typename Visit>
void forTallies(std::span<const ColumnReading> readings, const Visit &visit)
{
    for (size_t source = 0; source < readings.size(); ++source) {
        if (!readings[source].profile)
            continue;
        for (const ClassTally &tally : readings[source].profile->tallies)
            visit(tally, readings[source].format, static_cast<int>(source));
    }
}

/// Why a column that comes close to a type does not get it.
enum class Obstacle {
    None,
    Misfits,
    Codes,
    Signs,
    OtherUnit,
    Lists,
    DecimalMark,
    DateOrder,
    Century,
    Offsets,
    Nanoseconds,
    NoZone
};

/// The values of a column that do not fit a type.
struct Misfits {
    Obstacle obstacle = Obstacle::None;
    qint64 count = 0;
    int source = 0;
    const ClassTally *first = nullptr;
    std::vector<ValueClass> classes;
};

struct TypeGuess {
    SqlType type;    ///< What explains every value; otherwise text.
    SqlType nearest; ///< What explains at least half of them; otherwise text.
    Misfits misfits; ///< What stands between the two.
};

TypeGuess inferType(std::span<const ColumnReading> readings);

/// Judged by one example of each class of value. Limits, such as those of `varchar(9)`, and the
/// syntax of JSON and of Other types, are met only by the load.
Misfits misfitsOf(std::span<const ColumnReading> readings, const SqlType &type);

} // namespace ingot
