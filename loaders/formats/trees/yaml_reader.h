#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/formats/text/text_content.h"
#include "loaders/formats/trees/tree_document.h"
#include "loaders/sources/content.h"

namespace ingot {

/// Keeps a reference to the job.
std::unique_ptr<TreeDocument> yamlDocument(const TextContent &content, const QString &name, const Job &job);

/// A list, a mapping that holds one, or a stream of documents. Throws Failure.
void readYaml(const Content &content, const ReadOptions &options, RowWriter &rows);

} // namespace ingot
