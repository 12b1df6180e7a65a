#pragma once

#include "loaders/formats/layout/report.h"
#include "loaders/sources/byte_stream.h"

namespace ingot {

/// Completes a report that has only its name and options, from delimited, ruled or fixed-width text. Throws Failure.
Report::Pointer readText(Report report, const ByteSource &bytes, const Job &job);

} // namespace ingot
