#pragma once

#include <QString>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace ingot {

constexpr std::string_view utf8ByteOrderMark = "\xEF\xBB\xBF";

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline bool isValidUtf8(std::string_view text)
{
    return QByteArrayView(text.data(), static_cast<qsizetype>(text.size())).isValidUtf8();
}

/// Whether PostgreSQL can keep this as text: valid UTF-8 without NUL.
inline bool isStorable(std::string_view text)
{
    // Most values are short and plain, and then this is quicker than a call.
    const auto isPlain = [](char byte) { return static_cast<signed char>(byte) > 0; };
    return (text.size() <= 16 && std::ranges::all_of(text, isPlain)) ||
           (text.find('\0') == std::string_view::npos && isValidUtf8(text));
}

inline bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr bool isAsciiLetter(char character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

constexpr bool startsCharacter(char byte)
{
    return (byte & 0xC0) != 0x80;
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t'))
        text.remove_prefix(1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t'))
        text.remove_suffix(1);
    return text;
}

/// `lowerCase` must be lower-case ASCII.
constexpr bool equalsIgnoringCase(std::string_view text, std::string_view lowerCase)
{
    return std::ranges::equal(text, lowerCase, [](char given, char wanted) {
        return (isAsciiLetter(given) ? given | 0x20 : given) == wanted;
    });
}

/// At most that many bytes of the text's start, without half a character at the end.
constexpr std::string_view startOf(std::string_view text, size_t bytes)
{
    while (bytes > 0 && bytes < text.size() && !startsCharacter(text[bytes]))
        --bytes;
    return text.substr(0, bytes);
}

/// Absent unless all of the text is one.
template<typename Number>
std::optional<Number> plainNumber(std::string_view text)
{
    Number number{};
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    return problem == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

size_t characterCount(std::string_view text);

/// The text, with each byte that PostgreSQL cannot store written as `\xNN`.
std::string storableText(std::string_view text);

/// The bytes in the form in which PostgreSQL writes a `bytea`.
std::string hexText(std::string_view bytes);

/// Appends the text as a JSON string, through storableText().
void appendJsonString(std::string &json, std::string_view text);

} // namespace ingot
