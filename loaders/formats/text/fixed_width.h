#pragma once

#include <string_view>
#include <vector>

namespace ingot {

enum class Evidence {
    Clear, ///< The text might be something else, so it must show padding.
    Any,   ///< The user says that it is fixed-width.
};

/// The characters at which the second and later columns start; none if the lines do not align.
std::vector<int> guessBreaks(std::string_view text, Evidence evidence);

} // namespace ingot
