#pragma once

#include "loaders/formats/trees/record_assembler.h"
#include "loaders/formats/trees/table_shapes.h"
#include "loaders/formats/trees/tree_document.h"

namespace ingot {

/// Gives each row of a table of Rows or Columns to the assembler as an object, so that it is flattened, masked and
/// typed like any other record. Returns the paths that were left outside, but for `readElsewhere`. Throws Failure.
QStringList readGrid(TreeDocument &document, const DocumentTable &table, const std::vector<std::string> &readElsewhere,
                     RecordAssembler &assembler, const QString &fileName);

} // namespace ingot
