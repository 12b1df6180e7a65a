#pragma once

#include "loaders/formats/content.h"
#include "loaders/formats/row_writer.h"

namespace ingot {

/// The repeating element's attributes and children are the columns. Throws Failure.
void readXml(const Content &content, const ReadOptions &options, RowWriter &rows);

} // namespace ingot
