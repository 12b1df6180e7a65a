#pragma once

#include "loaders/sources/expansion.h"

namespace ingot {

/// A zip member in the method that Windows takes for large files, and that libarchive lacks. `entryOffset` is where
/// the zip's directory lists it, or 0 for the first; `dataOffset` is where its bytes start. Throws Failure.
std::unique_ptr<UnpackingStream> deflate64Member(const Content &zip, qint64 entryOffset, qint64 dataOffset);

} // namespace ingot
