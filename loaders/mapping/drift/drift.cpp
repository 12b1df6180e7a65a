#include "loaders/mapping/drift/drift.h"

#include "loaders/base/utf8.h"
#include "loaders/mapping/drift/likeness.h"
#include "loaders/mapping/uniqueness.h"

#include <QJsonArray>

namespace ingot {
namespace {

constexpr std::array driftNames{"rows", "scale", "range", "empties", "new_values", "pattern", "duplicates", "renamed"};

/// Empty where the drift is not about some records more than others.
std::function<bool(const Record &)> testFor(const Drift &drift, const Mapping &mapping, size_t source, const Job &job)
{
    const MappedColumn *column = mapping.find(drift.column);
    const auto fieldIn = [column, source](const Record &record) { return fieldOf(*column, source, record); };
    if (drift.kind == Drift::Kind::Duplicates && drift.known.isEmpty()) {
        const KeyColumns key = column ? KeyColumns{column} : KeyColumns();
        return [key, source, repeats = findRepeats(key, mapping.scans, job, source)](const Record &record) {
            const std::optional<size_t> hash = keyHash(key, source, record);
            return hash && std::ranges::binary_search(repeats.hashes, *hash);
        };
    }
    if (!column)
        return {};
    switch (drift.kind) {
    case Drift::Kind::Empties:
        return [=](const Record &record) { return !classify(fieldIn(record)).isValue(); };
    case Drift::Kind::NewValues:
        return [=, &drift](const Record &record) {
            const Field field = fieldIn(record);
            return classify(field).isValue() &&
                   !drift.known.contains(toQString(storableText(startOf(field.text, ColumnCensus::longestCode))));
        };
    case Drift::Kind::Pattern:
        return [=, &drift](const Record &record) {
            const Field field = fieldIn(record);
            return classify(field).isValue() &&
                   !isKnownPattern(patternOf(field.text), drift.known, column->type.isTemporal());
        };
    default:
        return {};
    }
}

} // namespace

std::vector<qint64> recordsShowing(const Drift &drift, const Mapping &mapping, size_t source, size_t most,
                                   const Job &job)
{
    std::vector<qint64> rows;
    if (const auto shows = testFor(drift, mapping, source, job)) {
        forSoundRecords({mapping.scans[source]}, job, [&](size_t /*place*/, const Record &record) {
            if (rows.size() < most && shows(record))
                rows.push_back(record.position.row);
        });
    }
    return rows;
}

QJsonArray toJson(const Drifts &drifts)
{
    QJsonArray entries;
    for (const Drift &drift : drifts) {
        QJsonArray bars;
        for (const Drift::Bar &bar : drift.bars)
            bars += QJsonObject{{"label", bar.label}, {"before", bar.before}, {"now", bar.now}};
        entries += QJsonObject{{"kind", driftNames.at(static_cast<size_t>(drift.kind))},
                               {"column", drift.column.isEmpty() ? QJsonValue() : drift.column},
                               {"text", drift.text},
                               {"distribution", bars}};
    }
    return entries;
}

Drifts driftsFromJson(const QJsonArray &json)
{
    Drifts drifts;
    for (const auto &value : json) {
        const QJsonObject entry = value.toObject();
        Drift &drift = drifts.emplace_back(
            Drift{enumNamed<Drift::Kind>(driftNames, entry["kind"].toString()).value_or(Drift::Kind::Rows),
                  entry["column"].toString(), entry["text"].toString()});
        for (const auto &line : entry["distribution"].toArray()) {
            const QJsonObject bar = line.toObject();
            drift.bars.push_back({bar["label"].toString(), bar["before"].toDouble(), bar["now"].toDouble()});
        }
    }
    return drifts;
}

} // namespace ingot
