#pragma once

#include <QtGlobal>

#include <optional>
#include <string>

namespace ingot::dumps {

enum class Escapes : quint8 {
    MySql,
    Postgres, ///< Of `E'…'`.
    Copy,
    Bytea,
};

/// Appends what the escape at the start of `text`, after its backslash, stands for. Returns how many bytes it has.
size_t appendEscaped(std::string &out, std::string_view text, Escapes escapes);
void appendUnescaped(std::string &out, std::string_view text, Escapes escapes);

/// Reads `\XXXX`, `\+XXXXXX`, `\uXXXX` and `\UXXXXXXXX`, as `unistr()` does. Absent if one is malformed.
std::optional<std::string> withCodePoints(std::string_view text);
/// Returns false if it is no character.
bool appendCodePoint(std::string &out, quint32 codePoint);

/// An odd number of digits has a zero put in front. Absent if any is no digit.
std::optional<std::string> bytesOfHex(std::string_view digits);

std::string lowerCased(std::string_view text);

} // namespace ingot::dumps
