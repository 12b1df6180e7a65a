#pragma once

#include "loaders/formats/databases/sql_dialect.h"

namespace ingot {

/// A user's query in brackets, to select from. Throws Failure unless all of it stays within them, which leaves no room
/// for a second statement.
QString bracketedQuery(const QString &query, SqlDialect::Family family);

} // namespace ingot
