#pragma once

#include <string>
#include <string_view>

namespace ingot {

/// Appends a block of a page with all that libxml2 would drop or change put out of its sight: control characters,
/// bytes that are no UTF-8, and references, of which it loses the halves of emoji. Returns whether it was all UTF-8.
bool appendShielded(std::string &shielded, std::string_view block);

/// Gives the character of a name such as `euro`, or 0.
using EntityLookup = char32_t (*)(const char *name);

/// Appends shielded text as a browser reads it: with its references resolved, and without marks such as `<![endif]>`.
void appendResolved(std::string &text, std::string_view shielded, EntityLookup entityNamed);

} // namespace ingot
