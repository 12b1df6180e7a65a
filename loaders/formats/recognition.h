#pragma once

#include "loaders/plan/read_options.h"
#include "loaders/sources/content.h"

namespace ingot {

/// The first bytes decide the format, and the name only where they leave it open. Throws Failure.
Content contentOf(const SourceFile &file);
/// The same, unless a chosen delimiter or place of records overrules the guess that it is a dump, a page or a workbook.
Content contentOf(const SourceFile &file, const ReadOptions &options);
/// The files beside it that hold some of its values, such as a dBase table's memos.
std::vector<SourceFile> companionsOf(const SourceFile &file);
/// Out of any archive, but otherwise as stored.
ByteSource storedBytesOf(const SourceFile &file);

} // namespace ingot
