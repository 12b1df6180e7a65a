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

} // namespace ingot::parquet_helper
