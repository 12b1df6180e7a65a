#include "loaders/discovery/evidence.h"

#include "loaders/base/tr.h"
#include "loaders/mapping/inspection.h"
#include "loaders/mapping/profile.h"
#include "loaders/mapping/uniqueness.h"
#include "loaders/values/names.h"
#include "loaders/values/value_reader.h"

#include <unordered_set>

namespace ingot {
namespace {

Mapping mappingOfFeed(const Discovery &discovery, size_t feed, Job &job)
{
    ScanCache cache;
    Inspection inspection = inspect(discovery.plan.tables[feed], cache, job);
    if (!inspection.mapping)
        inspection.throwIfUnfit();
    return std::move(inspection.mapping.value());
}

const MappedColumn &columnCalled(const Mapping &mapping, const QString &name)
{
    const MappedColumn *column = itemWith(mapping.columns, &MappedColumn::name, name);
    if (!column)
        throw Failure(Tr::tr("%1 has changed. Open it again.").arg(mapping.scans.front()->file.name()));
    return *column;
}

Evidence gatherEvidence(const Mapping &mapping, const Job &job,
                        const std::function<bool(size_t, const Record &)> &isWanted)
{
    const std::vector<const MappedColumn *> columns = sourceColumnsOf(mapping);
    Evidence found{{.columns = QStringList{Tr::tr("File"), Tr::tr("Line")} + textsOf(columns, &MappedColumn::name)}};
    forSoundRecords(mapping.scans, job, [&](size_t source, const Record &record) {
        if (!isWanted(source, record) || std::cmp_greater(++found.count, Evidence::recordsKept))
            return;
        auto &values = found.rows.rows.emplace_back(std::vector<std::optional<QString>>{
            mapping.scans[source]->file.name(), QString::number(record.position.line)});
        for (const MappedColumn *column : columns) {
            const std::string_view text = fieldOf(*column, source, record).text;
            values.push_back(text.empty() ? std::nullopt : std::optional(toQString(storableText(startOf(text, 500)))));
        }
    });
    return found;
}

} // namespace

Evidence recordsWithin(const Discovery &discovery, size_t feed, const ValueRange &range, Job &job)
{
    const Mapping mapping = mappingOfFeed(discovery, feed, job);
    const MappedColumn &column = columnCalled(mapping, range.column);
    // Days in ISO 8601 sort as text.
    const auto isBelow = [&](const QString &value, const QString &end) {
        return column.type.isTemporal() ? value < end : value.toDouble() < end.toDouble();
    };
    return gatherEvidence(mapping, job, [&](size_t source, const Record &record) {
        const Field field = fieldOf(column, source, record);
        if (range.value)
            return toQString(storableText(field.text)) == *range.value;
        const LandedValue landed = landedValue(field, column.type, column.readings[source].format);
        const QString value = toQString(landed.text.value_or(""));
        return landed.text && landed.fit != Fit::None && (range.from.isEmpty() || !isBelow(value, range.from)) &&
               (range.under.isEmpty() || isBelow(value, range.under));
    });
}

Evidence recordsRepeating(const Discovery &discovery, size_t feed, const KeyCandidate &key, Job &job)
{
    const Mapping mapping = mappingOfFeed(discovery, feed, job);
    KeyColumns columns;
    for (const QString &name : key.columns)
        columns.push_back(&columnCalled(mapping, name));
    const Repeats repeats = findRepeats(columns, mapping.scans, job);
    return gatherEvidence(mapping, job, [&](size_t source, const Record &record) {
        const std::optional<size_t> hash = keyHash(columns, source, record);
        return hash && std::ranges::binary_search(repeats.hashes, *hash);
    });
}

Evidence recordsOrphaned(const Discovery &discovery, const Join &join, Job &job)
{
    const auto hashOfValue = [&](size_t side, const Field &field) {
        const std::string_view text = trimmed(field.text);
        return std::hash<std::string>()(join.reshapings ? join.reshapings->at(side).apply(text)
                                                        : matchKey(toQString(text)).toStdString());
    };
    std::unordered_set<size_t> keys;
    const Mapping target = mappingOfFeed(discovery, join.to.feed, job);
    const MappedColumn &key = columnCalled(target, discovery.columnAt(join.to).summary.name);
    forSoundRecords(target.scans, job, [&](size_t source, const Record &record) {
        keys.insert(hashOfValue(1, fieldOf(key, source, record)));
    });

    const Mapping mapping = mappingOfFeed(discovery, join.from.feed, job);
    const MappedColumn &column = columnCalled(mapping, discovery.columnAt(join.from).summary.name);
    return gatherEvidence(mapping, job, [&](size_t source, const Record &record) {
        const Field field = fieldOf(column, source, record);
        return !trimmed(field.text).empty() && !keys.contains(hashOfValue(0, field));
    });
}

} // namespace ingot
