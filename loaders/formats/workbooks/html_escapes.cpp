#include "loaders/formats/workbooks/html_escapes.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/text_encoding.h"
#include "loaders/formats/workbooks/cell_format.h"

namespace ingot {
namespace {

/// It is followed by a byte's two halves, each as a letter from `a`.
constexpr char shieldMark = '\x7F';

constexpr std::array<bool, 256> passesAsItIs = [] {
    std::array<bool, 256> passes{};
    for (size_t byte = 0; byte < shieldMark; ++byte)
        passes.at(byte) = byte >= ' ' ? byte != '&' : byte == '\t' || byte == '\n' || byte == '\r';
    return passes;
}();

std::string unshielded(std::string_view shielded)
{
    std::string bytes;
    for (size_t place = 0; place < shielded.size(); ++place) {
        const bool isShielded = shielded[place] == shieldMark && place + 2 < shielded.size();
        bytes += isShielded ? static_cast<char>((shielded[place + 1] - 'a') * 16 + shielded[place + 2] - 'a')
                            : shielded[place];
        place += isShielded ? 2 : 0;
    }
    return bytes;
}

/// Browsers read the numbers from 128 to 159 as the letters that Windows has there.
char32_t withWindowsLetters(char32_t code)
{
    static const QString letters = [] {
        std::string bytes;
        for (int byte = 0x80; byte < 0xA0; ++byte)
            bytes += static_cast<char>(byte);
        return toQString(decodedBytes(memoryBytes(bytes), QStringLiteral("windows-1252"))(0)->take(200));
    }();
    return code >= 0x80 && code < 0xA0 ? letters.at(code - 0x80).unicode() : code;
}

/// The character of the reference that the text starts with, which is then taken off it. Or else 0.
char32_t takeReference(std::string_view &text, EntityLookup entityNamed)
{
    quint32 code = 0;
    size_t size = 0;
    if (text.starts_with("&#")) {
        const bool isHex = text.starts_with("&#x") || text.starts_with("&#X");
        const char *digits = text.data() + (isHex ? 3 : 2);
        size = static_cast<size_t>(std::from_chars(digits, text.data() + text.size(), code, isHex ? 16 : 10).ptr -
                                   text.data());
        code = code > QChar::LastValidCodePoint ? 0 : withWindowsLetters(code);
    } else if (text.starts_with("&nbsp")) {
        code = 0xA0;
        size = 5;
    } else if (text.starts_with('&')) {
        const std::string_view start = text.substr(1, 32);
        const std::string name(start.begin(), std::ranges::find_if_not(start, [](char letter) {
                                   return isAsciiLetter(letter) || isDigit(letter);
                               }));
        size = name.size() + 1;
        code = entityNamed(name.c_str());
        // Without its semicolon, `&copy` may as well be part of an address.
        code = text.substr(size).starts_with(';') || code < 0x80 ? code : 0;
    }
    if (code != 0)
        text.remove_prefix(size + (text.substr(size).starts_with(';') ? 1 : 0));
    return code;
}

} // namespace

bool appendShielded(std::string &shielded, std::string_view block)
{
    const bool isValid = isValidUtf8(block);
    size_t start = 0;
    for (size_t place = 0; place < block.size(); ++place) {
        const auto byte = static_cast<unsigned char>(block[place]);
        if (passesAsItIs[byte])
            continue;
        const std::string_view character = block.substr(place, static_cast<size_t>(std::countl_one(byte)));
        if (character.size() > 1 && (isValid || isValidUtf8(character)) && character != "\uFFFE" &&
            character != "\uFFFF") {
            place += character.size() - 1;
            continue;
        }
        shielded.append(block.substr(start, place - start))
            .append({shieldMark, static_cast<char>('a' + byte / 16), static_cast<char>('a' + byte % 16)});
        start = place + 1;
    }
    shielded += block.substr(start);
    return isValid;
}

void appendResolved(std::string &text, std::string_view shielded, EntityLookup entityNamed)
{
    if (std::ranges::none_of(shielded, [](char byte) { return byte == shieldMark || byte == '<'; })) {
        text += shielded;
        return;
    }
    const std::string bytes = unshielded(shielded);
    for (std::string_view rest = bytes; !rest.empty();) {
        std::u16string units;
        while (const char32_t code = takeReference(rest, entityNamed))
            std::ranges::copy(QChar::fromUcs4(code), std::back_inserter(units));
        if (!units.empty()) {
            text += cellText(units);
        } else if (rest.starts_with("<![CDATA[")) {
            const size_t end = std::min(rest.find("]]>"), rest.size());
            text += rest.substr(9, end - 9);
            rest.remove_prefix(std::min(end + 3, rest.size()));
        } else if (const size_t end = rest.starts_with("<![") ? rest.substr(0, 200).find("]>") : std::string::npos;
                   end != std::string::npos) {
            rest.remove_prefix(end + 2);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
}

} // namespace ingot
