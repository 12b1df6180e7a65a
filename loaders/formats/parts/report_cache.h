#pragma once

#include "loaders/formats/layout/report.h"
#include "loaders/sources/file_stamp.h"

namespace ingot {

// Finding a file's parts does much of the work of opening them, which these save from being done again for each.
// Any thread may call them.

/// `stamp` is from before the file was read.
void rememberReport(const SourceFile &file, const FileStamp &stamp, const Report::Pointer &report);
/// Null unless one is remembered for the file as it is now, and for the same options. Throws Failure.
Report::Pointer recalledReport(const SourceFile &file, const ReadOptions &options);

} // namespace ingot
