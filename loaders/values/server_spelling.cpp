#include "loaders/base/host.h"
#include "loaders/values/container_literal.h"
#include "loaders/values/currency.h"
#include "loaders/values/epoch_text.h"
#include "loaders/values/interval.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

using Spelt = std::optional<std::string>;

constexpr std::string_view hexadecimalDigits = "0123456789abcdefABCDEF";

bool holdsOnly(std::string_view text, std::string_view characters)
{
    return text.find_first_not_of(characters) == std::string_view::npos;
}

Spelt unchangedIf(bool fits, std::string_view text)
{
    return fits ? Spelt(text) : std::nullopt;
}

/// Without sign or leading zero, which the server may take for octal.
std::optional<uint32_t> plainCount(std::string_view text)
{
    uint32_t count = 0;
    std::from_chars(text.data(), text.data() + text.size(), count);
    return std::to_string(count) == text ? std::optional(count) : std::nullopt;
}

/// `09:00-12:00` is more likely a span of hours than a time with an offset, which programs write with seconds.
bool mayBeSpan(std::string_view text)
{
    const size_t dash = text.find('-');
    return dash != std::string_view::npos && std::ranges::count_if(text.substr(0, dash), isDigit) <= 4;
}

Spelt spellTime(std::string_view text, const SqlType &type, const ValueFormat &format)
{
    DateTime value;
    if (!parseTimeOfDay(text, value) || mayBeSpan(text) || value.finerThanMicroseconds ||
        !detail::fitsResolution(value.microsecondOfDay, type))
        return std::nullopt;
    const std::string clock = clockText(value.microsecondOfDay);
    if (type.syntax == SqlType::Syntax::Time)
        return unchangedIf(!value.offsetSeconds, clock);
    // Without a date, only a zone that never changes gives an offset.
    if (!value.offsetSeconds && format.zone && (!format.zone->hasTransitions() || *format.zone == QTimeZone::utc()))
        value.offsetSeconds = format.zone->offsetFromUtc(QDateTime::fromSecsSinceEpoch(0, Qt::UTC));
    if (!value.offsetSeconds)
        return std::nullopt;
    const int offset = *value.offsetSeconds;
    return clock + (offset < 0 ? '-' : '+') + clockText(std::abs(offset), 1).substr(0, offset % 3600 == 0 ? 2 : 5);
}

Spelt spellUuid(std::string_view text)
{
    std::string digits(text.starts_with('{') && text.ends_with('}') ? text.substr(1, text.size() - 2) : text);
    std::erase(digits, '-');
    if (digits.size() != 32 || !holdsOnly(digits, hexadecimalDigits))
        return std::nullopt;
    std::ranges::transform(digits, digits.begin(), [](char digit) { return static_cast<char>(digit | 0x20); });
    for (const size_t place : {20U, 16U, 12U, 8U})
        digits.insert(place, 1, '-');
    return digits;
}

/// The server would complete `10.1` to a network.
bool isAddress(std::string_view text, const SqlType &type)
{
    const std::string address(text.substr(0, text.find('/')));
    const bool isLong = address.find(':') != std::string::npos;
    const uint32_t bits = isLong ? 128 : 32;
    const std::optional<uint32_t> prefix =
        address.size() == text.size() ? bits : plainCount(text.substr(address.size() + 1));
    std::array<unsigned char, 16> bytes{};
    if (!prefix || *prefix > bits || !host::parseIpAddress(address, isLong, bytes))
        return false;
    for (uint32_t bit = *prefix; bit < bits && type.syntax == SqlType::Syntax::Cidr; ++bit) {
        if ((bytes.at(bit / 8) << bit % 8 & 0x80) != 0)
            return false;
    }
    return true;
}

/// The server reads money by its own locale, so that decides the currency, the mark and the decimals.
Spelt spellMoney(const Field &field, const SqlType &type, const ValueFormat &format)
{
    const std::string_view zero = type.detail;
    const size_t first = zero.find('0');
    const size_t last = zero.rfind('0');
    const int decimals = last == first ? 0 : static_cast<int>(last - first) - 1;
    Decimal sample;
    parseAmount(zero, decimals == 0 ? '.' : zero[first + 1], sample);
    const ValueFormat amounts{.decimalMark = field.kind == Field::Kind::Number ? '.' : format.decimalMark,
                              .notation = Notation::Currency,
                              .dropsPadding = format.dropsPadding,
                              .refusesBareExponents = true,
                              .currency = std::string(currencySign(sample.currency))};
    Decimal amount;
    if (!detail::readNumber(trimmed(field.text), amounts, amount) ||
        !amount.fitsNumeric(Decimal::maxExactDigits, decimals))
        return std::nullopt;
    std::string text = amount.toString();
    if (const size_t point = text.find('.'); point != std::string::npos && decimals == 0)
        text.resize(point);
    else if (point != std::string::npos)
        text[point] = zero[first + 1];
    return text;
}

bool holdsCoordinates(std::string_view text, const SqlType &number)
{
    constexpr std::string_view punctuation = "()[]{}<>, ";
    for (size_t start = text.find_first_not_of(punctuation); start != std::string_view::npos;) {
        const size_t end = text.find_first_of(punctuation, start);
        if (fitOf({text.substr(start, end - start)}, number, {.decimalMark = '.'}) != Fit::Exact)
            return false;
        start = text.find_first_not_of(punctuation, end);
    }
    return true;
}

/// Any backslash but that of `\x` would start an escape.
Spelt spellBytes(const Field &field)
{
    const std::string_view text = trimmed(field.text);
    if (field.kind != Field::Kind::Bytes && text.starts_with("\\x"))
        return unchangedIf(text.size() % 2 == 0 && holdsOnly(text.substr(2), hexadecimalDigits), text);
    return field.kind == Field::Kind::Bytes || text.find('\\') == std::string_view::npos ? Spelt(hexText(field.text))
                                                                                         : std::nullopt;
}

Spelt spellScalar(const Field &field, const SqlType &type, const ValueFormat &format)
{
    using Syntax = SqlType::Syntax;
    const std::string_view text = trimmed(field.text);
    const size_t length = type.precision ? static_cast<size_t>(*type.precision) : text.size();
    switch (type.syntax) {
    case Syntax::Time:
    case Syntax::TimeTz:
        return spellTime(text, type, format);
    case Syntax::Interval:
        return spellInterval(text, type);
    case Syntax::Uuid:
        return spellUuid(text);
    case Syntax::Inet:
    case Syntax::Cidr:
        return unchangedIf(isAddress(text, type), text);
    case Syntax::Json:
        return unchangedIf(isJsonText(text), text);
    case Syntax::Bytes:
        return spellBytes(field);
    case Syntax::Bits:
        return unchangedIf(holdsOnly(text, "01") && text.size() == length, text);
    case Syntax::VaryingBits:
        return unchangedIf(holdsOnly(text, "01") && text.size() <= length, text);
    case Syntax::Oid:
        return unchangedIf(plainCount(text).has_value(), text);
    case Syntax::Money:
        return spellMoney(field, type, format);
    case Syntax::Coordinates:
        return unchangedIf(holdsCoordinates(text, type.parts.front()), text);
    default:
        return std::string(text);
    }
}

LandedValue landedOrMisfit(Spelt text)
{
    const Fit fit = text ? Fit::Exact : Fit::None;
    return {fit, std::move(text)};
}

} // namespace

LandedValue detail::spellForServer(const Field &field, const SqlType &type, const ValueFormat &format)
{
    using Syntax = SqlType::Syntax;
    if (field.isNull())
        return {};
    if (field.kind == Field::Kind::Bytes && type.syntax == Syntax::Bytes)
        return landedOrMisfit(spellBytes(field));
    if (!isStorable(field.text))
        return {Fit::None};
    if (type.syntax == Syntax::Words || type.syntax == Syntax::Name || type.syntax == Syntax::Byte) {
        const size_t longest = type.syntax == Syntax::Words  ? field.text.size()
                               : type.syntax == Syntax::Name ? size_t{maxNameBytes}
                                                             : 1;
        return landedOrMisfit(unchangedIf(field.text.size() <= longest, field.text));
    }
    if (std::string json; type.syntax == Syntax::Json && field.isDeclared())
        return appendJsonValue(json, field) ? LandedValue{Fit::Exact, std::move(json)} : LandedValue{Fit::None};
    const std::string_view text = trimmed(field.text);
    if (text.empty() || (!format.nullMarker.empty() && equalsIgnoringCase(text, format.nullMarker)))
        return {};
    if (type.syntax < Syntax::Array)
        return landedOrMisfit(spellScalar(field, type, format));
    // JSON's `{}` is no empty array, nor its `[1,2]` a range.
    return field.kind == Field::Kind::Json ? LandedValue{Fit::None} : readContainer(text, type, format);
}

} // namespace ingot
