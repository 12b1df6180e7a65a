#pragma once

#include "loaders/postgres/client/connection.h"
#include "loaders/values/sql_type.h"

namespace ingot {

/// Rows in few bytes, with a query that gives them back exactly and in order: `SELECT values FROM source`.
struct PackedRows {
    QStringList values; ///< For each column. Assigned to its type, it is what COPY would have stored.
    QString source;
    std::vector<BinaryParameter> parameters;
};

/// `rows` are those of a binary COPY, at least one. Each column travels in whatever is shortest for these rows: a
/// constant, a progression, bits enough for its range, a dictionary or a list.
PackedRows packRows(std::string_view rows, std::span<const SqlType::Kind> columns);

} // namespace ingot
