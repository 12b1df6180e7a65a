#pragma once

#include "loaders/formats/tables/table_file.h"

namespace ingot {

/// A table of dBase or FoxPro. Null for anything else. `head` is the first 4 KB.
std::shared_ptr<TableFile> dbaseFile(const Content &content, std::string_view head, const QString &suffix);

} // namespace ingot
