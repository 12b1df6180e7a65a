#pragma once

namespace ingot::parquet_helper {

/// Reads frames from standard input, and writes their rows as a Parquet file. Throws std::exception.
void writeParquet(const char *path);

} // namespace ingot::parquet_helper
