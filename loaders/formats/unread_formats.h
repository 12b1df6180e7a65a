#pragma once

#include "loaders/sources/content.h"

namespace ingot {

/// What makes a file in a format that Ingot does not read into one that it does.
enum class WayOut { Export, Resave, Unpack, Decrypt, Restore };

Failure unreadFormat(const QString &name, const char *format, WayOut wayOut);

/// Throws a Failure that names the format, if the file is in one that would only land as junk.
void refuseUnreadFormat(const Content &content);

} // namespace ingot
