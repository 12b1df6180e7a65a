#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/sources/content.h"

namespace ingot {

/// Does what readParquet() does. Arrow takes longer to start than a small file takes to read, and a partitioned folder
/// has thousands of those, so a helper that has read one is kept a moment for the next. Throws Failure.
void readParquetWithKeptHelper(const Content &content, RowWriter &rows);

} // namespace ingot
