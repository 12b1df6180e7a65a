#include "loaders/formats/workbooks/cell_format.h"

#include "loaders/formats/utf8.h"
#include "loaders/schema/date_time.h"
#include "loaders/schema/epoch_text.h"

#include <charconv>
#include <cmath>

namespace ingot {
namespace {

std::string_view builtInCode(int id)
{
    // 27 to 36 and 50 to 58 are the dates of East Asian editions.
    if ((id >= 14 && id <= 17) || (id >= 27 && id <= 31) || (id >= 34 && id <= 36) || (id >= 50 && id <= 58))
        return "ymd";
    if ((id >= 18 && id <= 21) || id == 32 || id == 33 || id == 45 || id == 47)
        return "h:s";
    return id == 22 ? "ymd h" : id == 46 ? "[h]" : "";
}

/// The first section in lower case, without literal text, colours and conditions; elapsed time is `[`.
std::string placeholdersOf(std::string_view code)
{
    std::string found;
    for (size_t index = 0; index < code.size() && code[index] != ';'; ++index) {
        const char character = code[index];
        if (character == '\\' || character == '_' || character == '*') {
            ++index;
        } else if (character == '"' || character == '[') {
            const size_t end = std::min(code.find(character == '"' ? '"' : ']', index + 1), code.size());
            if (character == '[' &&
                code.substr(index + 1, end - index - 1).find_first_not_of("hHmMsS") == std::string_view::npos)
                found += '[';
            index = end;
        } else {
            found += isAsciiLetter(character) ? static_cast<char>(character | 0x20) : character;
        }
    }
    return found;
}

std::string filledPattern(std::string pattern, std::string digits)
{
    for (auto place = pattern.rbegin(); place != pattern.rend() && !digits.empty(); ++place) {
        if (*place == '0') {
            *place = digits.back();
            digits.pop_back();
        }
    }
    return digits + pattern;
}

} // namespace

CellFormat::CellFormat(int id, std::string_view code)
{
    const std::string placeholders = placeholdersOf(code.empty() ? builtInCode(id) : code);
    const auto has = [&](std::string_view letters) { return placeholders.find_first_of(letters) != std::string::npos; };
    if (has("[")) {
        m_meaning = Meaning::Duration;
    } else if (has("yd") || (has("m") && !has("hs"))) {
        m_meaning = has("hs") ? Meaning::DateAndTime : Meaning::Date;
    } else if (has("hs")) {
        m_meaning = Meaning::Time;
    } else if (code.starts_with('0') && std::ranges::count(code, '0') > 1 &&
               code.find_first_not_of("0-\\ \"") == std::string_view::npos) {
        m_meaning = Meaning::Code;
        std::ranges::remove_copy_if(code, std::back_inserter(m_pattern),
                                    [](char character) { return character == '\\' || character == '"'; });
    }
}

Field CellFormat::render(double number, bool uses1904, std::string &text) const
{
    constexpr double lastDay = 2'958'465;
    if (m_meaning == Meaning::Code && number >= 0 && number < 1e15 && number == std::floor(number))
        return {text = filledPattern(m_pattern, shortestText(number)), Field::Kind::Quoted};
    if (m_meaning == Meaning::Number || m_meaning == Meaning::Code || !(std::abs(number) < lastDay + 1) ||
        (number < 0 && m_meaning != Meaning::Duration))
        return {text = shortestText(number), Field::Kind::Number};

    // Excel keeps times to the millisecond, and what lies beyond is the rounding of a double.
    const qint64 microseconds = std::llround(number * 86'400'000) * 1000;
    const qint64 day = microseconds / microsecondsPerDay;
    const qint64 ofDay = microseconds % microsecondsPerDay;
    if (m_meaning == Meaning::Duration || (day == 0 && (m_meaning == Meaning::Time || !uses1904)))
        return {text = clockText(microseconds)};
    // Excel counts a 29 February 1900, which never was.
    const qint64 since2000 = uses1904 ? day - 35'064 : day - (day > 60 ? 36'526 : 36'525);
    text = !uses1904 && day == 60 ? "1900-02-29" : dateText(static_cast<int32_t>(since2000));
    if (ofDay != 0 || m_meaning != Meaning::Date)
        text += ' ' + clockText(ofDay);
    return {text};
}

std::string shortestText(double number)
{
    std::array<char, 64> digits{};
    const bool isOrdinary = number == 0 || (std::abs(number) >= 1e-9 && std::abs(number) < 1e17);
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number,
                                         isOrdinary ? std::chars_format::fixed : std::chars_format::scientific)
                               .ptr};
}

} // namespace ingot
