#include "loaders/export/lake_column.h"

#include "loaders/values/date_time.h"

#include <QRegularExpression>
#include <QtEndian>

#include <array>

namespace ingot {

LakeColumn::LakeColumn(const ColumnInfo &column, NameRegistry &names)
    : m_kind(column.type.kind), m_isBinary(column.type.name == u"bytea"), m_value(quotedName(column.name))
{
    static const QRegularExpression forbidden(R"([ ,;{}()\n\t=])");
    const bool keepsName =
        !column.name.contains(forbidden) && column.name == column.name.toLower() && column.name != lakePartitionColumn;
    name = keepsName ? column.name : names.claim(normalisedName(column.name));
    if (type() == u"string")
        m_value += "::text";
}

QString LakeColumn::type() const
{
    constexpr std::array types{"string", "boolean", "short",         "integer",   "long",   "decimal", "float",
                               "double", "date",    "timestamp_ntz", "timestamp", "string", "string"};
    if (m_fallsBack || m_isBinary)
        return m_isBinary ? "binary" : "string";
    return m_kind == SqlType::Kind::Numeric ? QStringLiteral("decimal(38,%1)").arg(m_scale)
                                            : types.at(static_cast<size_t>(m_kind));
}

std::optional<qint64> LakeColumn::dayOf(std::string_view value) const
{
    // The years 1 to 9999.
    constexpr qint64 firstDay = -730'119;
    constexpr qint64 endDay = 2'921'940;
    const bool isDate = m_kind == SqlType::Kind::Date;
    const qint64 units = isDate ? qFromBigEndian<qint32>(value.data()) : qFromBigEndian<qint64>(value.data());
    const qint64 perDay = isDate ? 1 : microsecondsPerDay;
    if (units < firstDay * perDay || units >= endDay * perDay)
        return std::nullopt;
    return isDate ? units : firstDay + (units - firstDay * microsecondsPerDay) / microsecondsPerDay;
}

bool LakeColumn::measure(std::string_view value)
{
    if (m_fallsBack)
        return false;
    if (isTemporal())
        return m_fallsBack = !dayOf(value);
    // A numeric has its count of digits, their weight, a sign and a scale, and then digits to the base 10,000.
    const auto word = [&](size_t place) { return qFromBigEndian<qint16>(value.data() + 2 * place); };
    if (word(0) > 0 && word(1) * 4 + 4 > m_integerDigits) {
        const int first = word(4);
        const int digits = word(1) * 4 + 1 + int{first >= 10} + int{first >= 100} + int{first >= 1000};
        m_integerDigits = std::max(m_integerDigits, digits);
    }
    const bool hasLargerScale = word(3) > m_scale;
    m_scale = std::max<int>(m_scale, word(3));
    const bool isNanOrInfinite = word(2) < 0;
    m_fallsBack = isNanOrInfinite || m_integerDigits + m_scale > 38;
    return m_fallsBack || hasLargerScale;
}

} // namespace ingot
