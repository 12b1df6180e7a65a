#pragma once

#include "loaders/export/lake_store.h"

namespace ingot {

/// Files pass through a private folder in Ingot's home, and a commit is a conditional put. A data file that has been
/// sent stays even if its commit fails, since a commit whose answer is lost may have been made.
std::unique_ptr<LakeStore> bucketLakeAt(const QString &address, const Job &job);

} // namespace ingot
