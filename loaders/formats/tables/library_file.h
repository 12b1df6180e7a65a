#pragma once

#include "loaders/formats/tables/table_file.h"

namespace ingot {

/// An SQLite, Access, SAS, SPSS or Stata file. Null for anything else. `head` is the first 4 KB.
std::shared_ptr<TableFile> libraryFile(const Content &content, std::string_view head, const QString &suffix);

} // namespace ingot
