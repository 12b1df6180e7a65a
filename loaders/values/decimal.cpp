#include "loaders/values/decimal.h"

#include "loaders/values/currency.h"

#include <QByteArray>

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace ingot {
namespace {

using namespace std::string_view_literals;

// Well inside what `numeric` can hold, and beyond any measured value.
constexpr size_t maxNumberBytes = 10'000;
constexpr int maxExponent = 5'000;

constexpr std::array spaces{" "sv, "\u00A0"sv, "\u202F"sv, "\u2009"sv};
constexpr std::array groupSeparators{"."sv, ","sv, spaces[0], spaces[1], spaces[2], spaces[3], "'"sv, "\u2019"sv};

bool takePrefix(std::string_view &text, std::string_view prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

bool takeSuffix(std::string_view &text, std::string_view suffix)
{
    if (!text.ends_with(suffix))
        return false;
    text.remove_suffix(suffix.size());
    return true;
}

bool takeMinus(std::string_view &text)
{
    return takePrefix(text, "-") || takePrefix(text, "\u2212");
}

int takeDigits(std::string_view &text, Decimal &number)
{
    int count = 0;
    for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1), ++count)
        number.mantissa = number.mantissa * 10 + static_cast<uint64_t>(text.front() - '0');
    number.digitCount += count;
    return count;
}

std::string_view groupSeparatorAt(std::string_view text, char decimalMark)
{
    for (const std::string_view separator : groupSeparators) {
        if (text.starts_with(separator) && separator.front() != decimalMark)
            return separator;
    }
    return {};
}

/// Groups of three, or the Indian way: pairs, then three.
bool takeGroups(std::string_view &text, std::string_view separator, Decimal &number)
{
    const int leading = number.digitCount;
    bool pairs = false;
    int triples = 0;
    while (takePrefix(text, separator)) {
        const int size = takeDigits(text, number);
        if (size == 2 && triples == 0 && leading <= 2 && separator == ",")
            pairs = true;
        else if (size == 3)
            ++triples;
        else
            return false;
    }
    return leading >= 1 && leading <= 3 && (pairs ? triples == 1 : triples >= 1);
}

bool takeExponent(std::string_view &text, Decimal &number)
{
    const bool negative = takePrefix(text, "-");
    number.hasBareExponent = !negative && !takePrefix(text, "+") && number.fractionDigits == 0;
    Decimal exponent;
    const int size = takeDigits(text, exponent);
    if (size == 0 || size > 4 || exponent.mantissa > maxExponent)
        return false;
    number.hasExponent = true;
    number.exponent = static_cast<int>(exponent.mantissa) * (negative ? -1 : 1);
    return true;
}

std::string_view withoutSpaces(std::string_view text)
{
    for (const std::string_view space : spaces) {
        while (takePrefix(text, space) || takeSuffix(text, space)) {
        }
    }
    return text;
}

bool takeBrackets(std::string_view &text)
{
    if (!text.starts_with('(') || !text.ends_with(')'))
        return false;
    text = withoutSpaces(text.substr(1, text.size() - 2));
    return true;
}

/// Takes any of the ways in which an amount is marked as negative.
bool takeNegation(std::string_view &text)
{
    const bool negative = takeBrackets(text) || takeMinus(text) || takeSuffix(text, "-");
    text = withoutSpaces(text);
    return negative;
}

/// The digits that carry value, and the power of ten of the last of them.
struct Significand {
    std::string digits;
    int exponent = 0;

    int wholeDigits() const { return static_cast<int>(digits.size()) + exponent; }
};

Significand significandOf(const Decimal &number)
{
    std::string digits = number.digitString();
    digits.erase(0, digits.find_first_not_of('0'));
    const size_t size = digits.find_last_not_of('0') + 1;
    const int exponent = size == 0 ? 0 : static_cast<int>(digits.size() - size) - number.scale();
    digits.resize(size);
    return {digits, exponent};
}

/// The float whose own shortest text has just those digits, as where a program printed it.
template<typename Float>
std::optional<Float> floatPrintedAs(uint64_t mantissa, int exponent)
{
    std::array<char, 40> text{};
    char *const letter = std::to_chars(text.begin(), text.begin() + 20, mantissa).ptr;
    *letter = 'e';
    Float value = 0;
    if (std::from_chars(text.begin(), std::to_chars(letter + 1, text.end(), exponent).ptr, value).ec != std::errc() ||
        !std::isnormal(value))
        return std::nullopt;
    std::array<char, 40> back{};
    std::to_chars(back.begin(), back.end(), value, std::chars_format::scientific);
    // The point stands behind the first digit.
    const bool isSame = back[0] == text[0] && std::equal(text.begin() + 1, letter + 1, back.begin() + 2);
    return isSame ? std::optional(value) : std::nullopt;
}

} // namespace

std::string Decimal::digitString() const
{
    std::string result;
    std::ranges::copy_if(digits, std::back_inserter(result), isDigit);
    return result;
}

std::string Decimal::toString() const
{
    const auto decimals = static_cast<size_t>(std::max(scale(), 0));
    std::string text = digitString() + std::string(static_cast<size_t>(std::max(-scale(), 0)), '0');
    text.erase(0, text.find_first_not_of('0'));
    const bool zero = text.empty();
    if (text.size() <= decimals)
        text.insert(0, decimals + 1 - text.size(), '0');
    if (decimals > 0)
        text.insert(text.size() - decimals, 1, '.');
    return negative && !zero ? '-' + text : text;
}

std::optional<int64_t> Decimal::longToInteger() const
{
    const Significand significand = significandOf(*this);
    if (significand.exponent < 0 || significand.wholeDigits() > maxExactDigits + 1)
        return std::nullopt;
    const std::string text =
        (negative ? "-0" : "0") + significand.digits + std::string(static_cast<size_t>(significand.exponent), '0');
    return plainNumber<int64_t>(text);
}

long double Decimal::approximately() const
{
    static constexpr std::array powers{1e0L,  1e1L,  1e2L,  1e3L,  1e4L,  1e5L,  1e6L,  1e7L,  1e8L, 1e9L,
                                       1e10L, 1e11L, 1e12L, 1e13L, 1e14L, 1e15L, 1e16L, 1e17L, 1e18L};
    if (digitCount > maxExactDigits || scale() < 0 || scale() >= std::ssize(powers))
        return std::clamp(QByteArray::fromStdString(toString()).toDouble(), -1e300, 1e300);
    return (negative ? -1 : 1) * static_cast<long double>(mantissa) / powers[static_cast<size_t>(scale())];
}

bool Decimal::fitsNumeric(int precision, int allowedScale) const
{
    if (scale() <= allowedScale && digitCount - scale() <= precision - allowedScale)
        return true;
    const Significand significand = significandOf(*this);
    return significand.digits.empty() ||
           (-significand.exponent <= allowedScale && significand.wholeDigits() <= precision - allowedScale);
}

template<typename Float>
std::optional<Float> Decimal::toFloat() const
{
    // Both operands are exact here, so the one division rounds correctly.
    constexpr std::array<Float, 11> powers{1, 1e1F, 1e2F, 1e3F, 1e4F, 1e5F, 1e6F, 1e7F, 1e8F, 1e9F, 1e10F};
    const Float sign = negative ? -1 : 1;
    if (digitCount <= std::numeric_limits<Float>::digits10 && scale() >= 0 && scale() < std::ssize(powers))
        return sign * static_cast<Float>(mantissa) / powers.at(static_cast<size_t>(scale()));
    if (const auto printed = digitCount <= maxExactDigits ? floatPrintedAs<Float>(mantissa, -scale()) : std::nullopt)
        return sign * *printed;

    const Significand significand = significandOf(*this);
    if (significand.digits.empty())
        return sign * 0;
    const std::string text = significand.digits + 'e' + std::to_string(significand.exponent);
    Float value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc() || !std::isnormal(value))
        return std::nullopt;
    std::string back(significand.digits.size() + 16, '\0');
    std::to_chars(back.data(), back.data() + back.size(), value, std::chars_format::scientific,
                  static_cast<int>(significand.digits.size()) - 1);
    std::erase(back, '.');
    return back.starts_with(significand.digits) ? std::optional(sign * value) : std::nullopt;
}

template std::optional<float> Decimal::toFloat<float>() const;
template std::optional<double> Decimal::toFloat<double>() const;

bool parseAnyDecimal(std::string_view text, char decimalMark, Decimal &number)
{
    if (text.size() > maxNumberBytes)
        return false;
    number = {};
    number.negative = takeMinus(text);
    number.hasPlus = !number.negative && takePrefix(text, "+");
    const std::string_view start = text;
    const int leading = takeDigits(text, number);
    const bool leadingZero = start.starts_with('0');
    number.padded = number.hasPlus || (leadingZero && leading > 1);

    const std::string_view separator = leading > 0 ? groupSeparatorAt(text, decimalMark) : std::string_view();
    if (!separator.empty() && (leadingZero || !takeGroups(text, separator, number)))
        return false;
    number.usesMark = separator == "." || separator == ",";
    if (takePrefix(text, {&decimalMark, 1})) {
        number.usesMark = true;
        number.fractionDigits = takeDigits(text, number);
        if (number.fractionDigits == 0)
            return false;
    }
    number.digits = start.substr(0, start.size() - text.size());
    if (separator.empty() && (takePrefix(text, "e") || takePrefix(text, "E")) && !takeExponent(text, number))
        return false;
    return text.empty() && number.digitCount > 0;
}

bool parseAmount(std::string_view text, char decimalMark, Decimal &number)
{
    // A plus that stands at the digits is theirs to read.
    const bool leadingPlus = text.size() > 1 && !isDigit(text[1]) && text[1] != decimalMark && takePrefix(text, "+");
    int signs = takeNegation(text) ? 1 : 0;
    const uint8_t currency = takeCurrency(text);
    text = withoutSpaces(text);
    signs += takeNegation(text) ? 1 : 0;

    const bool isDash = text.empty() && currency != 0 && signs == 1;
    if (signs > 1 || !parseDecimal(isDash ? "0" : text, decimalMark, number) || number.negative)
        return false;
    if (leadingPlus && (signs > 0 || currency == 0 || number.hasPlus))
        return false;
    number.negative = signs == 1 && !isDash;
    number.currency = currency;
    number.isLaterSpelling = leadingPlus || isDash || !isFirstCurrency(currency);
    return true;
}

bool parsePercentage(std::string_view text, char decimalMark, Decimal &number)
{
    bool bracketed = takeBrackets(text);
    if (!takeSuffix(text, "%"))
        return false;
    text = withoutSpaces(text);
    bracketed = bracketed || takeBrackets(text);
    if (!parseDecimal(text, decimalMark, number) || (bracketed && (number.negative || number.hasPlus)))
        return false;
    number.exponent -= 2;
    number.negative = number.negative || bracketed;
    number.isLaterSpelling = bracketed;
    return true;
}

} // namespace ingot
