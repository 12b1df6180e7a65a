#pragma once

#include "loaders/formats/privacy.h"
#include "loaders/formats/record_source.h"

namespace ingot {

/// Stands for the raw text of a record whose values may have shifted.
constexpr std::string_view withheldRecord = "(withheld)";

/// The same records, with masked values gone from both their fields and their raw text, and those out of scope emptied
/// and marked. Throws Failure if there is no key for a hash, or if `isWhole` and a rule names no column.
std::shared_ptr<const RecordSource> maskedSource(std::shared_ptr<const RecordSource> source, const Privacy &privacy,
                                                 const QString &name, bool isWhole);

/// The fields that a rule for that column is about.
std::vector<size_t> fieldsNamed(const SourceLayout &layout, const QString &column);

} // namespace ingot
