#pragma once

#include <unicode/ucnv.h>

#include <algorithm>
#include <string>

namespace ingot::library_helper {

inline bool isPlainAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// Turns text into UTF-8 through ICU, as Ingot does for text files. The libraries' own conversions drop or replace
/// what they cannot explain. Here that becomes a sequence that is not storable, so that its record is rescued.
class TextDecoder
{
public:
    /// Throws for an unknown encoding.
    explicit TextDecoder(const std::string &encoding);

    /// The result holds until the next call, and no longer than `bytes`.
    std::string_view operator()(std::string_view bytes);

private:
    icu::LocalUConverterPointer m_converter;
    bool m_keepsAll = true;
    bool m_keepsAscii = true;
    std::u16string m_units;
    std::string m_text;
};

} // namespace ingot::library_helper
