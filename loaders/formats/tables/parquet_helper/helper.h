#pragma once

#include <arrow/result.h>

#include <stdexcept>

namespace ingot::parquet_helper {

inline void checked(const arrow::Status &status)
{
    if (!status.ok())
        throw std::runtime_error(status.message());
}

template<typename Value>
Value checked(arrow::Result<Value> result)
{
    checked(result.status());
    return std::move(result).ValueUnsafe();
}

/// Reads frames from standard input, and writes their rows as a Parquet file. Throws std::exception.
void writeParquet(const char *path);

/// Reads Delta actions from standard input, a line of JSON each, and writes them as a checkpoint to standard output.
/// A map comes as a list of objects with a `key` and a `value`. Throws std::exception.
void writeCheckpoint();

} // namespace ingot::parquet_helper
