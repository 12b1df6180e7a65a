#pragma once

#include "loaders/values/date_time.h"
#include "loaders/values/decimal.h"
#include "loaders/values/json_check.h"
#include "loaders/values/record.h"
#include "loaders/values/sql_type.h"
#include "loaders/values/value_format.h"

#include <charconv>
#include <limits>

namespace ingot {

enum class Fit {
    Exact,
    Instant, ///< The moment lands, and its zone offset does not.
    None,
};

/// A value as PostgreSQL will print it.
struct LandedValue {
    Fit fit = Fit::Exact;
    std::optional<std::string> text; ///< Absent for NULL.
};

namespace detail {

/// For a type whose values travel as text. The server's parsers cut, round and guess, so they get only a spelling
/// that they read in one way and keep whole.
LandedValue spellForServer(const Field &field, const SqlType &type, const ValueFormat &format);

std::optional<bool> readBoolean(std::string_view text);
Fit readMoment(std::string_view text, const SqlType &type, const ValueFormat &format, int64_t &microseconds);
/// Whether the type keeps every decimal of the second.
bool fitsResolution(int64_t microseconds, const SqlType &type);
bool fitsLength(std::string_view text, const SqlType &type);
/// An ISO timestamp past the year 9999, which Parquet and Avro can hold and no person types.
bool readFarMoment(std::string_view text, const SqlType &type, int64_t &microseconds);

/// For the notations Currency and Percent.
bool readWithUnit(std::string_view text, const ValueFormat &format, Decimal &number);

[[gnu::always_inline]] inline bool readNumber(std::string_view text, const ValueFormat &format, Decimal &number)
{
    const char mark = format.decimalMark.value_or('.');
    bool read = false;
    if (format.notation == Notation::Currency || format.notation == Notation::Percent)
        read = readWithUnit(text, format, number);
    else
        read = parseDecimal(text, mark, number);
    if (number.hasBareExponent && format.refusesBareExponents && format.notation != Notation::Scientific) [[unlikely]]
        return false;
    return read && (format.decimalMark || !number.usesMark) && (format.dropsPadding || !number.padded);
}

template<typename Integer, typename Sink>
Fit giveInteger(const Decimal &number, Sink &sink)
{
    const std::optional<int64_t> value = number.toInteger();
    if (!value || *value < std::numeric_limits<Integer>::min() || *value > std::numeric_limits<Integer>::max())
        return Fit::None;
    sink.integer(static_cast<Integer>(*value));
    return Fit::Exact;
}

template<typename Float, typename Sink>
Fit giveFloat(const Decimal &number, Sink &sink)
{
    const std::optional<Float> value = number.toFloat<Float>();
    if (!value)
        return Fit::None;
    sink.floating(*value);
    return Fit::Exact;
}

template<typename Sink>
[[gnu::always_inline]] inline Fit giveNumber(const Decimal &number, const SqlType &type, Sink &sink)
{
    switch (type.kind) {
    case SqlType::Kind::SmallInt:
        return giveInteger<int16_t>(number, sink);
    case SqlType::Kind::Integer:
        return giveInteger<int32_t>(number, sink);
    case SqlType::Kind::BigInt:
        return giveInteger<int64_t>(number, sink);
    case SqlType::Kind::Real:
        return giveFloat<float>(number, sink);
    case SqlType::Kind::Double:
        return giveFloat<double>(number, sink);
    default:
        if (type.precision && !number.fitsNumeric(*type.precision, type.scale))
            return Fit::None;
        sink.decimal(number);
        return Fit::Exact;
    }
}

/// A float's own shortest text, as a Parquet or Avro reader writes it, fits even where it is NaN or subnormal.
template<typename Float, typename Sink>
bool giveStoredFloat(std::string_view text, Sink &sink)
{
    Float value = 0;
    std::array<char, 40> digits{};
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc() ||
        text != std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr))
        return false;
    sink.floating(value);
    return true;
}

template<typename Sink>
[[gnu::noinline]] Fit giveStoredFloat(std::string_view text, const SqlType &type, Sink &sink)
{
    const bool given = (type.kind == SqlType::Kind::Double && giveStoredFloat<double>(text, sink)) ||
                       (type.kind == SqlType::Kind::Real && giveStoredFloat<float>(text, sink));
    return given ? Fit::Exact : Fit::None;
}

template<typename Sink>
Fit giveMoment(const Field &field, std::string_view text, const SqlType &type, const ValueFormat &format, Sink &sink)
{
    const bool isDate = type.kind == SqlType::Kind::Date;
    int64_t microseconds = 0;
    const bool isFar = field.kind == Field::Kind::String && !isDate && readFarMoment(field.text, type, microseconds);
    const Fit fit = isFar ? Fit::Exact : readMoment(text, type, format, microseconds);
    if (fit != Fit::None && isDate)
        sink.date(static_cast<int32_t>(microseconds / microsecondsPerDay));
    else if (fit != Fit::None)
        sink.timestamp(microseconds);
    return fit;
}

template<typename Sink>
[[gnu::noinline]] Fit giveDeclaredJson(const Field &field, Sink &sink)
{
    std::string json;
    if (!appendJsonValue(json, field))
        return Fit::None;
    sink.json(json);
    return Fit::Exact;
}

template<typename Sink>
[[gnu::noinline]] Fit giveUnstorableBytes(std::string_view bytes, const SqlType &type, Sink &sink)
{
    if (type.kind != SqlType::Kind::Text || type != SqlType())
        return Fit::None;
    sink.text(hexText(bytes));
    return Fit::Exact;
}

template<typename Sink>
[[gnu::noinline]] Fit giveServerText(const Field &field, const SqlType &type, const ValueFormat &format, Sink &sink)
{
    const LandedValue value = spellForServer(field, type, format);
    if (value.text)
        sink.text(*value.text);
    else if (value.fit != Fit::None)
        sink.null();
    return value.fit;
}

} // namespace detail

/// Reads one field as a value of `type`, and hands it to the sink unless it does not fit. Type inference, the
/// preview and the load all come through here, so that what is shown is what lands.
template<typename Sink>
Fit readValue(const Field &field, const SqlType &type, const ValueFormat &format, Sink &sink)
{
    using Kind = SqlType::Kind;
    if (type.kind == Kind::Other) [[unlikely]]
        return detail::giveServerText(field, type, format, sink);
    if (field.kind == Field::Kind::Number && type.isNumber() && field.text != missingNumber) {
        Decimal number;
        const bool fits = parseDecimal(field.text, '.', number) && detail::giveNumber(number, type, sink) == Fit::Exact;
        return fits ? Fit::Exact : detail::giveStoredFloat(field.text, type, sink);
    }
    if (field.isDeclared() && type.kind == Kind::Jsonb)
        return detail::giveDeclaredJson(field, sink);
    if (field.kind == Field::Kind::Bytes && !isStorable(field.text))
        return detail::giveUnstorableBytes(field.text, type, sink);
    if (type.kind == Kind::Text && !field.isNull()) {
        if (type.precision && !detail::fitsLength(field.text, type))
            return Fit::None;
        sink.text(field.text);
        return Fit::Exact;
    }
    const std::string_view text = trimmed(field.text);
    if (text.empty() || (!format.nullMarker.empty() && equalsIgnoringCase(text, format.nullMarker))) {
        sink.null();
        return Fit::Exact;
    }
    if (type.isNumber()) {
        Decimal number;
        return detail::readNumber(text, format, number) ? detail::giveNumber(number, type, sink) : Fit::None;
    }
    if (type.isTemporal())
        return detail::giveMoment(field, text, type, format, sink);
    if (type.kind == Kind::Boolean) {
        const std::optional<bool> value = detail::readBoolean(text);
        if (value)
            sink.boolean(*value);
        return value ? Fit::Exact : Fit::None;
    }
    if (!isStorableJson(text))
        return Fit::None;
    sink.json(text);
    return Fit::Exact;
}

Fit fitOf(const Field &field, const SqlType &type, const ValueFormat &format);

LandedValue landedValue(const Field &field, const SqlType &type, const ValueFormat &format);

} // namespace ingot
