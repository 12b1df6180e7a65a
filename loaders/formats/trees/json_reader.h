#pragma once

#include "loaders/formats/content.h"
#include "loaders/formats/row_writer.h"

namespace ingot {

/// Whether the text is JSON as far as it goes, or up to its first line end.
bool startsAsJson(std::string_view text);

/// One document, several in a row, or JSON Lines. Throws Failure.
void readJson(const Content &content, const ReadOptions &options, RowWriter &rows);

} // namespace ingot
