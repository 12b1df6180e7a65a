#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/formats/text/text_content.h"
#include "loaders/formats/trees/tree_document.h"
#include "loaders/sources/content.h"

namespace ingot {

/// Whether the text is JSON as far as it goes, or up to its first line end.
bool startsAsJson(std::string_view text);

/// Gives the events of one JSON value. Returns false if the text is not one, which may show only after some events.
bool walkJson(std::string_view text, TreeEvents &events);

bool isJsonLines(const TextContent &content, const QString &name);
/// Keeps a reference to the job.
std::unique_ptr<TreeDocument> jsonDocument(const TextContent &content, const QString &name, const Job &job);

/// One document, several in a row, or JSON Lines. Throws Failure.
void readJson(const Content &content, const ReadOptions &options, RowWriter &rows);

} // namespace ingot
