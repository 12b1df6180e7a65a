#pragma once

#include "loaders/formats/record_source.h"

namespace ingot {

/// The same records, in which each empty value of those columns is the last one above it. Reads the source once.
/// Throws Failure if it has no such column.
std::shared_ptr<const RecordSource> filledDown(std::shared_ptr<const RecordSource> source, const QStringList &columns,
                                               const QString &name, const Job &job);

} // namespace ingot
