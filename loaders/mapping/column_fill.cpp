#include "loaders/mapping/column_fill.h"

#include "loaders/formats/tables/table_file.h"
#include "loaders/values/names.h"
#include "loaders/values/value_reader.h"

namespace ingot {
namespace {

/// As precisely as the column can hold it, and in UTC.
std::string momentText(const QDateTime &moment, const SqlType &type)
{
    const QDateTime utc = moment.toUTC();
    if (type.kind == SqlType::Kind::Date)
        return utc.date().toString(Qt::ISODate).toStdString();
    QString text = utc.toString(type.precision.value_or(6) < 3 ? Qt::ISODate : Qt::ISODateWithMs);
    return (type.kind == SqlType::Kind::Timestamp ? text.remove(u'Z') : text).toStdString();
}

class FillBuilder
{
public:
    FillBuilder(const TablePlan &plan, const Mapping &mapping, size_t source, qint64 loadId)
        : m_mapping(mapping), m_source(source),
          m_file{mapping.scans[source], loadId, plan.qualifiedName(), mapping.mayAlterTable()}
    {
    }

    FileFill build(const QDateTime &startedAt)
    {
        for (const MappedColumn &column : m_mapping.columns) {
            if (column.included && (column.origin != Origin::Source || column.readings[m_source].field >= 0))
                addMapped(column);
            else if (column.included && column.key == missingKindsColumn && isOfStatisticsFile(m_file.scan->layout()))
                add(column.name, column.type, Origin::Constant);
        }
        for (const AuditColumn &audit : auditColumns) {
            const ColumnInfo *target = m_mapping.existing ? m_mapping.existing->column(audit.name) : nullptr;
            if (!m_mapping.existing || (target && !target->generated))
                addAudit(audit, target ? target->type : SqlType::named(audit.type), startedAt);
        }
        for (const ColumnFill &fill : m_file.fills) {
            if (fitOf(fill.fixedField(), fill.type, fill.format) == Fit::None) {
                throw refusal(Tr::tr("%1 does not fit %2 of %3, which is %4.")
                                  .arg(quotedValue(*fill.fixedText), fill.name, m_file.table, fill.declaredType));
            }
        }
        return std::move(m_file);
    }

private:
    ColumnFill &add(const QString &name, const SqlType &type, Origin origin)
    {
        ColumnFill &fill = m_file.fills.emplace_back(ColumnFill{name, name, type, type.name, origin});
        if (!m_file.ownTable) {
            const ColumnInfo *target = m_mapping.existing.value().column(name);
            fill.declaredType = target->typeName;
            fill.enumLabels = target->enumLabels;
        }
        return fill;
    }

    void addMapped(const MappedColumn &column)
    {
        const Scan &scan = *m_file.scan;
        const ColumnReading &reading = column.readings[m_source];
        ColumnFill &fill = add(column.name, column.type, column.origin);
        fill.key = column.key;
        fill.field = reading.field;
        fill.format = reading.format;
        fill.isKey = m_mapping.key.contains(column.name);
        if (column.origin == Origin::Constant || column.origin == Origin::FileName) {
            const auto fromName = scan.file.patternValues.find(column.key);
            const bool named = column.origin == Origin::FileName && fromName != scan.file.patternValues.end();
            if (const QString value = named ? fromName->second : column.constant;
                named ? !value.isNull() : !value.isEmpty())
                fill.fixedText = value.toStdString();
            fill.format = {.decimalMark = '.',
                           .notation = fill.type.isTemporal() ? Notation::CompactDate : Notation::Plain};
        } else if (column.origin == Origin::ExtractedAt) {
            fill.fixedText = momentText(extractionTime(scan), fill.type);
        }
        if (!reading.profile)
            return;
        fill.sourceType = reading.profile->valueCount() > 0 ? column.guess.type.name : QString();
        if (!column.typeChosen && column.change != MappedColumn::Change::Added)
            fill.misfitLimit = std::max<qint64>(10, reading.profile->valueCount() / 100);
    }

    void addAudit(const AuditColumn &audit, const SqlType &type, const QDateTime &startedAt)
    {
        ColumnFill &fill = add(audit.name, type, audit.origin);
        const SourceFile &file = m_file.scan->file;
        if (audit.origin == Origin::LoadId)
            fill.fixedText = std::to_string(m_file.loadId);
        else if (audit.origin == Origin::IngestedAt)
            fill.fixedText = momentText(startedAt, type);
        else if (audit.origin == Origin::SourceFile)
            fill.fixedText = file.name().toStdString();
        else if (audit.origin == Origin::SourceSystem && !file.system.isEmpty())
            fill.fixedText = file.system.toStdString();
    }

    const Mapping &m_mapping;
    size_t m_source;
    FileFill m_file;
};

} // namespace

bool ColumnFill::isFixed() const
{
    return origin != Origin::Source && origin != Origin::RawPayload && origin != Origin::Row &&
           origin != Origin::Rescued && origin != Origin::AbsentKeys;
}

bool FileFill::mayLackKeys() const
{
    return scan->layout().recordsNameTheirKeys && std::ranges::any_of(fills, &ColumnFill::isKey);
}

FileFill fillOf(const TablePlan &plan, const Mapping &mapping, size_t source, qint64 loadId, const QDateTime &startedAt)
{
    return FillBuilder(plan, mapping, source, loadId).build(startedAt);
}

std::vector<QString> payloadKeysOf(const SourceLayout &layout)
{
    std::vector<QString> headers;
    for (const std::optional<QString> &header : layout.headers)
        headers.push_back(header.value_or(QString()));
    const QSet<QString> distinct(headers.begin(), headers.end());
    return !distinct.contains(QString()) && distinct.size() == std::ssize(headers) ? headers
                                                                                   : columnNames(layout.headers);
}

QDateTime extractionTime(const Scan &scan)
{
    if (scan.layout().extraction)
        return scan.stamp.modifiedNanoseconds > 0 ? scan.stamp.modified() : QDateTime::currentDateTimeUtc();
    const auto named = scan.file.patternValues.find(QStringLiteral("date"));
    const std::optional<QDate> date = dateInName(
        named == scan.file.patternValues.end() ? scan.file.leafName() : named->second + QLatin1String(".date"));
    return date ? date->startOfDay(Qt::UTC) : scan.stamp.modified();
}

QJsonArray recordOf(const FileFill &file)
{
    QJsonArray record;
    for (const ColumnFill &fill : file.fills) {
        if (fill.isAudit())
            continue;
        QJsonObject entry = toJson(fill.format);
        entry["column"] = fill.name;
        entry["type"] = fill.type.name;
        entry["spellings"] = 2;
        if (fill.field >= 0)
            entry["field"] = fill.field;
        if (fill.isFixed())
            entry["value"] = fill.fixedText ? QJsonValue(QString::fromStdString(*fill.fixedText)) : QJsonValue();
        if (!fill.sourceType.isEmpty())
            entry["source_type"] = fill.sourceType;
        if (fill.isKey)
            entry["key"] = true;
        record += entry;
    }
    return record;
}

std::vector<ColumnFill> fillsFromRecord(const QJsonArray &record)
{
    std::vector<ColumnFill> fills;
    for (const auto &value : record) {
        const QJsonObject entry = value.toObject();
        ColumnFill &fill = fills.emplace_back();
        fill.name = fill.key = entry["column"].toString();
        fill.type = SqlType::named(entry["type"].toString());
        fill.origin = entry.contains("field")   ? Origin::Source
                      : entry.contains("value") ? Origin::Constant
                                                : Origin::RawPayload;
        fill.field = entry["field"].toInt(-1);
        fill.format = valueFormatFromJson(entry);
        fill.format.knowsOnlyFirstSpellings = !entry.contains("spellings");
        fill.sourceType = entry["source_type"].toString();
        fill.isKey = entry["key"].toBool();
        if (entry["value"].isString())
            fill.fixedText = entry["value"].toString().toStdString();
    }
    return fills;
}

} // namespace ingot
