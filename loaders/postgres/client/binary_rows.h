#pragma once

#include "loaders/postgres/client/connection.h"

#include <span>

namespace ingot {

/// Each value is in PostgreSQL's binary form, and NULL is a view of no data. The views last only for the call.
using BinaryRowTaker = std::function<void(std::span<const std::string_view>)>;

/// Streams a query's rows as binary COPY, which is the fastest way to read millions of them. Throws Failure.
void readBinaryRows(Connection &connection, const QString &query, const BinaryRowTaker &take);

/// The same in two steps, for sending other statements along with the one COPY.
QString binaryCopyOf(const QString &query);
void readBinaryCopy(Connection &connection, const QString &statements, const BinaryRowTaker &take);

/// As readBinaryCopy(), with the bytes of each whole row as COPY sent them.
using WholeRowTaker = std::function<void(std::string_view row, std::span<const std::string_view> values)>;
void readWholeBinaryRows(Connection &connection, const QString &statements, const WholeRowTaker &take);

} // namespace ingot
