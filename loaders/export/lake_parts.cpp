#include "loaders/export/lake_parts.h"

#include "loaders/postgres/client/array_parameter.h"
#include "loaders/values/date_time.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace ingot {
namespace {

QString signatureOfPart(const QStringList &figures)
{
    return QCryptographicHash::hash(figures.join(u'/').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

std::optional<qint64> binaryIntegerOf(std::string_view value)
{
    if (value.empty())
        return std::nullopt;
    return value.size() == 8   ? qFromBigEndian<qint64>(value.data())
           : value.size() == 4 ? qFromBigEndian<qint32>(value.data())
                               : qFromBigEndian<qint16>(value.data());
}

} // namespace

QString LakePart::signature() const
{
    return signatureOfPart({day, load, QString::number(rows), QString::number(hashSum)});
}

LakeParts::LakeParts(const TableInfo &table, const std::vector<LakeColumn> &columns) : m_columns(columns)
{
    for (size_t place = 0; const ColumnInfo &column : table.columns) {
        if (column.name == u"_ingested_at" && column.type.isTemporal())
            m_ingested = place;
        if (column.name == u"_load_id" && column.type.isInteger())
            m_load = place;
        ++place;
    }
}

LakePart &LakeParts::partOf(std::string_view ingested, std::string_view load)
{
    const std::pair key(m_ingested && !ingested.empty() ? m_columns[*m_ingested].dayOf(ingested) : std::nullopt,
                        binaryIntegerOf(load));
    if (!m_last || key != m_lastKey) {
        const QString dayText =
            key.first ? QString::fromStdString(dateText(static_cast<int32_t>(*key.first))) : QString();
        const QString loadText = key.second ? QString::number(*key.second) : QString();
        m_last = &all.try_emplace({dayText, loadText}, LakePart{dayText, loadText}).first->second;
        m_lastKey = key;
    }
    return *m_last;
}

LakePart &LakeParts::partOfRow(std::span<const std::string_view> values)
{
    return partOf(m_ingested ? values[*m_ingested] : "", m_load ? values[*m_load] : "");
}

LakePart &LakeParts::partOfKeys(std::span<const std::string_view> values)
{
    return partOf(values[values.size() - 2], values.back());
}

QString LakeParts::keyValues() const
{
    return QStringLiteral("%1, %2").arg(m_ingested ? "_ingested_at" : "NULL::date",
                                        m_load ? "_load_id" : "NULL::bigint");
}

QString LakeParts::missingRows() const
{
    QStringList days;
    QStringList loads;
    for (const auto &[key, part] : all) {
        if (!part.isInLake) {
            days += part.day;
            loads += part.load;
        }
    }
    QStringList conditions{"true"};
    // Comparing the timestamp itself lets the server pass over other days' partitions.
    if (!days.front().isEmpty())
        conditions += QStringLiteral("_ingested_at >= %1::date AND _ingested_at < %2::date + 1")
                          .arg(quotedLiteral(days.front()), quotedLiteral(days.back()));
    if (!loads.contains(QString()))
        conditions += QStringLiteral("_load_id = ANY (%1::bigint[])").arg(quotedLiteral(arrayParameter(loads)));
    return conditions.join(" AND ");
}

std::map<QString, LakePart *> LakeParts::bySignature()
{
    std::map<QString, LakePart *> parts;
    for (auto &[key, part] : all)
        parts[part.signature()] = &part;
    return parts;
}

std::map<QString, LakePart *> LakeParts::byTextSignature(Connection &connection, const QString &source)
{
    const Rows found =
        connection.run(QStringLiteral("SELECT coalesce(%1::date::text, ''), coalesce(%2::text, ''), count(*), "
                                      "sum(hashtextextended(ROW(t.*)::text, 0)) FROM %3 t GROUP BY 1, 2")
                           .arg(m_ingested ? "_ingested_at" : "NULL", m_load ? "_load_id" : "NULL", source));
    std::map<QString, LakePart *> parts;
    for (int row = 0; row < found.size(); ++row) {
        const QStringList figures{found.text(row, 0), found.text(row, 1), found.text(row, 2), found.text(row, 3)};
        if (const auto part = all.find({figures[0], figures[1]});
            part != all.end() && part->second.rows == found.number(row, 2))
            parts[signatureOfPart(figures)] = &part->second;
    }
    return parts;
}

} // namespace ingot
