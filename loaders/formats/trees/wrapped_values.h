#pragma once

#include "loaders/values/record.h"

#include <optional>
#include <string>

namespace ingot {

/// Whether Extended JSON uses the key to give a value a type that JSON lacks, as in `{"$date": 0}`.
bool isWrapperKey(std::string_view key);

/// The value that such an object stands for, given its text without spaces. It is absent for any other JSON, and for
/// a wrapper that holds anything unusual. The result points into `json` or `storage`.
std::optional<Field> unwrappedValue(std::string_view json, std::string &storage);

} // namespace ingot
