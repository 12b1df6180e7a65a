#pragma once

#include <string_view>

namespace ingot {

/// Whether the text is one JSON value that `jsonb` keeps whole: it would refuse NUL and extreme exponents, and drop
/// all but the last of a repeated key.
bool isStorableJson(std::string_view text);

} // namespace ingot
