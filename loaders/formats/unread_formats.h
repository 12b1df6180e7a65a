#pragma once

#include "loaders/sources/content.h"

namespace ingot {

/// Throws a Failure that names the format, if the text is in one that would only land as junk.
void refuseUnreadFormat(const Content &content);

} // namespace ingot
