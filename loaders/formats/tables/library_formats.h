#pragma once

#include "loaders/sources/content.h"

namespace ingot {

/// A format that the helper `ingot-tables` reads.
struct LibraryFormat {
    const char *key;   ///< What the helper calls it.
    const char *name;  ///< What the layout calls it.
    const char *title; ///< What messages call it.
};

/// Goes by `head`, the first 4 KB. Throws Failure for a close relative that cannot be read, such as an encrypted file.
std::optional<LibraryFormat> libraryFormatOf(const Content &content, std::string_view head, const QString &suffix);

Failure encryptedFile(const QString &name, const QString &formatTitle);

} // namespace ingot
