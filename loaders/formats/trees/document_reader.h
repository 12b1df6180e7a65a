#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/formats/trees/tree_document.h"

namespace ingot {

/// Finds the records of a document of JSON or YAML, in whatever shape it has them, and reads them. Throws Failure.
void readDocument(TreeDocument &document, const ReadOptions &options, RowWriter &rows);

} // namespace ingot
