#pragma once

#include "loaders/postgres/connection.h"

namespace ingot {

/// Runs one statement in a transaction that the server keeps read-only, and that is rolled back. `take` gets the
/// rows as they arrive, and at least once, so that it sees the column names. Throws Failure.
void runReadOnly(Connection &connection, const QString &sql, const std::function<void(const Rows &)> &take);

/// One CSV field. NULL is empty and the empty string is `""`. Text that a spreadsheet would run as a formula is
/// led by an apostrophe when `forSpreadsheet` is set.
std::string csvField(const Rows &rows, int row, int column, bool forSpreadsheet);
std::string csvField(std::string_view text);

} // namespace ingot
