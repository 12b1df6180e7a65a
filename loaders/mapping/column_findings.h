#pragma once

#include "loaders/mapping/mapping.h"

namespace ingot {

/// Says why a column stays text although it comes close to a type, or what does not fit the type that it has.
std::optional<Message> columnFinding(const TablePlan &plan, const Mapping &mapping, const MappedColumn &column);

/// Says where what lands differs from what was written: a mark that is NULL, a percentage, or a century.
Messages readingFindings(const Mapping &mapping, const MappedColumn &column);

/// "line 7", with the file's name where the table has several.
QString placeOf(const Mapping &mapping, int source, qint64 line);

} // namespace ingot
