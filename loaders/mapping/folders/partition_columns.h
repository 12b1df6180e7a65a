#pragma once

#include "loaders/mapping/mapping.h"

/// The columns that come from the names of folders, as in `year=2026`.
namespace ingot {

/// Of all the files together.
std::set<QString> partitionKeysOf(const Mapping &mapping);
/// A date or a whole number where every value is spelt just as PostgreSQL prints it, and otherwise text.
SqlType typeOfPartition(const Mapping &mapping, const QString &key);
/// Whether every record has in that column of its file what its folder says.
bool repeatsPartition(const Mapping &mapping, const MappedColumn &column, const QString &key);

} // namespace ingot
