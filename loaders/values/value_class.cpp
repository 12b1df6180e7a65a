#include "loaders/values/value_class.h"

#include "loaders/values/currency.h"
#include "loaders/values/date_time.h"
#include "loaders/values/decimal.h"

#include <array>

namespace ingot {
namespace {

constexpr std::array<std::string_view, 7> nullMarkers{"null", "na", "n/a", "nan", "\\n", "#n/a", "n.a."};

constexpr uint32_t traitIf(bool condition, uint32_t trait)
{
    return condition ? trait : 0;
}

/// What tells a measure with a sign or padding from a code.
inline uint32_t signTraits(const Decimal &number)
{
    const uint32_t negative = traitIf(number.negative, ValueClass::Negative);
    if (!number.padded)
        return negative;
    const bool startsWithZero = number.digits.starts_with('0');
    // Registries of domains write `+49.301234567`.
    const bool isLong = number.fractionDigits == 0 ? number.digitCount >= 7 : number.fractionDigits >= 8;
    return negative | ValueClass::Padded | traitIf(number.hasPlus, ValueClass::Plus) |
           traitIf(startsWithZero && number.digitCount - number.fractionDigits > 1, ValueClass::LeadingZero) |
           traitIf(number.hasPlus && isLong && !startsWithZero && !number.hasExponent, ValueClass::LikeAPhoneNumber);
}

inline uint32_t readingTraits(const Decimal &number, uint32_t reads, uint32_t fraction)
{
    const bool huge = number.digitCount > Decimal::maxExactDigits && number.scale() == 0 && !number.toInteger();
    return reads | traitIf(number.fractionDigits > 0, fraction) | traitIf(number.usesMark, ValueClass::UsesMark) |
           traitIf(number.hasExponent, ValueClass::Exponent) | signTraits(number) |
           traitIf(number.hasBareExponent, ValueClass::BareExponent) | traitIf(huge, ValueClass::Beyond64Bits);
}

/// What the marks of a number show about its writer. A list has no minus and no points, and one that passes for groups
/// has three digits in its first item too.
uint32_t markTraits(const Decimal &number, char decimalMark)
{
    const size_t comma = number.digits.find(',');
    const bool hasPoint = number.digits.find('.') != std::string_view::npos;
    const bool isNoList = number.negative || number.hasExponent || hasPoint || (decimalMark == '.' && comma != 3);
    return traitIf(comma != std::string_view::npos && isNoList, ValueClass::NoList) |
           traitIf(decimalMark == ',' && hasPoint, ValueClass::GroupsWithPoint);
}

/// 0 if it is no number with either mark.
template<auto Parse>
uint32_t numberTraits(std::string_view text)
{
    Decimal number;
    uint32_t traits = 0;
    if (Parse(text, '.', number)) {
        traits = readingTraits(number, ValueClass::ReadsWithPoint, ValueClass::FractionWithPoint);
        if (!number.usesMark)
            return traits | ValueClass::ReadsWithComma;
        traits |= markTraits(number, '.');
        // A point can set off a group only before three digits.
        if (number.fractionDigits != 3 && number.fractionDigits != 0)
            return traits;
    }
    if (Parse(text, ',', number))
        traits |=
            readingTraits(number, ValueClass::ReadsWithComma, ValueClass::FractionWithComma) | markTraits(number, ',');
    return traits;
}

/// `192.168.100.200` would otherwise read as a number in groups of three.
bool isNetworkAddress(std::string_view text)
{
    const size_t size = text.size();
    return size >= 14 && size <= 15 && std::ranges::count(text, '.') == 3 &&
           std::ranges::all_of(std::array<size_t, 3>{3, 7, 11},
                               [&](size_t back) { return text.substr(size - back, 3) <= "255"; });
}

bool isIsoShaped(std::string_view text)
{
    return text.size() >= 10 && text[4] == '-' && text[7] == '-';
}

std::optional<ValueClass> temporalClass(std::string_view text, uint32_t traits = 0)
{
    DateTime value;
    if (!parseDateTime(text, value))
        return std::nullopt;
    const bool dayFirst = value.days(DateOrder::DayFirst, 2000).has_value();
    const bool monthFirst = value.orderIsOpen() ? value.days(DateOrder::MonthFirst, 2000).has_value() : dayFirst;
    const bool yearFirst = value.mayStartWithYear && value.days(DateOrder::YearFirst, 2000);
    if (!dayFirst && !monthFirst && !yearFirst)
        return std::nullopt;
    return ValueClass(
        Family::Temporal,
        traits | traitIf(dayFirst, ValueClass::ReadsDayFirst) | traitIf(monthFirst, ValueClass::ReadsMonthFirst) |
            traitIf(yearFirst, ValueClass::ReadsYearFirst) |
            traitIf(value.orderIsOpen() && value.day != value.month, ValueClass::OrderMatters) |
            traitIf(value.twoDigitYear, ValueClass::TwoDigitYear) | traitIf(value.hasTime, ValueClass::HasTime) |
            traitIf(value.offsetSeconds == 0, ValueClass::Utc) |
            traitIf(value.offsetSeconds.value_or(0) != 0, ValueClass::Offset) |
            traitIf(value.finerThanMicroseconds, ValueClass::FinerThanMicroseconds),
        static_cast<uint32_t>(value.spelling));
}

std::optional<ValueClass> wordClass(std::string_view text)
{
    if (equalsIgnoringCase(text, "true") || equalsIgnoringCase(text, "false"))
        return ValueClass(Family::Boolean);
    for (uint32_t index = 0; index < nullMarkers.size(); ++index) {
        if (equalsIgnoringCase(text, nullMarkers.at(index)))
            return ValueClass(Family::Marker, 0, index);
    }
    return std::nullopt;
}

/// A run of one sign, such as `..` or `***`. Each spelling is a variant of its own.
std::optional<ValueClass> punctuationClass(std::string_view text)
{
    constexpr auto signs = std::to_array<std::string_view>({".", "-", ":", "*", "?", "_", "/", "–", "—", "−", "…"});
    constexpr size_t longestRun = 12;
    const auto *sign = std::ranges::find_if(signs, [&](std::string_view one) { return text.starts_with(one); });
    // `::` is a network address.
    if (sign == signs.end() || text == "::")
        return std::nullopt;
    size_t count = 0;
    for (; text.starts_with(*sign) && count < longestRun; ++count)
        text.remove_prefix(sign->size());
    if (!text.empty())
        return std::nullopt;
    return ValueClass(Family::Marker, ValueClass::NoWord,
                      static_cast<uint32_t>(static_cast<size_t>(sign - signs.begin()) * longestRun + count));
}

/// What databases write for no date. Its variants lie above those of punctuation.
std::optional<ValueClass> zeroDateClass(std::string_view text)
{
    constexpr auto dates = std::to_array<std::string_view>(
        {"0000-00-00", "0000/00/00", "0000.00.00", "00.00.0000", "00/00/0000", "00-00-0000", "00.00.00", "00/00/00"});
    constexpr auto times = std::to_array<std::string_view>(
        {"", " 00:00", " 00:00:00", " 00:00:00.000", " 00:00:00.000000", "T00:00:00", "T00:00:00Z"});
    if (!text.starts_with("00"))
        return std::nullopt;
    const auto *date = std::ranges::find_if(dates, [&](std::string_view one) { return text.starts_with(one); });
    const auto *time = date == dates.end() ? times.end() : std::ranges::find(times, text.substr(date->size()));
    if (time == times.end())
        return std::nullopt;
    return ValueClass(Family::Marker, ValueClass::NoWord,
                      static_cast<uint32_t>(256 + (date - dates.begin()) * std::ssize(times) + (time - times.begin())));
}

/// Letters that name a currency may lead a code instead, as in `AUD1`, or be a word, as in `TOP 10`.
bool isLikelierACode(std::string_view text, const Decimal &amount)
{
    if (amount.currency == 0 || (amount.usesMark && amount.fractionDigits != 1))
        return false;
    const bool isJoined = text.size() > 3 && isAsciiLetter(text[0]) && isAsciiLetter(text[1]) &&
                          text.find_first_of(" $") == std::string_view::npos && isAscii(text);
    return isJoined || (isAlsoAWord(amount.currency) && std::ranges::any_of(text, isAsciiLetter));
}

ValueClass decoratedNumberClass(std::string_view text)
{
    constexpr size_t longest = 39;
    if (text.size() > longest)
        return ValueClass(Family::Text);
    const bool percent = text.ends_with('%') || text.ends_with("%)");
    const uint32_t traits = percent ? numberTraits<parsePercentage>(text) : numberTraits<parseAmount>(text);
    if (traits == 0)
        return ValueClass(Family::Text);
    if (percent)
        return ValueClass(Family::Number, traits | ValueClass::Percent);
    Decimal amount;
    parseAmount(text, (traits & ValueClass::ReadsWithPoint) != 0 ? '.' : ',', amount);
    return isLikelierACode(text, amount) ? ValueClass(Family::Text)
                                         : ValueClass(Family::Number, traits | ValueClass::Currency, amount.currency);
}

/// Most text with a letter at one end and a digit at the other is no amount, and is spared the parsing.
ValueClass classWithLetters(std::string_view text)
{
    constexpr int mostLetters = 3;
    int letters = 0;
    if (std::ranges::any_of(text, [&](char byte) { return isAsciiLetter(byte) && ++letters > mostLetters; }))
        return ValueClass(Family::Text);
    std::string_view rest = text;
    return takeCurrency(rest) != 0 ? decoratedNumberClass(text) : ValueClass(Family::Text);
}

ValueClass classOfLetterFirst(std::string_view text)
{
    const char last = text.back();
    if (text.size() <= 5) {
        if (const std::optional<ValueClass> word = wordClass(text))
            return *word;
    } else if ((isDigit(last) || text.find(':') != std::string_view::npos) &&
               text.find_first_of(" -/") != std::string_view::npos) {
        // A date that starts with a month or weekday holds a space, a dash or a slash.
        if (const std::optional<ValueClass> temporal = temporalClass(text))
            return *temporal;
    }
    const bool mayBeAmount = isDigit(last) || last == '-' || last == ')';
    return mayBeAmount ? classWithLetters(text) : ValueClass(Family::Text);
}

ValueClass classWithoutDigits(std::string_view text)
{
    if (const std::optional<ValueClass> mark = punctuationClass(text))
        return *mark;
    return text.starts_with('-') || text.ends_with('-') ? decoratedNumberClass(text) : ValueClass(Family::Text);
}

/// Its mark is known, so it is no evidence of how the text around it is written.
ValueClass declaredNumberClass(std::string_view text)
{
    constexpr uint32_t fraction = ValueClass::FractionWithPoint | ValueClass::FractionWithComma;
    Decimal number;
    if (!parseDecimal(text, '.', number))
        return ValueClass(Family::Number, fraction, 1);
    if (number.fractionDigits > 0 || number.hasExponent)
        return ValueClass(Family::Number, fraction);
    return ValueClass(Family::Number, readingTraits(number, 0, 0));
}

ValueClass classOfKind(const Field &field)
{
    const auto isControl = [](unsigned char byte) {
        return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    };
    switch (field.kind) {
    case Field::Kind::Number:
        return field.text == missingNumber ? classify(field.text) : declaredNumberClass(field.text);
    case Field::Kind::Json:
        return ValueClass(field.text == "true" || field.text == "false" ? Family::Boolean : Family::Nested);
    case Field::Kind::Bytes:
        return ValueClass(std::ranges::none_of(field.text, isControl) && isValidUtf8(field.text) ? Family::Text
                                                                                                 : Family::Binary);
    case Field::Kind::String:
        if (const std::optional<ValueClass> date =
                isIsoShaped(field.text) ? temporalClass(field.text, ValueClass::IsoString) : std::nullopt)
            return *date;
        return classify(field.text);
    default:
        return classify(field.text);
    }
}

} // namespace

bool digitsMatter(std::string_view text, ValueClass valueClass)
{
    if (valueClass.family() == Family::Temporal || valueClass.has(ValueClass::Currency))
        return true;
    // A mark is the same text every time, unless it is a date of zeros.
    if (valueClass.has(ValueClass::NoWord))
        return isDigit(text.front());
    // Only a date starts with a letter and depends on its digits, and that holds a space, dash or slash.
    if (isAsciiLetter(text.front()))
        return text.size() > 5 && text.find_first_of(" -/") != std::string_view::npos;
    text.remove_prefix(text.front() == '-' ? 1 : 0);
    const auto marks = std::ranges::count_if(text, [](char byte) { return byte == '.' || byte == ','; });
    return text.empty() || marks > 1 || !isDigit(text.front()) ||
           std::ranges::count_if(text, isDigit) + marks != std::ssize(text);
}

ValueClass classifyDeclared(const Field &field)
{
    return classOfKind(field).declaredAs(field.kind);
}

ValueClass classify(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        return {};
    const char first = text.front();
    if (isAsciiLetter(first) || first == '\\' || first == '#')
        return classOfLetterFirst(text);
    if (!isDigit(first) && std::ranges::none_of(text, isDigit))
        return classWithoutDigits(text);

    if (const uint32_t traits = isIsoShaped(text) ? 0 : numberTraits<parseDecimal>(text)) {
        const bool onlyGrouped = (traits & (ValueClass::ReadsWithPoint | ValueClass::FractionWithComma)) == 0;
        return onlyGrouped && isNetworkAddress(text) ? ValueClass(Family::Text) : ValueClass(Family::Number, traits);
    }
    if (const std::optional<ValueClass> temporal = temporalClass(text))
        return *temporal;
    if (const std::optional<ValueClass> zeros = zeroDateClass(text))
        return *zeros;
    if (!isDigit(first) || !(isDigit(text.back()) || isAsciiLetter(text.back())))
        return decoratedNumberClass(text);
    return classWithLetters(text);
}

} // namespace ingot
