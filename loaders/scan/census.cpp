#include "loaders/scan/census.h"

#include "loaders/base/utf8.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace ingot {
namespace {

/// Up to this size, repeats are counted among all values.
constexpr qint64 bytesCountedWhole = 8 << 20;
constexpr size_t mostHashes = 2 << 20;
/// Keys stand near the front, and a table may have a thousand columns.
constexpr size_t columnsWithRepeats = 40;

} // namespace

quint64 lastingHash(std::string_view bytes, quint64 seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

void RepeatCounter::lowerLimit(quint64 limit)
{
    m_limit = limit;
    std::erase_if(m_hashes, [limit](quint64 hash) { return hash > limit; });
}

void RepeatCounter::add(const RepeatCounter &other)
{
    if (other.m_limit < m_limit)
        lowerLimit(other.m_limit);
    for (const quint64 hash : other.m_hashes)
        add(hash);
}

void RepeatCounter::finish()
{
    std::vector<quint64> hashes = std::exchange(m_hashes, {});
    const size_t all = hashes.size();
    std::vector<quint64> seen(std::bit_ceil(all * 2 + 1));
    std::erase_if(hashes, [&](quint64 hash) {
        size_t slot = hash & (seen.size() - 1);
        while (seen[slot] != 0 && seen[slot] != hash)
            slot = (slot + 1) & (seen.size() - 1);
        return std::exchange(seen[slot], hash) == hash;
    });
    share = static_cast<double>(all - hashes.size()) / static_cast<double>(std::max<size_t>(all, 1));
    const auto end = hashes.begin() + static_cast<ptrdiff_t>(std::min(markCount, hashes.size()));
    std::partial_sort(hashes.begin(), end, hashes.end());
    std::transform(hashes.begin(), end, std::back_inserter(marks),
                   [](quint64 hash) { return static_cast<quint32>(hash >> 32); });
}

[[gnu::noinline]] void ColumnCensus::add(std::string_view text, quint64 hash, qint64 count)
{
    if (!hasManyValues) {
        size_t slot = hash % places.size();
        for (; places[slot] != 0; slot = (slot + 1) % places.size()) {
            if (Code &code = codes[places[slot] - 1]; code.hash == hash) {
                code.count += count;
                return;
            }
        }
        if (codes.size() < mostCodes) {
            codes.push_back({hash, count, std::string(startOf(text, longestCode))});
            places[slot] = static_cast<quint8>(codes.size());
            return;
        }
        closeCodes();
    }
    for (; count > 0 && countsRepeats; --count)
        repeats.add(hash);
}

void ColumnCensus::closeCodes()
{
    if (std::exchange(hasManyValues, true))
        return;
    for (const Code &code : codes)
        add(code.text, code.hash, code.count);
}

void ColumnCensus::add(const ColumnCensus &other)
{
    countsRepeats = countsRepeats && other.countsRepeats;
    if (other.hasManyValues) {
        closeCodes();
        repeats.add(other.repeats);
        return;
    }
    for (const Code &code : other.codes)
        add(code.text, code.hash, code.count);
}

Census::Census(size_t columnCount, qint64 fileBytes, bool hashesRawText)
    : columns(columnCount), m_watched(columnCount), m_hashesRawText(hashesRawText)
{
    const auto level = static_cast<int>(std::bit_width(static_cast<quint64>(fileBytes / bytesCountedWhole)));
    records = RepeatCounter(level, mostHashes / (std::min(columnCount, columnsWithRepeats) + 1));
    std::iota(m_watched.begin(), m_watched.end(), 0);
    for (size_t column = 0; column < columnCount; ++column) {
        columns[column].repeats = records;
        columns[column].countsRepeats = column < columnsWithRepeats;
    }
}

[[gnu::flatten]] void Census::add(const Record &record)
{
    for (const size_t column : m_watched) {
        const std::string_view text = record.field(column).text;
        if (text.empty())
            continue;
        const quint64 hash = XXH3_64bits(text.data(), text.size());
        if (ColumnCensus &census = columns[column]; !census.hasManyValues)
            census.add(text, hash);
        else if (census.countsRepeats)
            census.repeats.add(hash);
    }
    if (m_hashesRawText && !record.raw.empty()) {
        records.add(XXH3_64bits(record.raw.data(), record.raw.size()));
        return;
    }
    quint64 hash = 0;
    for (const Field &field : record.fields)
        hash = lastingHash(field.text, hash);
    records.add(hash);
}

void Census::passOverMeasurements(const std::vector<ColumnProfile> &profiles)
{
    const auto isFraction = [](const ClassTally &tally) {
        return tally.valueClass.family() == Family::Number && tally.valueClass.has(ValueClass::UsesMark);
    };
    std::erase_if(m_watched, [&](size_t place) {
        ColumnCensus &column = columns[place];
        column.countsRepeats = column.countsRepeats && std::ranges::none_of(profiles[place].tallies, isFraction);
        return column.hasManyValues && !column.countsRepeats;
    });
}

void Census::add(const Census &other)
{
    for (size_t column = 0; column < other.columns.size(); ++column)
        columns[column].add(other.columns[column]);
    records.add(other.records);
}

void Census::finish()
{
    for (ColumnCensus &column : columns) {
        column.repeats.finish();
        // Thousands of scans may be kept, and only a few examples of many values are of use.
        if (column.hasManyValues)
            column.codes = {column.codes.end() - std::min<ptrdiff_t>(std::ssize(column.codes), 4), column.codes.end()};
    }
    records.finish();
}

} // namespace ingot
