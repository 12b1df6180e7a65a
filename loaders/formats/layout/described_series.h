#pragma once

#include "loaders/formats/layout/table_starts.h"

namespace ingot {

/// For time series under a stack of rows that describe them, such as their units, sources and codes: the span that
/// starts with the row which names them, and has the rest of that stack as titles.
std::optional<TableSpan> describedSeriesIn(RowSpan rows, const Grid &grid);

} // namespace ingot
