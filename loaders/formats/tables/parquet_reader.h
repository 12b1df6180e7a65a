#pragma once

#include "loaders/formats/content.h"
#include "loaders/formats/row_writer.h"

namespace ingot {

/// Through the helper program, because Arrow cannot share a process with libpq. Throws Failure.
void readParquet(const Content &content, RowWriter &rows);

} // namespace ingot
