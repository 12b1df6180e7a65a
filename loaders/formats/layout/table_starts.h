#pragma once

#include "loaders/formats/layout/column_habits.h"
#include "loaders/formats/layout/grid.h"

namespace ingot {

/// A table's start is sought among this many rows.
constexpr size_t sampledLayoutRows = 400;

/// The first rows from `first` on that would be the records of a header above them.
std::vector<const SampleRow *> bodyFrom(RowSpan rows, size_t first, bool isSheet);
/// The habits of the rows below, if they show that this row is their header.
std::optional<Habits> habitsUnderHeader(RowSpan rows, size_t row, const Grid &grid);

/// The rows of the first table, without most of what stands above it and any table below it.
struct TableSpan {
    size_t first = 0;
    size_t end = 0;
    bool startsWithHeader = false; ///< The file itself marks the first of them as one.
    size_t firstRecord = 0;        ///< Unless 0, the header is one row, and those between it and this one are titles.
};

TableSpan firstTableSpan(RowSpan rows, const Grid &grid);

/// In a file of sections that are named in the first column, the word in the second that marks each header.
std::optional<std::string> headerMarkOf(RowSpan rows);
/// One band, unless tables stand beside each other.
std::vector<Band> bandsOf(RowSpan rows, bool isSheet);

} // namespace ingot
