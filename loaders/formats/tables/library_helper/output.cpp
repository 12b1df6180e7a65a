#include "loaders/formats/tables/library_helper/output.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace ingot::library_helper {
namespace {

constexpr size_t sizeBytes = 4;
constexpr size_t mostTables = 10'000;
constexpr size_t headBytes = 1 + sizeBytes;
constexpr size_t mostDigits = 32;

// These write at most that many letters, and return where they end.
template<typename Number>
char *putShortest(char *start, Number number)
{
    return std::to_chars(start, start + mostDigits, number).ptr;
}

/// Whole numbers and amounts are written without an exponent, and several times faster than other numbers.
char *putDouble(char *start, double number)
{
    constexpr int64_t scale = 10'000;
    const double size = std::abs(number);
    if (size >= 1 && size < 0x1p53 && static_cast<double>(static_cast<int64_t>(size)) == size)
        return putShortest(start, static_cast<int64_t>(number));
    // No two decimals of up to 15 digits are the same double.
    const int64_t units = size < 1e9 ? std::llrint(size * scale) : 0;
    if (units == 0 || static_cast<double>(units) / scale != size)
        return putShortest(start, number);
    *start = '-';
    char *point = putShortest(start + (number < 0 ? 1 : 0), static_cast<uint32_t>(units / scale));
    const auto fraction = static_cast<uint32_t>(units % scale);
    const std::array<uint32_t, 4> digits{fraction / 1000, fraction / 100 % 10, fraction / 10 % 10, fraction % 10};
    *point = '.';
    size_t needed = 0;
    for (size_t place = 1; place <= digits.size(); ++place) {
        point[place] = static_cast<char>('0' + digits[place - 1]);
        needed = digits[place - 1] != 0 ? place : needed;
    }
    return point + 1 + needed;
}

} // namespace

Output::Output()
{
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    m_frame.extend(sizeBytes);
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

template<typename Put>
void Output::numberBy(const Put &put)
{
    char *place = m_frame.extend(headBytes + mostDigits);
    const auto size = static_cast<size_t>(put(place + headBytes) - (place + headBytes));
    *place = static_cast<char>(Tag::Number);
    putSize(place + 1, size);
    m_frame.truncate(m_frame.size() - mostDigits + size);
}

void Output::integer(int64_t number)
{
    numberBy([&](char *start) { return putShortest(start, number); });
}

void Output::real(double number)
{
    numberBy([&](char *start) { return putDouble(start, number); });
}

void Output::real(float number)
{
    numberBy([&](char *start) { return putShortest(start, number); });
}

void Output::endRow()
{
    // Two frames fit into a pipe, so that one is written while the other is read.
    if (m_frame.size() > 30'000)
        send();
}

void Output::finish()
{
    if (m_frame.size() > sizeBytes)
        send();
    send();
}

void Output::send()
{
    putSize(m_frame.data(), m_frame.size() - sizeBytes);
    if (std::fwrite(m_frame.data(), 1, m_frame.size(), stdout) != m_frame.size())
        throw std::runtime_error("the output was closed");
    m_frame.truncate(sizeBytes);
}

std::string numberText(double number)
{
    std::array<char, mostDigits> digits{};
    return {digits.data(), putDouble(digits.data(), number)};
}

} // namespace ingot::library_helper
