#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

namespace ingot::parquet_helper {

/// The shortest text that reads back as the number.
template<typename Number>
void appendShortest(std::string &text, Number number)
{
    std::array<char, 40> digits{};
    text.append(digits.data(),
                static_cast<size_t>(std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data()));
}

/// The same text. Most doubles were once written with few decimals, and those are found without the general search.
inline void appendShortest(std::string &text, double number)
{
    constexpr uint64_t unit = 1'000'000;
    const double size = std::abs(number);
    // No two numbers of up to 15 digits are the same double, so one that reads back is the shortest.
    const auto units = static_cast<uint64_t>(size >= 0.001 && size < 1e9 ? std::rint(size * unit) : 0);
    // A round number may be shorter with an exponent.
    if (static_cast<double>(units) / unit != size || units % (unit * 100'000) == 0)
        return appendShortest<double>(text, number);
    // The digits are written from the point outwards.
    std::array<char, 24> digits{};
    char *start = digits.data() + 12;
    char *end = start;
    if (const auto fraction = static_cast<uint32_t>(units % unit); fraction != 0) {
        end = std::to_chars(start, digits.end(), uint32_t{unit} + fraction).ptr;
        *start = '.';
        while (end[-1] == '0')
            --end;
    }
    for (auto whole = static_cast<uint32_t>(units / unit); whole > 0 || start == digits.data() + 12; whole /= 10)
        *--start = static_cast<char>('0' + whole % 10);
    if (number < 0)
        *--start = '-';
    text.append(start, static_cast<size_t>(end - start));
}

} // namespace ingot::parquet_helper
