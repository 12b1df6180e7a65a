#pragma once

#include "loaders/plan/read_options.h"

namespace ingot {

/// Adds to a dialect what the text shows its writer to do to values: a dump's escapes, `="…"` and NUL padding.
Dialect withValueWrapping(Dialect dialect, std::string_view text, const ReadOptions &options);

} // namespace ingot
