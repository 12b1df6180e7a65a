#pragma once

#include <string_view>
#include <vector>

namespace ingot {

/// A text, cut at its blank lines, so that what stands around a table need have no say in its dialect.
struct Paragraphs {
    explicit Paragraphs(std::string_view text);

    std::vector<std::string_view> all; ///< Each is whole lines.
    size_t core = 0;                   ///< The one that holds the most data.
};

size_t lineCountOf(std::string_view lines);

} // namespace ingot
