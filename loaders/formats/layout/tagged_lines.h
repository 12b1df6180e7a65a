#pragma once

#include "loaders/formats/layout/outline.h"

namespace ingot {

/// Whether a short code in the first field says what each line is, as in files of header, detail and trailer records.
bool startsTagged(RowSpan rows);
/// Each tag that several lines have is a table, wherever they stand. Absent if the tags turn out to be values.
std::optional<Outline> outlineByTags(const Grid &grid, const Job &job);

} // namespace ingot
