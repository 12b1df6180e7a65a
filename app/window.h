#pragma once

#include "app/arguments.h"

namespace ingot::app {

/// Opens the window on the operands, and returns when it closes.
int runWindow(const Arguments &arguments, char *programName);

} // namespace ingot::app
