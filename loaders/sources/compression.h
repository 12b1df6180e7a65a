#pragma once

#include "loaders/sources/content.h"

namespace ingot {

/// What gzip, zstd, bzip2 or xz data holds; absent for anything else. Damage shows as a Failure while reading.
std::optional<ByteSource> decompressed(const Content &content);

} // namespace ingot
