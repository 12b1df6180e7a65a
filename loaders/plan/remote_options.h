#pragma once

#include "loaders/plan/options.h"

namespace ingot {

/// The entries of planOptions() for sources that are not on this disk.
std::vector<OptionInfo> remoteOptions();

} // namespace ingot
