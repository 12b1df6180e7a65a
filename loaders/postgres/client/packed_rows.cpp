#include "loaders/postgres/client/packed_rows.h"

#include "loaders/postgres/client/binary_values.h"
#include "loaders/values/date_time.h"
#include "loaders/values/json_check.h"

#include <array>
#include <charconv>
#include <numeric>
#include <unordered_map>

namespace ingot {
namespace {

using Integers = std::vector<std::optional<int64_t>>;
/// NULL is a view of no data.
using Values = std::vector<std::string_view>;

constexpr Oid textType = 25;
constexpr Oid bitType = 1560;
constexpr Oid jsonbType = 3802;
constexpr int mostPackedScale = 30;
// A query can have 1,664 columns, and each list takes one.
constexpr size_t mostLists = 1660;

QString bigint(int64_t value)
{
    return QStringLiteral("'%1'::int8").arg(value);
}

template<typename Number>
void appendNumber(std::string &text, Number value)
{
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
}

int64_t integerIn(std::string_view bytes)
{
    return bytes.size() == 8   ? qFromBigEndian<qint64>(bytes.data())
           : bytes.size() == 4 ? qFromBigEndian<qint32>(bytes.data())
           : bytes.size() == 2 ? qFromBigEndian<qint16>(bytes.data())
                               : static_cast<qint8>(bytes.front() != 0);
}

/// How many zeros follow the groups when the number is written without its point. Up to three may be missing.
int zerosAfterGroups(const BinaryNumeric &number)
{
    return 4 * (number.weight - number.groupCount() + 1) + number.scale;
}

/// The digits without the point, if they fit.
std::optional<int64_t> mantissaOf(const BinaryNumeric &number)
{
    static constexpr std::array<int, 5> powers{1, 10, 100, 1000, 10'000};
    const int zeros = number.groups.empty() ? 0 : zerosAfterGroups(number);
    int64_t mantissa = 0;
    for (int place = 0; place < number.groupCount(); ++place) {
        const auto missing = static_cast<size_t>(place + 1 == number.groupCount() ? std::max(-zeros, 0) : 0);
        const int digits = missing == 0 ? number.group(place) : number.group(place) / powers.at(missing);
        if (__builtin_mul_overflow(mantissa, powers.at(4 - missing), &mantissa) ||
            __builtin_add_overflow(mantissa, digits, &mantissa))
            return std::nullopt;
    }
    for (int zero = 0; zero < zeros; ++zero) {
        if (__builtin_mul_overflow(mantissa, 10, &mantissa))
            return std::nullopt;
    }
    return number.isNegative ? -mantissa : mantissa;
}

std::string spellingOf(const BinaryNumeric &number)
{
    std::string text = number.isNegative ? "-" : number.groups.empty() ? "0" : "";
    for (int place = 0; place < number.groupCount(); ++place)
        text += std::to_string(number.group(place) + (place > 0 ? 10'000 : 0)).substr(place > 0 ? 1 : 0);
    const int zeros = number.groups.empty() ? 0 : zerosAfterGroups(number);
    // The server takes the scale from the exponent.
    if (number.scale == 0)
        return zeros == 0 ? text : text + 'e' + std::to_string(zeros);
    text.resize(static_cast<size_t>(std::ssize(text) + zeros), '0');
    return text + "e-" + std::to_string(number.scale);
}

template<typename Float, typename Bits>
std::string spellingOfFloat(std::string_view bytes)
{
    std::string text;
    appendNumber(text, std::bit_cast<Float>(qFromBigEndian<Bits>(bytes.data())));
    return text;
}

/// Each method takes a column's values, and returns SQL for the one of row `i`.
class Packer
{
public:
    Packer(size_t rows, size_t columns) : m_rows(rows), m_hasListsToSpare(2 * columns <= mostLists) {}

    QString column(const Values &values, SqlType::Kind kind)
    {
        using Kind = SqlType::Kind;
        if (std::ranges::none_of(values, &std::string_view::data))
            return QStringLiteral("NULL");
        switch (kind) {
        case Kind::Boolean:
            return integers(integersIn(values)) + "::int::boolean";
        case Kind::SmallInt:
        case Kind::Integer:
        case Kind::BigInt:
            return integers(integersIn(values));
        case Kind::Numeric:
            return numerics(values);
        case Kind::Real:
            return spelled(values, spellingOfFloat<float, qint32>) + "::float4";
        case Kind::Double:
            return spelled(values, spellingOfFloat<double, qint64>) + "::float8";
        case Kind::Date:
            return "DATE '2000-01-01' + " + integers(integersIn(values)) + "::int";
        case Kind::Timestamp:
            return "TIMESTAMP '2000-01-01' + " + sinceEpoch(integersIn(values));
        case Kind::TimestampTz:
            return "TIMESTAMPTZ '2000-01-01 00:00+00' + " + sinceEpoch(integersIn(values));
        case Kind::Jsonb:
            return spelled(values, [](std::string_view json) { return std::string(json.substr(1)); }) + "::jsonb";
        case Kind::Text:
        case Kind::Other:
            break;
        }
        return texts(values);
    }

    PackedRows finish(QStringList values)
    {
        return {std::move(values),
                QStringLiteral("(SELECT generate_series(0, %1) i%2) packed").arg(m_rows - 1).arg(m_lists.join(u"")),
                std::move(m_parameters)};
    }

private:
    static Integers integersIn(const Values &values)
    {
        Integers integers;
        integers.reserve(values.size());
        for (const std::string_view bytes : values)
            integers.push_back(bytes.data() ? std::optional(integerIn(bytes)) : std::nullopt);
        return integers;
    }

    QString parameter(Oid type, std::string bytes)
    {
        m_parameters.push_back({type, std::move(bytes)});
        return QStringLiteral("$%1").arg(m_parameters.size());
    }

    /// The list needs two items or more, since an empty text has none.
    QString list(std::string joined, char separator, const QString &null)
    {
        QString name = QStringLiteral("l%1").arg(m_lists.size());
        m_lists += QStringLiteral(", unnest(string_to_array(%1, chr(%2), %3)) %4")
                       .arg(parameter(textType, std::move(joined)), QString::number(separator), null, name);
        return name;
    }

    template<typename CodeOf>
    QString bits(int width, const CodeOf &codeOf)
    {
        std::string bytes(sizeof(qint32), '\0');
        qToBigEndian(static_cast<qint32>(m_rows) * width, bytes.data());
        unsigned waiting = 0;
        int waitingBits = 0;
        for (size_t row = 0; row < m_rows; ++row) {
            const uint64_t code = codeOf(row);
            for (int left = width; left > 0;) {
                const int taken = std::min(left, 8 - waitingBits);
                left -= taken;
                waiting = waiting << taken | static_cast<unsigned>(code >> left & ((1U << taken) - 1));
                waitingBits = (waitingBits + taken) % 8;
                if (waitingBits == 0)
                    bytes += static_cast<char>(waiting);
            }
        }
        if (waitingBits > 0)
            bytes += static_cast<char>(waiting << (8 - waitingBits));
        return QStringLiteral("substring(%1, i * %2 + 1, %2)::int8")
            .arg(parameter(bitType, std::move(bytes)), QString::number(width));
    }

    QString listedIntegers(const Integers &values)
    {
        std::string joined;
        for (size_t row = 0; row < m_rows; ++row) {
            if (row > 0)
                joined += ',';
            if (values[row])
                appendNumber(joined, values[row].value_or(0));
        }
        return list(std::move(joined), ',', QStringLiteral("''")) + "::int8";
    }

    /// At least one of them is not NULL.
    QString integers(const Integers &values, bool mayBeListed = true)
    {
        int64_t least = std::numeric_limits<int64_t>::max();
        int64_t most = std::numeric_limits<int64_t>::min();
        bool hasNulls = false;
        for (const std::optional<int64_t> &value : values) {
            hasNulls = hasNulls || !value;
            least = std::min(least, value.value_or(least));
            most = std::max(most, value.value_or(most));
        }
        if (least == most && !hasNulls)
            return bigint(least);
        const auto asItIs = [&](size_t row) { return values[row].value_or(0); };
        if (int64_t range = 0; __builtin_sub_overflow(most, least, &range) || range >= int64_t{1} << 62)
            return listedIntegers(values);

        int64_t step = 0;
        size_t listedBits = 0;
        bool isProgression = !hasNulls;
        for (size_t row = 0; row < m_rows; ++row) {
            const int64_t value = asItIs(row);
            step = step == 1 || !values[row] ? step : std::gcd(step, value - least);
            isProgression = isProgression && (row < 2 || value - asItIs(row - 1) == asItIs(1) - asItIs(0));
            const auto size = static_cast<size_t>(std::bit_width(static_cast<uint64_t>(value < 0 ? ~value : value)));
            listedBits += !values[row] ? 8 : 8 * (size * 3 / 10 + (value < 0 ? 3 : 2));
        }
        if (isProgression)
            return QStringLiteral("(%1 + %2 * i)").arg(bigint(asItIs(0)), bigint(asItIs(1) - asItIs(0)));
        step = std::max<int64_t>(step, 1);
        const auto nullCode = static_cast<uint64_t>((most - least) / step) + 1;
        const auto width = static_cast<int>(std::bit_width(hasNulls ? nullCode : nullCode - 1));
        if (mayBeListed && listedBits < m_rows * static_cast<size_t>(width))
            return listedIntegers(values);

        QString code = bits(width, [&](size_t row) {
            return values[row] ? static_cast<uint64_t>((asItIs(row) - least) / step) : nullCode;
        });
        if (hasNulls)
            code = QStringLiteral("nullif(%1, %2)").arg(code, QString::number(nullCode));
        return u'(' + code + (step == 1 ? QString() : " * " + bigint(step)) +
               (least == 0 ? QString() : " + " + bigint(least)) + u')';
    }

    /// For the second of two numbers that make up a value. The first tells which rows are NULL.
    QString secondIntegers(Integers values)
    {
        const std::optional<int64_t> first = *std::ranges::find_if(values, &std::optional<int64_t>::has_value);
        if (std::ranges::all_of(values, [&](const auto &value) { return !value || value == first; }))
            std::ranges::fill(values, first);
        return integers(values, m_hasListsToSpare);
    }

    QString sinceEpoch(const Integers &microseconds)
    {
        Integers days;
        Integers times;
        for (const std::optional<int64_t> &moment : microseconds) {
            days.push_back(moment ? std::optional(*moment / microsecondsPerDay) : std::nullopt);
            times.push_back(moment ? std::optional(*moment % microsecondsPerDay) : std::nullopt);
        }
        // The server multiplies an interval as a float, which is exact for each of the two, and not for their sum.
        const QString wholeDays = integers(days);
        return QStringLiteral("%1 * INTERVAL '24 hours' + %2 * INTERVAL '1 microsecond'")
            .arg(wholeDays, secondIntegers(std::move(times)));
    }

    QString numerics(const Values &values)
    {
        Integers mantissas(m_rows);
        Integers scales(m_rows);
        int leastScale = mostPackedScale;
        int mostScale = 0;
        for (size_t row = 0; row < m_rows; ++row) {
            if (!values[row].data())
                continue;
            const BinaryNumeric number(values[row]);
            mantissas[row] = mantissaOf(number);
            if (!mantissas[row] || number.scale > mostPackedScale)
                return spelled(values, [](std::string_view bytes) { return spellingOf(BinaryNumeric(bytes)); }) +
                       "::numeric";
            scales[row] = number.scale;
            leastScale = std::min(leastScale, number.scale);
            mostScale = std::max(mostScale, number.scale);
        }
        // A product has as many decimals as its factors together, so 1.50 stays 1.50.
        const QString mantissa = integers(mantissas);
        if (leastScale == mostScale)
            return mostScale == 0 ? mantissa + "::numeric" : QStringLiteral("%1 * 1e-%2").arg(mantissa).arg(mostScale);
        QStringList units;
        for (int scale = leastScale; scale <= mostScale; ++scale)
            units += QStringLiteral("1e-%1").arg(scale);
        return QStringLiteral("%1 * ('[%2:%3]={%4}'::numeric[])[%5]")
            .arg(mantissa, QString::number(leastScale), QString::number(mostScale), units.join(u','),
                 secondIntegers(std::move(scales)));
    }

    template<typename Spell>
    QString spelled(Values values, const Spell &spell)
    {
        std::vector<std::string> spellings(m_rows);
        for (size_t row = 0; row < m_rows; ++row) {
            if (values[row].data())
                values[row] = spellings[row] = spell(values[row]);
        }
        return texts(values);
    }

    QString texts(const Values &values)
    {
        if (std::ranges::all_of(values, [&](std::string_view text) { return text.data() && text == values.front(); }))
            return parameter(textType, std::string(values.front()));
        std::array<bool, 256> isUsed{};
        size_t listedBytes = 0;
        bool hasEmpty = false;
        for (const std::string_view text : values) {
            listedBytes += text.size() + 1;
            hasEmpty = hasEmpty || (text.data() && text.empty());
            for (const char byte : text)
                isUsed.at(static_cast<unsigned char>(byte)) = true;
        }
        std::string marks;
        for (char byte = 1; byte < ' ' && marks.size() < 2; ++byte)
            marks.append(isUsed.at(static_cast<size_t>(byte)) ? 0 : 1, byte);
        if (const std::optional<QString> found = dictionary(values, marks.size() < 2 ? SIZE_MAX : listedBytes))
            return *found;

        std::string joined;
        joined.reserve(listedBytes);
        for (const std::string_view text : values)
            joined.append(text).append(!text.data() && hasEmpty ? 1 : 0, marks[1]) += marks[0];
        joined.pop_back();
        return list(std::move(joined), marks[0],
                    hasEmpty ? QStringLiteral("chr(%1)").arg(int{marks[1]}) : QStringLiteral("''"));
    }

    /// Absent if it would take `mostBytes` or more. Unlike an array's, a jsonb's items are reached in constant time.
    std::optional<QString> dictionary(const Values &values, size_t mostBytes)
    {
        std::unordered_map<std::string_view, int64_t> codes;
        Integers places(m_rows);
        std::string json;
        for (size_t row = 0; row < m_rows; ++row) {
            if (!values[row].data())
                continue;
            const auto [entry, isNew] = codes.try_emplace(values[row], std::ssize(codes));
            places[row] = entry->second;
            if (!isNew)
                continue;
            appendJsonString(json += json.empty() ? '[' : ',', values[row]);
            if (json.size() + m_rows * std::bit_width(codes.size()) / 8 >= mostBytes)
                return std::nullopt;
        }
        const QString words = parameter(jsonbType, '\1' + json + ']');
        return QStringLiteral("(%1 ->> %2::int)").arg(words, integers(places));
    }

    size_t m_rows;
    bool m_hasListsToSpare;
    QStringList m_lists;
    std::vector<BinaryParameter> m_parameters;
};

} // namespace

PackedRows packRows(std::string_view rows, std::span<const SqlType::Kind> columns)
{
    Values all;
    while (!rows.empty())
        takeBinaryRow(rows, all);
    Values values(all.size() / columns.size());
    Packer packer(values.size(), columns.size());
    QStringList packed;
    for (size_t column = 0; column < columns.size(); ++column) {
        for (size_t row = 0; row < values.size(); ++row)
            values[row] = all[row * columns.size() + column];
        packed += packer.column(values, columns[column]);
    }
    return packer.finish(std::move(packed));
}

} // namespace ingot
