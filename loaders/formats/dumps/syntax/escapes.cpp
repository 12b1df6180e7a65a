#include "loaders/formats/dumps/syntax/escapes.h"

#include "loaders/base/utf8.h"

namespace ingot::dumps {
namespace {

int digitValue(char digit)
{
    return isDigit(digit) ? digit - '0' : isAsciiLetter(digit) ? (digit | 0x20) - 'a' + 10 : 99;
}

/// Reads up to `most` digits, and returns how many.
size_t readDigits(std::string_view text, size_t most, int base, quint32 &number)
{
    size_t count = 0;
    for (number = 0; count < std::min(most, text.size()) && digitValue(text[count]) < base; ++count)
        number = number * static_cast<quint32>(base) + static_cast<quint32>(digitValue(text[count]));
    return count;
}

/// `text` follows a backslash. Returns 0 if it is malformed.
size_t readCodePoint(std::string_view text, quint32 &codePoint)
{
    const size_t prefix = text.find_first_of("uU+") == 0 ? 1 : 0;
    const size_t digits = text.starts_with('U') ? 8 : text.starts_with('+') ? 6 : 4;
    return readDigits(text.substr(prefix), digits, 16, codePoint) == digits ? prefix + digits : 0;
}

size_t appendNamedCharacter(std::string &out, std::string_view text)
{
    constexpr size_t longest = 9;
    quint32 codePoint = 0;
    size_t size = readCodePoint(text.substr(0, longest), codePoint);
    if (quint32 low = 0; size > 0 && QChar::isHighSurrogate(codePoint) && text.substr(size).starts_with('\\')) {
        size += 1 + readCodePoint(text.substr(size + 1, longest), low);
        if (QChar::isLowSurrogate(low))
            codePoint = QChar::surrogateToUcs4(static_cast<char16_t>(codePoint), static_cast<char16_t>(low));
    }
    return size > 0 && appendCodePoint(out, codePoint) ? size : 0;
}

} // namespace

size_t appendEscaped(std::string &out, std::string_view text, Escapes escapes)
{
    if (text.empty()) {
        out += '\\';
        return 0;
    }
    const char first = text.front();
    const bool isMySql = escapes == Escapes::MySql;
    const std::string_view letters = isMySql ? "bnrtZ0" : escapes == Escapes::Copy ? "bnrtfv" : "bnrtf";
    if (const size_t found = letters.find(first); found != std::string_view::npos) {
        out += (isMySql ? "\b\n\r\t\x1A\0" : "\b\n\r\t\f\v")[found];
        return 1;
    }
    if (isMySql) {
        // These two keep their backslash, for the sake of LIKE.
        out.append(first == '%' || first == '_' ? "\\" : "") += first;
        return 1;
    }
    if (const size_t size = escapes == Escapes::Postgres && (first | 0x20) == 'u' ? appendNamedCharacter(out, text) : 0)
        return size;
    quint32 byte = 0;
    const size_t digits = first == 'x' ? readDigits(text.substr(1), 2, 16, byte) : readDigits(text, 3, 8, byte);
    out += digits == 0 ? first : static_cast<char>(byte);
    return digits == 0 || first == 'x' ? digits + 1 : digits;
}

void appendUnescaped(std::string &out, std::string_view text, Escapes escapes)
{
    for (size_t slash = text.find('\\'); slash != std::string_view::npos; slash = text.find('\\')) {
        out += text.substr(0, slash);
        text.remove_prefix(slash + 1);
        text.remove_prefix(appendEscaped(out, text, escapes));
    }
    out += text;
}

std::optional<std::string> withCodePoints(std::string_view text)
{
    std::string out;
    for (size_t slash = text.find('\\'); slash != std::string_view::npos; slash = text.find('\\')) {
        const bool isDoubled = text.substr(slash + 1).starts_with('\\');
        out += text.substr(0, slash + (isDoubled ? 1 : 0));
        const size_t size = isDoubled ? 1 : appendNamedCharacter(out, text.substr(slash + 1));
        if (size == 0)
            return std::nullopt;
        text.remove_prefix(slash + 1 + size);
    }
    return out.append(text);
}

bool appendCodePoint(std::string &out, quint32 codePoint)
{
    if (codePoint > QChar::LastValidCodePoint || QChar::isSurrogate(codePoint))
        return false;
    out += QStringView(QChar::fromUcs4(codePoint)).toUtf8().toStdString();
    return true;
}

std::optional<std::string> bytesOfHex(std::string_view digits)
{
    std::string bytes((digits.size() + 1) / 2, '\0');
    for (size_t place = digits.size() % 2; const char digit : digits) {
        const int value = digitValue(digit);
        if (value >= 16)
            return std::nullopt;
        char &byte = bytes[place++ / 2];
        byte = static_cast<char>(byte << 4 | value);
    }
    return bytes;
}

std::string lowerCased(std::string_view text)
{
    std::string lower(text);
    for (char &byte : lower)
        byte = isAsciiLetter(byte) ? static_cast<char>(byte | 0x20) : byte;
    return lower;
}

} // namespace ingot::dumps
