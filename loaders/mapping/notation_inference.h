#pragma once

#include "loaders/mapping/type_inference.h"

#include <span>

namespace ingot {

// What only all values of a column can show, in all files of a load: its unit, that its signs are no part of a code,
// and its century. Nothing here overrules a reading that the user or an earlier load has given.

/// Whether the column's numbers may state a unit that it has not had so far.
enum class NewUnit { Allowed, Refused };

/// Makes numbers of amounts in one currency, of percentages, and of negatives in brackets or with a trailing minus.
void inferNotation(std::span<ColumnReading> readings, NewUnit unit);

/// Makes numbers of `+060.200`, and of `+5` among negatives.
void inferPadding(std::span<ColumnReading> readings);

/// Whether dates such as `14.03.25` are recent only if they end in their year.
bool endsInShortYears(std::span<const ColumnReading> readings, int thisYear);

/// Makes two-digit years 20xx if they span at most ten years, and none is past next year.
void inferCentury(std::span<ColumnReading> readings, int thisYear);

} // namespace ingot
