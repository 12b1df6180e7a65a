#include "loaders/schema/key_suggestion.h"

#include <QRegularExpression>

namespace ingot {
namespace {

using Candidate = std::vector<const MappedColumn *>;

constexpr size_t maxSuggestions = 3;
constexpr size_t maxPairedColumns = 12;
constexpr int maxWholeFileChecks = 8;
constexpr qint64 hashesPerPass = 8'000'000;

bool nameMatches(const MappedColumn &column, const char *words)
{
    return column.name.contains(QRegularExpression(QStringLiteral("(^|_)(%1)(_|$)").arg(words)));
}

bool namesASeries(const MappedColumn &column)
{
    return nameMatches(column, "symbol|ticker|stock|isin");
}

/// Lower is likelier.
int rankOf(const MappedColumn &column)
{
    if (column.name.startsWith(QLatin1String("column_")))
        return 3;
    return nameMatches(column, "c?id|key|code|sku|num|number|no|uuid") ? 0
           : namesASeries(column) || column.guess.nearest.isTemporal() ? 1
                                                                       : 2;
}

bool couldIdentify(const MappedColumn &column)
{
    const ColumnProfile *profile = column.readings.front().profile;
    const bool fractional = profile && std::ranges::any_of(profile->tallies, [](const ClassTally &tally) {
                                return tally.valueClass.has(ValueClass::UsesMark);
                            });
    // A measure can be unique by chance, and the next file would correct it.
    return column.included && profile && profile->count(Family::Empty) == 0 && !fractional &&
           !nameMatches(column, "volume|amount|qty|quantity|price|cost|total|sales|open|high|low|close");
}

size_t hashOf(const Candidate &candidate, const Record &record)
{
    size_t hash = 0;
    for (const MappedColumn *column : candidate)
        hash = hash * 1'000'003 ^
               std::hash<std::string_view>()(record.field(static_cast<size_t>(column->readings.front().field)).text);
    return hash;
}

bool areDistinct(std::vector<size_t> &hashes)
{
    std::ranges::sort(hashes);
    return std::ranges::adjacent_find(hashes) == hashes.end();
}

/// Drops the candidates that repeat within blocks taken from all over the file.
void siftBySample(std::vector<Candidate> &candidates, const Scan &scan)
{
    std::vector<std::vector<size_t>> hashes(candidates.size());
    const qint64 stride = std::max<qint64>(500, scan.records / 20);
    for (qint64 first = 1; first <= scan.records; first += stride) {
        scan.forRecords(first, 500, [&](const Record &record) {
            for (size_t index = 0; index < candidates.size(); ++index)
                hashes[index].push_back(hashOf(candidates[index], record));
        });
    }
    size_t index = 0;
    std::erase_if(candidates, [&](const Candidate & /*candidate*/) { return !areDistinct(hashes[index++]); });
}

/// A large file takes several passes, each over a share of the hashes, so that the memory is bounded.
bool isUnique(const Candidate &candidate, const Scan &scan, const Job &job)
{
    const auto passes = static_cast<size_t>(scan.records / hashesPerPass + 1);
    for (size_t pass = 0; pass < passes; ++pass) {
        std::vector<size_t> hashes;
        scan.forRecords(1, scan.records, [&](const Record &record) {
            job.throwIfCancelled();
            if (const size_t hash = hashOf(candidate, record); hash % passes == pass)
                hashes.push_back(hash);
        });
        if (!areDistinct(hashes))
            return false;
    }
    return true;
}

std::vector<Candidate> candidatesOf(const Mapping &mapping)
{
    Candidate columns;
    for (const MappedColumn &column : mapping.columns) {
        if (couldIdentify(column))
            columns.push_back(&column);
    }
    std::ranges::stable_sort(columns, {}, [](const MappedColumn *column) { return rankOf(*column); });
    columns.resize(std::min(columns.size(), maxPairedColumns));
    std::vector<Candidate> candidates;
    for (size_t first = 0; first < columns.size(); ++first) {
        candidates.push_back({columns[first]});
        for (size_t second = first + 1; second < columns.size(); ++second)
            candidates.push_back(
                {std::min(columns[first], columns[second]), std::max(columns[first], columns[second])});
    }
    // A day alone is unique in one symbol's file, but not in a table of prices.
    std::ranges::stable_sort(candidates, {}, [](const Candidate &candidate) {
        const int ranks = rankOf(*candidate.front()) + rankOf(*candidate.back());
        const bool series =
            candidate.size() == 2 && namesASeries(*candidate.front()) != namesASeries(*candidate.back()) && ranks == 2;
        return ranks * 2 + (series ? -1 : static_cast<int>(candidate.size()) - 1);
    });
    return candidates;
}

} // namespace

std::vector<QStringList> suggestKeys(const Mapping &mapping, const Job &job)
{
    std::vector<QStringList> keys;
    const std::vector<QStringList> declared = mapping.existing ? mapping.existing->uniqueKeys : keys;
    for (const QStringList &key : declared) {
        if (std::ranges::all_of(key, [&](const QString &name) { return mapping.find(name) != nullptr; }))
            keys.push_back(key);
    }
    QStringList fixed;
    for (const MappedColumn &column : mapping.columns) {
        if (column.included && (column.origin == Origin::FileName || column.origin == Origin::Constant))
            fixed += column.name;
    }
    const Scan &scan = *mapping.scans.front();
    std::vector<Candidate> candidates = candidatesOf(mapping);
    siftBySample(candidates, scan);
    int checks = 0;
    for (const Candidate &candidate : candidates) {
        QStringList key = fixed;
        for (const MappedColumn *column : candidate)
            key += column->name;
        const bool addsNothing = std::ranges::any_of(keys, [&](const QStringList &known) {
            return std::ranges::all_of(known, [&](const QString &name) { return key.contains(name); });
        });
        if (!addsNothing && keys.size() < maxSuggestions && ++checks <= maxWholeFileChecks &&
            isUnique(candidate, scan, job))
            keys.push_back(key);
    }
    return keys;
}

} // namespace ingot
