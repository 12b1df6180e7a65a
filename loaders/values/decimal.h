#pragma once

#include "loaders/base/utf8.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ingot {

/// A number as it was written. It points into the parsed text.
struct Decimal {
    static constexpr int maxExactDigits = 18;

    std::string_view digits; ///< With any separators between them.
    uint64_t mantissa = 0;   ///< The digits as one number, if there are at most maxExactDigits.
    int digitCount = 0;
    int fractionDigits = 0;
    int exponent = 0;
    bool negative = false;
    bool hasExponent = false;
    bool usesMark = false;        ///< It holds a point or a comma, so the decimal mark matters.
    bool padded = false;          ///< It starts with a plus or a needless zero, as codes do.
    bool hasBareExponent = false; ///< Like `12E3`, with neither a fraction nor a sign, as codes are.
    bool hasPlus = false;
    bool isLaterSpelling = false; ///< Releases 0.1 and 0.2 did not read it.
    uint8_t currency = 0;         ///< For currencySign().

    /// The digits after the decimal point; negative when the exponent adds zeros.
    int scale() const { return fractionDigits - exponent; }
    std::string digitString() const;
    /// With a point, and without grouping or exponent, as PostgreSQL prints it.
    std::string toString() const;
    /// Absent if it has a fraction other than zeros, or is too large.
    std::optional<int64_t> toInteger() const
    {
        if (digitCount > maxExactDigits || scale() != 0)
            return longToInteger();
        return static_cast<int64_t>(mantissa) * (negative ? -1 : 1);
    }
    long double approximately() const;
    bool fitsNumeric(int precision, int allowedScale) const;
    /// Absent unless the float gives back every digit that was written.
    template<typename Float>
    std::optional<Float> toFloat() const;

private:
    std::optional<int64_t> longToInteger() const;
};

/// Handles signs, groups and exponents. Call parseDecimal().
bool parseAnyDecimal(std::string_view text, char decimalMark, Decimal &number);

/// Reads all of `text`. Groups may be set off by the other mark, spaces or apostrophes.
[[gnu::always_inline]] inline bool parseDecimal(std::string_view text, char decimalMark, Decimal &number)
{
    // Nearly every number is plain, and this loop decides the speed of both scan and load.
    const char *position = text.data();
    const char *const end = position + text.size();
    const bool negative = position != end && *position == '-';
    position += negative ? 1 : 0;
    const char *const first = position;
    uint64_t mantissa = 0;
    for (; position != end && isDigit(*position); ++position)
        mantissa = mantissa * 10 + static_cast<uint64_t>(*position - '0');
    const auto wholeDigits = position - first;
    const char *fraction = position;
    if (position != end && *position == decimalMark) {
        for (fraction = ++position; position != end && isDigit(*position); ++position)
            mantissa = mantissa * 10 + static_cast<uint64_t>(*position - '0');
        if (position == fraction)
            return false;
    }
    if (position != end || wholeDigits == 0 || text.size() > 64)
        return parseAnyDecimal(text, decimalMark, number);
    const auto fractionDigits = static_cast<int>(position - fraction);
    number = {.digits = {first, end},
              .mantissa = mantissa,
              .digitCount = static_cast<int>(wholeDigits) + fractionDigits,
              .fractionDigits = fractionDigits,
              .negative = negative,
              .usesMark = fractionDigits > 0,
              .padded = *first == '0' && wholeDigits > 1};
    return true;
}

/// Strips a currency sign or code, and reads a negative amount in brackets or with a trailing minus. A dash beside a
/// currency is the accountants' zero.
bool parseAmount(std::string_view text, char decimalMark, Decimal &number);
/// `12%` is 0.12, and `(12%)` is -0.12.
bool parsePercentage(std::string_view text, char decimalMark, Decimal &number);

} // namespace ingot
