#include "loaders/formats/dumps/typed_values.h"

#include "loaders/formats/dumps/syntax/escapes.h"
#include "loaders/values/value_class.h"
#include "loaders/values/value_reader.h"

namespace ingot::dumps {
namespace {

using Given = Literal::Kind;

bool looksLikeNumber(std::string_view text)
{
    const auto belongs = [](char byte) {
        return isDigit(byte) || byte == '.' || byte == '-' || byte == '+' || (byte | 0x20) == 'e';
    };
    return !text.empty() && isDigit(text.back()) && std::ranges::all_of(text, belongs);
}

/// MySQL writes the value of a BIT column as its bytes or bits.
std::optional<quint64> numberOfBits(Given kind, std::string_view text)
{
    const size_t width = kind == Given::Bits ? 1 : 8;
    if (text.size() * width > 64)
        return std::nullopt;
    quint64 number = 0;
    for (const char byte : text)
        number = number << width | static_cast<quint8>(kind == Given::Bits ? byte - '0' : byte);
    return number;
}

} // namespace

Field TypedValues::fieldOf(Given kind, std::string_view text, std::optional<SqlType> &type)
{
    if (kind == Given::Null)
        return {""};
    if (losesMeaning(kind, text, type))
        type = SqlType();
    if (!type)
        return untyped(kind, text);
    if (type->isNumber())
        return number(kind, text, type->kind);
    if (type->kind == SqlType::Kind::Boolean)
        return boolean(kind, text);
    if (type->syntax == SqlType::Syntax::Bytes)
        return bytes(kind, text);
    Field value = untyped(
        kind == Given::Copied || (kind == Given::Bytes && m_writer == Writer::MySql) ? Given::Text : kind, text);
    if (type->kind == SqlType::Kind::TimestampTz && m_writer == Writer::Postgres)
        return instant(value);
    if (type->kind == SqlType::Kind::Jsonb && isStorableJson(value.text))
        value.kind = Field::Kind::Json;
    else if (type->kind == SqlType::Kind::Jsonb ||
             (type->kind == SqlType::Kind::Other && fitOf(value, *type, {}) == Fit::None))
        type = SqlType();
    return value;
}

bool TypedValues::losesMeaning(Given kind, std::string_view text, const std::optional<SqlType> &type) const
{
    // MySQL reads 1030 as ten minutes and a half.
    if (kind == Given::Number)
        return type && type->syntax == SqlType::Syntax::Time;
    if (kind != Given::Text && kind != Given::Copied)
        return false;
    if (type && type->isNumber()) {
        const bool isFloat = type->kind == SqlType::Kind::Real || type->kind == SqlType::Kind::Double;
        return !looksLikeNumber(text) && !(isFloat && (text == "NaN" || text.ends_with("Infinity")));
    }
    // A dump has its own spelling of NULL, so `NA` and the empty string are values.
    const bool isGuessed = type ? type->isTemporal() && m_writer == Writer::Sqlite : kind == Given::Copied;
    return isGuessed && !classify(text).isValue();
}

Field TypedValues::untyped(Given kind, std::string_view text)
{
    switch (kind) {
    case Given::Number:
        // SQLite prints more digits than a double has.
        return m_writer == Writer::Sqlite && text.find_first_of(".eE") != std::string_view::npos
                   ? nearest<double>(text)
                   : Field{text, Field::Kind::Number};
    case Given::Boolean:
        return {text, Field::Kind::Json};
    case Given::Bytes:
        return {text, Field::Kind::Bytes};
    case Given::Unicode:
    case Given::Bits:
        return {text, Field::Kind::String};
    default:
        return {m_decoder.decoded(text), kind == Given::Copied ? Field::Kind::Quoted : Field::Kind::String};
    }
}

Field TypedValues::number(Given kind, std::string_view text, SqlType::Kind type)
{
    if (kind == Given::Boolean)
        return {text == "true" ? "1" : "0", Field::Kind::Number};
    if (kind == Given::Bits || (kind == Given::Bytes && m_writer == Writer::MySql)) {
        const std::optional<quint64> bits = numberOfBits(kind, text);
        return bits ? Field{m_text = std::to_string(*bits), Field::Kind::Number} : untyped(kind, text);
    }
    if (kind == Given::Number || (kind != Given::Bytes && looksLikeNumber(text))) {
        if (type == SqlType::Kind::Real)
            return nearest<float>(text);
        return type == SqlType::Kind::Double ? nearest<double>(text) : untyped(Given::Number, text);
    }
    if (text == "NaN" || text == "Infinity" || text == "-Infinity")
        return {text == "NaN" ? "nan" : text == "Infinity" ? "inf" : "-inf", Field::Kind::Number};
    return untyped(kind == Given::Text ? Given::Copied : kind, text);
}

template<typename Float>
Field TypedValues::nearest(std::string_view text)
{
    if (text.size() <= std::numeric_limits<Float>::digits10 && text.find_first_of("eE") == std::string_view::npos)
        return {text, Field::Kind::Number};
    const std::optional<Float> value = plainNumber<Float>(text);
    if (!value && m_writer == Writer::Sqlite && text.ends_with("999"))
        return {text.starts_with('-') ? "-inf" : "inf", Field::Kind::Number};
    if (!value)
        return {text, Field::Kind::Number};
    std::array<char, 32> digits{};
    m_text.assign(digits.data(), std::to_chars(digits.begin(), digits.end(), *value).ptr);
    return {m_text, Field::Kind::Number};
}

Field TypedValues::boolean(Given kind, std::string_view text)
{
    std::optional<bool> value = detail::readBoolean(text);
    if (const std::optional<quint64> bits = numberOfBits(kind, text);
        bits && (kind == Given::Bits || kind == Given::Bytes))
        value = *bits <= 1 ? std::optional(*bits == 1) : std::nullopt;
    if (value)
        return {*value ? "true" : "false", Field::Kind::Json};
    return untyped(kind == Given::Bytes ? kind : Given::Copied, text);
}

Field TypedValues::bytes(Given kind, std::string_view text)
{
    if (m_writer != Writer::Postgres || kind == Given::Bytes)
        return {text, Field::Kind::Bytes};
    if (std::optional<std::string> decoded = text.starts_with("\\x") ? bytesOfHex(text.substr(2)) : std::nullopt) {
        m_text = std::move(*decoded);
    } else {
        m_text.clear();
        appendUnescaped(m_text, text, Escapes::Bytea);
    }
    return {m_text, Field::Kind::Bytes};
}

/// The offset is that of the session which made the dump, and no part of the value.
Field TypedValues::instant(Field value)
{
    int64_t microseconds = 0;
    static const SqlType zoned = SqlType::of(SqlType::Kind::TimestampTz);
    if (!value.text.ends_with("+00") && detail::readMoment(value.text, zoned, {}, microseconds) == Fit::Instant)
        value.text = m_text = timestampText(microseconds) + "+00";
    return value;
}

} // namespace ingot::dumps
