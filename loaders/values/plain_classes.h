#pragma once

#include "loaders/base/utf8.h"

#include <algorithm>
#include <array>

// Quick tests for the commonest values. All that pass one of them get the same class from classify().
namespace ingot {

/// Text that starts with a letter. A marker or a truth value is shorter, or starts with T, F or N; an amount ends
/// otherwise, and so does a date unless it has a time of day.
inline bool isPlainlyWords(std::string_view text)
{
    if (text.empty() || !isAsciiLetter(text.front()))
        return false;
    const char first = static_cast<char>(text.front() | 0x20);
    const char last = text.back();
    // These vary from value to value, so one branch for all is cheaper than one for each.
    const int doubts = int{text.size() <= 5} * (int{first == 't'} + int{first == 'f'} + int{first == 'n'}) +
                       int{isDigit(last)} + int{last == '-'} + int{last == ')'} + int{last == ' '} + int{last == '\t'};
    return doubts == 0 && text.find(':') == std::string_view::npos;
}

/// A day such as `2026-03-01`, from the year 1000 on, but not the 29th of February.
inline bool isPlainlyIsoDay(std::string_view text)
{
    if (text.size() != 10 || text[4] != '-' || text[7] != '-' || text[0] == '0')
        return false;
    const auto digit = [&](size_t place) { return static_cast<unsigned char>(text[place] - '0'); };
    if (std::max({digit(0), digit(1), digit(2), digit(3), digit(5), digit(6), digit(8), digit(9)}) > 9)
        return false;
    static constexpr std::array<unsigned, 12> lengths{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const unsigned month = digit(5) * 10U + digit(6) - 1;
    return month < lengths.size() && digit(8) * 10U + digit(9) - 1 < lengths[month];
}

/// Such a day with a time to the second, as in `2026-03-01 10:30:00`.
inline bool isPlainlyIsoMoment(std::string_view text)
{
    if (text.size() != 19 || (text[10] != ' ' && text[10] != 'T') || text[13] != ':' || text[16] != ':')
        return false;
    const auto isBelow = [&](size_t place, int limit) {
        return isDigit(text[place]) && isDigit(text[place + 1]) &&
               (text[place] - '0') * 10 + text[place + 1] - '0' < limit;
    };
    return isPlainlyIsoDay(text.substr(0, 10)) && isBelow(11, 24) && isBelow(14, 60) && isBelow(17, 60);
}

} // namespace ingot
