#pragma once

#include "loaders/scan/scan.h"

namespace ingot {

/// What is odd about a source's layout and records: the guesses made, and the flawed records.
Messages recordFindings(const Scan &scan);

/// Completes "The record …".
QString describeFlaw(Flaw flaw);

/// Says where a record with too many or too few fields most likely went wrong; empty if nothing stands out.
QString explainShift(const Scan &scan, const std::vector<std::string> &fields);

} // namespace ingot
