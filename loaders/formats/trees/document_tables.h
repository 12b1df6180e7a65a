#pragma once

#include "loaders/formats/record_source.h"
#include "loaders/sources/content.h"

namespace ingot {

/// The places of a JSON or YAML document that are tables in their own right, in its order, if there are two or more.
/// Each path is one for `ReadOptions::recordPath`. A first table of over a million values is taken for the only one,
/// and a file that cannot be read has none. Throws Failure only when the job is cancelled.
std::vector<RecordPlace> tablesOfDocument(const Content &content, const ReadOptions &options, const Job &job);

/// What to call the table at such a path: the path without the suffix that says how the table is laid out.
QString titleOfPlace(const QString &path);

} // namespace ingot
