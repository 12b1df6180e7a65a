#include "loaders/mapping/uniqueness.h"

#include "loaders/base/utf8.h"

#include <QRegularExpression>

namespace ingot {

namespace {

constexpr size_t maxPairedColumns = 12;
constexpr qint64 hashesPerPass = 8'000'000;

QRegularExpression anyWordOf(const char *words)
{
    return QRegularExpression(QStringLiteral("(^|_)(%1)(_|$)").arg(words));
}

bool namesASeries(const MappedColumn &column)
{
    static const QRegularExpression series = anyWordOf("symbol|ticker|stock|isin");
    return column.name.contains(series);
}

/// Lower is likelier.
int rankOf(const MappedColumn &column)
{
    if (column.name.startsWith(QLatin1String("column_")))
        return 3;
    return namesAnIdentifier(column.name) ? 0 : namesASeries(column) || column.guess.nearest.isTemporal() ? 1 : 2;
}

void addRepeats(std::vector<size_t> &hashes, Repeats &repeats)
{
    std::ranges::sort(hashes);
    for (size_t index = 1; index < hashes.size(); ++index) {
        if (hashes[index] == hashes[index - 1] && ++repeats.count <= 10'000)
            repeats.hashes.push_back(hashes[index]);
    }
}

} // namespace

bool namesAnIdentifier(const QString &column)
{
    static const QRegularExpression identifier = anyWordOf("c?id|key|code|sku|num|number|no|nr|uuid");
    return column.contains(identifier);
}

bool isMeasure(const MappedColumn &column)
{
    const auto isFractional = [](const ColumnReading &reading) {
        return reading.profile && std::ranges::any_of(reading.profile->tallies, [](const ClassTally &tally) {
                   return tally.valueClass.has(ValueClass::UsesMark);
               });
    };
    static const QRegularExpression measure =
        anyWordOf("volume|amount|qty|quantity|count|price|cost|total|sales|salary|balance|weight|open|high|low|close");
    const bool isNamedSo = column.name.contains(measure);
    return column.guess.nearest.isNumber() &&
           (std::ranges::any_of(column.readings, isFractional) || (isNamedSo && !namesAnIdentifier(column.name)));
}

std::vector<KeyColumns> keyCandidatesOf(const Mapping &mapping, EmptyValues empty)
{
    KeyColumns columns;
    for (const MappedColumn &column : mapping.columns) {
        const ColumnProfile *profile = column.readings.front().profile;
        if (column.included && profile && !isMeasure(column) && column.count(Family::Nested) == 0 &&
            (empty == EmptyValues::Allowed || profile->count(Family::Empty) == 0))
            columns.push_back(&column);
    }
    std::ranges::stable_sort(columns, {}, [](const MappedColumn *column) { return rankOf(*column); });
    columns.resize(std::min(columns.size(), maxPairedColumns));
    std::vector<KeyColumns> candidates;
    for (size_t first = 0; first < columns.size(); ++first) {
        candidates.push_back({columns[first]});
        for (size_t second = first + 1; second < columns.size(); ++second)
            candidates.push_back(
                {std::min(columns[first], columns[second]), std::max(columns[first], columns[second])});
    }
    // A day alone is unique in one symbol's file, but not in a table of prices.
    std::ranges::stable_sort(candidates, {}, [](const KeyColumns &candidate) {
        const int ranks = rankOf(*candidate.front()) + rankOf(*candidate.back());
        const bool series =
            candidate.size() == 2 && namesASeries(*candidate.front()) != namesASeries(*candidate.back()) && ranks == 2;
        return ranks * 2 + (series ? -1 : static_cast<int>(candidate.size()) - 1);
    });
    return candidates;
}

std::optional<size_t> keyHash(const KeyColumns &columns, size_t source, const Record &record)
{
    size_t hash = 0;
    for (const Field &field : columns.empty() ? record.fields : std::span<const Field>())
        hash = lastingHash(field.text, hash);
    for (const MappedColumn *column : columns) {
        const std::string_view text = fieldOf(*column, source, record).text;
        if (trimmed(text).empty())
            return std::nullopt;
        hash = hash * 1'000'003 ^ std::hash<std::string_view>()(column->type == SqlType() ? text : trimmed(text));
    }
    return hash;
}

double repeatShareInSample(const KeyColumns &columns, const Scan &scan)
{
    std::vector<size_t> hashes;
    for (qint64 first = 1; first <= scan.records; first += std::max<qint64>(500, scan.records / 20)) {
        scan.forRecords(first, 500, [&](const Record &record) {
            if (const std::optional<size_t> hash = keyHash(columns, 0, record))
                hashes.push_back(*hash);
        });
    }
    Repeats repeats;
    addRepeats(hashes, repeats);
    return static_cast<double>(repeats.count) / static_cast<double>(std::max<size_t>(hashes.size(), 1));
}

Repeats findRepeats(const KeyColumns &columns, const Scans &scans, const Job &job, std::optional<size_t> onlySource)
{
    Repeats repeats;
    // A large file takes several passes, each over a share of the hashes.
    const auto passes = static_cast<size_t>(sumOf(scans, &Scan::records) / hashesPerPass + 1);
    for (size_t pass = 0; pass < passes; ++pass) {
        std::vector<size_t> hashes;
        repeats.emptyRecords = 0;
        forSoundRecords(onlySource ? Scans{scans[*onlySource]} : scans, job, [&](size_t source, const Record &record) {
            if (const std::optional<size_t> hash = keyHash(columns, onlySource.value_or(source), record); !hash)
                ++repeats.emptyRecords;
            else if (*hash % passes == pass)
                hashes.push_back(*hash);
        });
        addRepeats(hashes, repeats);
    }
    std::ranges::sort(repeats.hashes);
    return repeats;
}

} // namespace ingot
