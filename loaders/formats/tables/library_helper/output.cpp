#include "loaders/formats/tables/library_helper/output.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace ingot::library_helper {
namespace {

constexpr size_t sizeBytes = 4;
constexpr size_t mostTables = 10'000;

using Digits = std::array<char, 40>;

template<typename Number>
std::string_view shortestText(Digits &digits, Number number)
{
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

/// Whole numbers and amounts are written without an exponent, and several times faster than other numbers.
std::string_view doubleText(Digits &digits, double number)
{
    constexpr int64_t scale = 10'000;
    const double size = std::abs(number);
    if (size >= 1 && size < 0x1p53 && static_cast<double>(static_cast<int64_t>(size)) == size)
        return shortestText(digits, static_cast<int64_t>(number));
    // No two decimals of up to 15 digits are the same double.
    const int64_t units = size < 1e11 ? std::llrint(size * scale) : 0;
    if (units == 0 || static_cast<double>(units) / scale != size)
        return shortestText(digits, number);
    digits[0] = '-';
    char *point = std::to_chars(digits.data() + (number < 0 ? 1 : 0), digits.end(), units / scale).ptr;
    char *end = std::to_chars(point, digits.end(), scale + units % scale).ptr;
    *point = '.';
    while (end[-1] == '0')
        --end;
    return {digits.data(), end};
}

} // namespace

Output::Output()
{
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    room(sizeBytes);
    send();
}

void Output::remark(Topic topic, const Words &words)
{
    std::string text(1, static_cast<char>(topic));
    for (const std::string &word : words) {
        text.append(sizeBytes, '\0');
        putSize(&text[text.size() - sizeBytes], word.size());
        text += word;
    }
    value(Tag::Remark, text);
}

void Output::column(const std::string &name, const std::string &type, const std::string &label)
{
    remark(Topic::Column, {name, type, label});
}

void Output::retype(size_t column, const std::string &type)
{
    remark(Topic::Type, {std::to_string(column), type});
}

void Output::table(const std::string &name, int64_t rows)
{
    if (++m_tables > mostTables)
        throw Refusal(Topic::TooManyTables, {std::to_string(mostTables)});
    remark(Topic::Table, {name, std::to_string(rows)});
    send();
}

void Output::integer(int64_t number)
{
    Digits digits;
    value(Tag::Number, shortestText(digits, number));
}

void Output::real(double number)
{
    Digits digits;
    value(Tag::Number, doubleText(digits, number));
}

void Output::real(float number)
{
    Digits digits;
    value(Tag::Number, shortestText(digits, number));
}

void Output::endRow()
{
    // Two frames fit into a pipe, so that one is written while the other is read.
    if (m_used > 30'000)
        send();
}

void Output::finish()
{
    if (m_used > sizeBytes)
        send();
    send();
}

void Output::send()
{
    putSize(m_frame.data(), m_used - sizeBytes);
    if (std::fwrite(m_frame.data(), 1, m_used, stdout) != m_used)
        throw std::runtime_error("the output was closed");
    m_used = sizeBytes;
}

std::string numberText(double number)
{
    Digits digits;
    return std::string(doubleText(digits, number));
}

} // namespace ingot::library_helper
