#include "loaders/mapping/folders/partition_columns.h"

#include "loaders/base/utf8.h"
#include "loaders/plan/partitions.h"
#include "loaders/values/value_reader.h"

namespace ingot {
namespace {

QString partitionValueOf(const Scan &scan, const QString &key)
{
    const auto found = scan.file.patternValues.find(key);
    return found == scan.file.patternValues.end() ? QString() : found->second;
}

/// A writer may spell a typed value otherwise in a name, such as `01` for 1.
bool isSpeltAs(const std::string &held, const std::optional<SqlType> &declared, const QString &named)
{
    const std::string text = named.toStdString();
    if (held == startOf(text, ColumnCensus::longestCode))
        return true;
    const auto landed = [&](const std::string &value) {
        return landedValue({value}, *declared, {.decimalMark = '.', .dropsPadding = true}).text;
    };
    return declared && landed(held) && landed(held) == landed(text);
}

} // namespace

std::set<QString> partitionKeysOf(const Mapping &mapping)
{
    std::set<QString> keys;
    for (const ScanPointer &scan : mapping.scans) {
        SourceFile file = scan->file;
        file.patternValues.clear();
        if (!scan->file.patternValues.empty())
            takePartitionValues(file);
        for (const auto &[key, value] : file.patternValues)
            keys.insert(key);
    }
    return keys;
}

SqlType typeOfPartition(const Mapping &mapping, const QString &key)
{
    QStringList values;
    for (const ScanPointer &scan : mapping.scans) {
        if (const QString value = partitionValueOf(*scan, key); !value.isNull())
            values += value;
    }
    const auto areAll = [&](const auto &test) { return !values.isEmpty() && std::ranges::all_of(values, test); };
    if (areAll([](const QString &value) { return QString::number(value.toLongLong()) == value; }))
        return SqlType::of(SqlType::Kind::BigInt);
    const auto isDay = [](const QString &value) {
        return QDate::fromString(value, Qt::ISODate).toString(Qt::ISODate) == value && !value.isEmpty();
    };
    return areAll(isDay) ? SqlType::of(SqlType::Kind::Date) : SqlType();
}

bool repeatsPartition(const Mapping &mapping, const MappedColumn &column, const QString &key)
{
    for (size_t source = 0; source < mapping.scans.size(); ++source) {
        const Scan &scan = *mapping.scans[source];
        const QString named = partitionValueOf(scan, key);
        if (scan.records == scan.excluded || !scan.file.patternValues.contains(key))
            continue;
        if (column.readings[source].field < 0)
            return false;
        const auto field = static_cast<size_t>(column.readings[source].field);
        const std::vector<ColumnCensus::Code> &codes = scan.census.columns[field].codes;
        const SourceLayout &layout = scan.layout();
        const bool agrees = named.isEmpty()
                                ? codes.empty()
                                : codes.size() == 1 && scan.columns[field].count(Family::Empty) == 0 &&
                                      isSpeltAs(codes.front().text,
                                                layout.isText() ? std::nullopt : layout.declaredTypes[field], named);
        if (!agrees)
            return false;
    }
    return true;
}

} // namespace ingot
