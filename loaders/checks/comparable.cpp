#include "loaders/checks/comparable.h"

#include "loaders/base/utf8.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <cstring>

namespace ingot {
namespace {

/// The first byte of a value. A number's has its scale added to it.
enum ValueTag : char { NullTag, TextTag, MomentTag, NumberTag };

template<typename Word>
void appendWord(std::string &bytes, char tag, Word word)
{
    std::array<char, sizeof word + 1> tagged{tag};
    std::memcpy(&tagged[1], &word, sizeof word);
    bytes.append(tagged.data(), tagged.size());
}

template<typename Word>
Word wordIn(std::string_view value)
{
    Word word = 0;
    std::memcpy(&word, value.data() + 1, sizeof word);
    return word;
}

std::string withoutTrailingZeros(std::string number)
{
    if (number.find('.') != std::string::npos)
        number.erase(number.find_last_not_of('0') + 1);
    if (number.ends_with('.'))
        number.pop_back();
    return number == "-0" ? "0" : number;
}

/// `digits` count in units of the last of `scale` decimals.
QString withPoint(bool isNegative, std::string digits, size_t scale)
{
    digits.insert(0, scale + 1 - std::min(scale + 1, digits.size()), '0');
    digits.insert(digits.size() - scale, 1, '.');
    return toQString(withoutTrailingZeros((isNegative ? "-" : "") + digits));
}

/// Writes JSON as `jsonb` compares it: whatever the spaces, the order of the keys and the spelling of the numbers.
struct JsonOrderer : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonOrderer> {
    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
    bool Null() { return add("null"); }
    bool Bool(bool value) { return add(value ? "true" : "false"); }
    bool RawNumber(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        Decimal number;
        return add(parseDecimal({text, size}, '.', number) ? withoutTrailingZeros(number.toString())
                                                           : std::string(text, size));
    }
    bool String(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        appendJsonString(values.emplace_back(), {text, size});
        return true;
    }
    bool EndObject(rapidjson::SizeType members)
    {
        std::vector<std::string> pairs;
        for (auto key = values.end() - ptrdiff_t{2} * members; key != values.end(); key += 2)
            pairs.push_back(key[0] + ": " + key[1]);
        std::ranges::sort(pairs);
        return enclose(pairs, size_t{2} * members, '{', '}');
    }
    bool EndArray(rapidjson::SizeType elements)
    {
        return enclose(std::span(values).last(elements), elements, '[', ']');
    }
    // NOLINTEND(readability-identifier-naming)

    bool add(std::string value) { return values.push_back(std::move(value)), true; }
    bool enclose(std::span<const std::string> parts, size_t taken, char open, char close)
    {
        std::string whole(1, open);
        for (const std::string &part : parts)
            whole.append(whole.size() > 1 ? ", " : "") += part;
        values.resize(values.size() - taken);
        return add(whole + close);
    }

    std::vector<std::string> values;
};

struct ComparableSink {
    void null()
    {
        bytes += static_cast<char>(NullTag);
        isNull = true;
    }
    void text(std::string_view value)
    {
        appendWord(bytes, TextTag, static_cast<quint32>(value.size()));
        bytes += value;
    }
    void json(std::string_view value)
    {
        JsonOrderer orderer;
        rapidjson::MemoryStream stream(value.data(), value.size());
        const bool isRead =
            rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseIterativeFlag>(stream,
                                                                                                              orderer);
        text(isRead ? orderer.values.front() : value);
    }
    void boolean(bool value) { text(value ? "true" : "false"); }
    // The common type of all numbers is numeric, so these two are only there for readValue() to compile.
    void integer(int64_t value) { number(value, 0); }
    void floating(double value) { text(std::to_string(value)); }
    void decimal(const Decimal &value)
    {
        if (value.digitCount <= Decimal::maxExactDigits && value.exponent == 0) [[likely]]
            return number(static_cast<qint64>(value.mantissa) * (value.negative ? -1 : 1), value.fractionDigits);
        const std::string plain = withoutTrailingZeros(value.toString());
        if (Decimal shorter; parseDecimal(plain, '.', shorter) && shorter.digitCount <= Decimal::maxExactDigits)
            return decimal(shorter);
        sum.giveUp();
        text(plain);
    }
    void number(qint64 mantissa, int scale)
    {
        for (; scale > 0 && mantissa % 10 == 0; --scale)
            mantissa /= 10;
        sum.add(mantissa, scale);
        appendWord(bytes, static_cast<char>(NumberTag + scale), mantissa);
    }
    void date(int32_t days) { timestamp(days * microsecondsPerDay); }
    void timestamp(int64_t microseconds) { appendWord(bytes, MomentTag, microseconds); }

    std::string &bytes;
    ExactSum &sum;
    bool isNull = false;
};

} // namespace

void ExactSum::add(qint64 mantissa, int scale)
{
    m_byScale.at(static_cast<size_t>(scale)) += mantissa;
}

void ExactSum::add(const ExactSum &other)
{
    std::ranges::transform(m_byScale, other.m_byScale, m_byScale.begin(), std::plus());
    m_isExact = m_isExact && other.m_isExact;
}

QString ExactSum::text() const
{
    size_t scale = mostDecimals;
    while (scale > 0 && m_byScale.at(scale) == 0)
        --scale;
    Wide total = 0;
    for (const Wide part : std::span(m_byScale).first(scale + 1)) {
        if (!m_isExact || __builtin_mul_overflow(total, 10, &total) || __builtin_add_overflow(total, part, &total))
            return {};
    }
    std::string digits;
    for (Wide rest = total; rest != 0; rest /= 10)
        digits.insert(0, 1, static_cast<char>('0' + std::abs(static_cast<int>(rest % 10))));
    return withPoint(total < 0, digits, scale);
}

SqlType commonTypeOf(const SqlType &left, const SqlType &right)
{
    using enum SqlType::Kind;
    if (left.isNumber() && right.isNumber())
        return SqlType::of(Numeric);
    // A time without a zone is not the same as any instant.
    if (left.isTemporal() && right.isTemporal() && (left.kind == TimestampTz) == (right.kind == TimestampTz))
        return SqlType::of(std::max(left.kind, right.kind));
    return left.kind == right.kind && left.kind != Text && left.syntax == right.syntax ? left : SqlType();
}

bool appendComparable(std::string &bytes, const Field &field, const SqlType &type, const ValueFormat &format,
                      ExactSum &sum)
{
    ComparableSink sink{bytes, sum};
    if (readValue(field, type, format, sink) == Fit::None)
        sink.text(field.text);
    return !sink.isNull;
}

std::string_view takeComparable(std::string_view &bytes)
{
    const size_t size = bytes.front() == NullTag   ? 0
                        : bytes.front() == TextTag ? sizeof(quint32) + wordIn<quint32>(bytes)
                                                   : sizeof(qint64);
    return std::exchange(bytes, bytes.substr(size + 1)).substr(0, size + 1);
}

std::optional<QString> shownComparable(std::string_view value, const SqlType &type)
{
    switch (value.front()) {
    case NullTag:
        return std::nullopt;
    case TextTag:
        return toQString(storableText(value.substr(1 + sizeof(quint32))));
    case MomentTag:
        return toQString(type.kind == SqlType::Kind::Date
                             ? dateText(static_cast<int32_t>(wordIn<qint64>(value) / microsecondsPerDay))
                             : timestampText(wordIn<qint64>(value)) +
                                   (type.kind == SqlType::Kind::TimestampTz ? "+00" : ""));
    default:
        return withPoint(wordIn<qint64>(value) < 0, std::to_string(std::abs(wordIn<qint64>(value))),
                         static_cast<size_t>(value.front() - NumberTag));
    }
}

} // namespace ingot
