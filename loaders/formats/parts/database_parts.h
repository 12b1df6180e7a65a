#pragma once

#include "loaders/formats/parts/found_file.h"
#include "loaders/formats/parts/plan_builder.h"

namespace ingot {

/// The query, or the tables that the options name, or else all. The database's name is their system. Throws Failure.
std::vector<FoundFile> partsOfDatabase(const QString &address, const BatchOptions &options);

} // namespace ingot
