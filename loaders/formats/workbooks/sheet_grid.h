#pragma once

#include "loaders/formats/layout/report.h"
#include "loaders/sources/content.h"

namespace ingot {

/// Completes a report that has only its name and options. Without a sheet's name, it is of the first that holds a
/// value. A quick look stops soon after `maxRecords` rows. Throws Failure.
Report::Pointer readSheet(Report report, const Content &content, const QString &sheet, const Job &job,
                          qint64 maxRecords);

} // namespace ingot
