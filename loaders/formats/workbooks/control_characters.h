#pragma once

#include "loaders/sources/byte_stream.h"

namespace ingot {

/// Excel writes control characters into its XML, raw or as references, although XML forbids them. This gives the text
/// with one of Unicode's noncharacters in the place of each, other than NUL.
std::unique_ptr<ByteStream> withStandInsForControls(std::unique_ptr<ByteStream> xml);
void restoreControls(std::string &text);

} // namespace ingot
