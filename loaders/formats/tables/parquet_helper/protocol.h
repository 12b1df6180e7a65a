#pragma once

#include <cstdint>

/// The helper writes frames, each after its size as four bytes, lowest first. The first frame has a name and a type
/// for each column, each after its size. The others have whole rows: per value a tag and, unless that is Null, the
/// size and the text. An empty frame ends the output, so that a helper which dies cannot pass for a finished one.
/// With --write, it reads such frames, with the types as Delta names them and the rows as in binary COPY.
namespace ingot::parquet_helper {

enum class Tag : uint8_t { Null, Number, String, Json, Bytes };

} // namespace ingot::parquet_helper
