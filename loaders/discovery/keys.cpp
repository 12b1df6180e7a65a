#include "loaders/discovery/keys.h"

#include "loaders/base/utf8.h"
#include "loaders/mapping/uniqueness.h"

#include <ranges>

namespace ingot {

namespace {

constexpr size_t mostKeys = 3;
constexpr int mostKeyChecks = 6;

KeyCandidate checkKey(const KeyColumns &columns, const Scans &scans, const Job &job)
{
    const Repeats repeats = findRepeats(columns, scans, job);
    KeyCandidate key{textsOf(columns, &MappedColumn::name), repeats.emptyRecords, repeats.count};
    if (repeats.count == 0)
        return key;
    std::map<size_t, size_t> placeByHash;
    forSoundRecords(scans, job, [&](size_t source, const Record &record) {
        const std::optional<size_t> hash = keyHash(columns, source, record);
        if (!hash || !std::ranges::binary_search(repeats.hashes, *hash) ||
            (placeByHash.size() == 20 && !placeByHash.contains(*hash)))
            return;
        const auto [place, isNew] = placeByHash.try_emplace(*hash, key.duplicates.size());
        if (isNew) {
            QStringList values;
            for (const MappedColumn *column : columns)
                values += toQString(storableText(fieldOf(*column, source, record).text.substr(0, 100)));
            key.duplicates.push_back({values.join(", ")});
        }
        ++key.duplicates[place->second].count;
    });
    return key;
}

std::vector<KeyCandidate> keysAmong(const std::vector<KeyColumns> &candidates, const Scans &scans,
                                    const std::function<double(const MappedColumn *)> &distinctOf, const Job &job)
{
    const double records =
        sumOf(scans, [](const ScanPointer &scan) { return static_cast<double>(scan->keptRecords()); });
    std::vector<KeyCandidate> keys;
    int checks = 0;
    for (const KeyColumns &columns : candidates) {
        const double most = distinctOf(columns.front()) * (columns.size() == 2 ? distinctOf(columns.back()) : 1);
        const auto addsNothing = [&](const KeyCandidate &known) {
            return known.isExact() || std::ranges::any_of(columns, [&](const MappedColumn *column) {
                       return known.columns == QStringList{column->name};
                   });
        };
        // A pair that holds a nearly unique column is unique by accident.
        if (records < 2 || most < records * 0.8 || keys.size() == mostKeys ||
            (columns.size() == 2 && std::ranges::any_of(keys, addsNothing)) ||
            repeatShareInSample(columns, *scans.front()) > (columns.size() == 1 ? 0.2 : 0.001) ||
            ++checks > mostKeyChecks)
            continue;
        KeyCandidate key = checkKey(columns, scans, job);
        const double tolerated = namesAnIdentifier(columns.front()->name) && columns.size() == 1 ? 0.2 : 0.01;
        if (static_cast<double>(key.empty + key.repeats) <= records * tolerated)
            keys.push_back(std::move(key));
    }
    std::ranges::stable_partition(keys, &KeyCandidate::isExact);
    return keys;
}

} // namespace

QString KeyCandidate::describe() const
{
    QStringList parts;
    if (repeats > 0)
        parts += Tr::tr("%Ln repeat(s)", nullptr, pluralCount(repeats));
    if (empty > 0)
        parts += Tr::tr("%Ln empty", nullptr, pluralCount(empty));
    const QString state = parts.isEmpty() ? Tr::tr("Unique") : Tr::tr("Nearly unique: %1").arg(parts.join(", "));
    if (isDeclared)
        return Tr::tr("%1, and declared as a key").arg(state);
    return isPerFile ? Tr::tr("%1, within the first file").arg(state) : state;
}

std::vector<KeyCandidate> findKeys(const Mapping &mapping, const std::vector<ColumnSummary> &summaries,
                                   const std::vector<KeyColumns> &declared, const Job &job)
{
    std::vector<KeyCandidate> keys;
    for (const KeyColumns &columns : declared | std::views::take(mostKeys)) {
        keys.push_back(checkKey(columns, mapping.scans, job));
        keys.back().isDeclared = true;
    }
    if (!keys.empty())
        return keys;
    std::vector<KeyColumns> candidates = keyCandidatesOf(mapping, EmptyValues::Allowed);
    std::ranges::stable_sort(candidates, {}, &KeyColumns::size);
    const auto distinctOf = [&](const MappedColumn *column) {
        return static_cast<double>(std::ranges::find(summaries, column->name, &ColumnSummary::name)->distinct);
    };
    keys = keysAmong(candidates, mapping.scans, distinctOf, job);
    if (!keys.empty() || mapping.scans.size() == 1)
        return keys;
    keys = keysAmong(candidates, {mapping.scans.front()}, distinctOf, job);
    for (KeyCandidate &key : keys)
        key.isPerFile = true;
    return keys;
}

} // namespace ingot
