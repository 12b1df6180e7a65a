#pragma once

#include "loaders/postgres/load/load_context.h"

namespace ingot {

/// Fills a new table's staging table over several connections, and returns false if that is not worth it or there is no
/// second one. The transaction then renames that table, which is the one way for them to publish together without
/// writing every row twice. Throws Failure.
bool fillInParallel(const LoadContext &load, LoadOutcome &outcome);

} // namespace ingot
