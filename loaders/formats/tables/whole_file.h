#pragma once

#include "loaders/formats/content.h"
#include "loaders/formats/row_writer.h"

namespace ingot {

/// One record: the name, media type, size, hash and bytes of any file. Throws Failure.
void readWholeFileAsRow(const SourceFile &file, RowWriter &rows);

} // namespace ingot
