#include "loaders/values/value_reader.h"

#include "loaders/values/currency.h"

#include <QDateTime>

namespace ingot {
namespace {

struct DiscardingSink {
    void null() {}
    void text(std::string_view /*value*/) {}
    void json(std::string_view /*value*/) {}
    void boolean(bool /*value*/) {}
    void integer(int64_t /*value*/) {}
    void floating(double /*value*/) {}
    void decimal(const Decimal & /*value*/) {}
    void date(int32_t /*days*/) {}
    void timestamp(int64_t /*microseconds*/) {}
};

struct PrintingSink {
    void null() {}
    void text(std::string_view value) { printed = storableText(value); }
    void json(std::string_view value) { text(value); }
    void boolean(bool value) { printed = value ? "true" : "false"; }
    void integer(int64_t value) { printed = std::to_string(value); }
    template<typename Float>
    void floating(Float value)
    {
        std::array<char, 32> digits{};
        printed = std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
    }
    void decimal(const Decimal &value) { printed = value.toString(); }
    void date(int32_t days) { printed = dateText(days); }
    void timestamp(int64_t microseconds) { printed = timestampText(microseconds) + (zoned ? "+00" : ""); }

    bool zoned = false;
    std::optional<std::string> printed;
};

std::optional<int64_t> readEpoch(std::string_view text, const ValueFormat &format)
{
    Decimal number;
    if (!parseDecimal(text, format.decimalMark.value_or('.'), number))
        return std::nullopt;
    number.exponent += format.notation == Notation::EpochSeconds ? 6 : 3;
    const std::optional<int64_t> since1970 = number.toInteger();
    constexpr int64_t year1 = -719'162 * microsecondsPerDay;
    constexpr int64_t year10000 = 2'932'897 * microsecondsPerDay;
    if (!since1970 || *since1970 < year1 || *since1970 >= year10000)
        return std::nullopt;
    return *since1970 - daysFrom1970To2000 * microsecondsPerDay;
}

/// Absent for a wall time that the zone skips or has twice.
std::optional<int> offsetIn(const QTimeZone &zone, int64_t wallMicroseconds)
{
    const qint64 wallSeconds = wallMicroseconds / 1'000'000 + qint64{daysFrom1970To2000} * 86'400;
    const auto offsetAt = [&](qint64 seconds) {
        return zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC));
    };
    const int before = offsetAt(wallSeconds - 86'400);
    const int after = offsetAt(wallSeconds + 86'400);
    if (before == after)
        return before;
    const bool beforeHolds = offsetAt(wallSeconds - before) == before;
    if (beforeHolds == (offsetAt(wallSeconds - after) == after))
        return std::nullopt;
    return beforeHolds ? before : after;
}

bool isPastLastYear(const DateTime &value, const ValueFormat &format)
{
    const bool startsWithYear = format.dateOrder == DateOrder::YearFirst && value.orderIsOpen();
    return value.twoDigitYear && format.lastYear && (startsWithYear ? value.day : value.year) > *format.lastYear % 100;
}

} // namespace

bool detail::fitsResolution(int64_t microseconds, const SqlType &type)
{
    if (type.kind == SqlType::Kind::Date)
        return microseconds % microsecondsPerDay == 0;
    int64_t step = 1;
    for (int digit = type.precision.value_or(6); digit < 6; ++digit)
        step *= 10;
    return step == 1 || microseconds % step == 0;
}

bool detail::readWithUnit(std::string_view text, const ValueFormat &format, Decimal &number)
{
    const auto parse = format.notation == Notation::Percent ? parsePercentage : parseAmount;
    return parse(text, format.decimalMark.value_or('.'), number) &&
           !(number.isLaterSpelling && format.knowsOnlyFirstSpellings) &&
           (number.currency == 0 || !format.currency || format.currency == currencySign(number.currency));
}

std::optional<bool> detail::readBoolean(std::string_view text)
{
    const auto isOneOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoringCase(text, word); });
    };
    if (isOneOf({"true", "t", "yes", "y", "1", "on"}))
        return true;
    if (isOneOf({"false", "f", "no", "n", "0", "off"}))
        return false;
    return std::nullopt;
}

Fit detail::readMoment(std::string_view text, const SqlType &type, const ValueFormat &format, int64_t &microseconds)
{
    if (format.notation == Notation::EpochSeconds || format.notation == Notation::EpochMilliseconds) {
        const std::optional<int64_t> epoch = readEpoch(text, format);
        microseconds = epoch.value_or(0);
        return epoch && fitsResolution(microseconds, type) ? Fit::Exact : Fit::None;
    }
    DateTime value;
    if (!parseDateTime(text, value) && !(format.notation == Notation::CompactDate && parseCompactDateTime(text, value)))
        return Fit::None;
    const std::optional<int32_t> days = value.days(format.dateOrder, format.firstYear);
    const bool isInDoubt = format.doubtsDateOrder && !format.dateOrder && value.orderIsOpen() &&
                           (value.day != value.month || value.mayStartWithYear);
    if (!days || value.finerThanMicroseconds || isInDoubt || isPastLastYear(value, format) ||
        (value.isLaterSpelling && format.knowsOnlyFirstSpellings))
        return Fit::None;
    microseconds = *days * microsecondsPerDay + value.microsecondOfDay;
    if (!fitsResolution(microseconds, type))
        return Fit::None;
    if (type.kind != SqlType::Kind::TimestampTz)
        return value.offsetSeconds ? Fit::None : Fit::Exact;

    // A zone is never invented: a time that states none needs the format's.
    const std::optional<int> offset =
        value.offsetSeconds || !format.zone ? value.offsetSeconds : offsetIn(*format.zone, microseconds);
    if (!offset)
        return Fit::None;
    microseconds -= *offset * int64_t{1'000'000};
    return value.offsetSeconds.value_or(0) == 0 ? Fit::Exact : Fit::Instant;
}

bool detail::readFarMoment(std::string_view text, const SqlType &type, int64_t &microseconds)
{
    constexpr int lastServerYear = 294'276;
    constexpr int64_t daysPer400Years = 146'097;
    if (text.size() < 20 || text[4] == '-')
        return false;
    int year = 0;
    text.remove_prefix(static_cast<size_t>(std::from_chars(text.data(), text.data() + 6, year).ptr - text.data()));
    if (year < 10'000 || year > lastServerYear ||
        readMoment(std::to_string(2000 + year % 400).append(text), type, {}, microseconds) != Fit::Exact)
        return false;
    microseconds += (year / 400 - 5) * daysPer400Years * microsecondsPerDay;
    return true;
}

bool detail::fitsLength(std::string_view text, const SqlType &type)
{
    const auto length = static_cast<size_t>(type.precision.value_or(0));
    return text.size() <= length || characterCount(text) <= length;
}

Fit fitOf(const Field &field, const SqlType &type, const ValueFormat &format)
{
    DiscardingSink sink;
    return readValue(field, type, format, sink);
}

LandedValue landedValue(const Field &field, const SqlType &type, const ValueFormat &format)
{
    PrintingSink sink{type.kind == SqlType::Kind::TimestampTz};
    const Fit fit = readValue(field, type, format, sink);
    return {fit, std::move(sink.printed)};
}

} // namespace ingot
