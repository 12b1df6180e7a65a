#pragma once

#include "loaders/scan/column_profile.h"

#include <array>
#include <limits>

namespace ingot {

/// Counts how many values repeat an earlier one. Of a large file it keeps a share of the values, chosen by their
/// hash, so that both copies of a value are kept or neither.
class RepeatCounter
{
public:
    static constexpr size_t markCount = 48;

    /// One value in two to the power of `level` is kept, and fewer once there are `capacity`.
    explicit RepeatCounter(int level = 0, size_t capacity = 0)
        : m_limit(std::numeric_limits<quint64>::max() >> level), m_capacity(capacity)
    {
    }

    void add(quint64 hash)
    {
        if (hash > m_limit)
            return;
        m_hashes.push_back(hash);
        if (m_hashes.size() >= m_capacity) [[unlikely]]
            lowerLimit(m_limit / 2);
    }
    void add(const RepeatCounter &other);
    /// Fills the results, and frees the rest.
    void finish();

    double share = 0; ///< Of the values that repeat an earlier one.
    /// The starts of the smallest hashes, in order. Two files that have a value in common have its mark in common.
    std::vector<quint32> marks;

private:
    void lowerLimit(quint64 limit);

    std::vector<quint64> m_hashes;
    quint64 m_limit;
    size_t m_capacity;
};

/// Which values one column has, as long as they are few, and after that how often they repeat.
struct ColumnCensus {
    struct Code {
        quint64 hash = 0;
        qint64 count = 0;
        std::string text;
    };
    static constexpr size_t mostCodes = 40;
    static constexpr size_t longestCode = 80;

    void add(std::string_view text, quint64 hash, qint64 count = 1);
    void add(const ColumnCensus &other);
    /// From now on, only repeats are counted.
    void closeCodes();

    std::vector<Code> codes; ///< With `hasManyValues`, only the first.
    bool hasManyValues = false;
    bool countsRepeats = true;
    RepeatCounter repeats;
    std::array<quint8, 128> places{}; ///< A hash table that holds each code's place plus one.
};

/// What it takes every record to know: each column's codes, and the repeats among its values and among whole records.
/// The scan takes it on its way, since a pass of its own would cost more than all of this does.
class Census
{
public:
    Census() = default;
    Census(size_t columnCount, qint64 fileBytes, bool hashesRawText);

    void add(const Record &record);
    /// Spares the columns of measurements, whose repeats mean nothing.
    void passOverMeasurements(const std::vector<ColumnProfile> &profiles);
    void add(const Census &other);
    void finish();

    std::vector<ColumnCensus> columns;
    RepeatCounter records;

private:
    std::vector<size_t> m_watched;
    bool m_hashesRawText = true;
};

/// The same in every release and on every machine, since the ledger keeps marks.
quint64 lastingHash(std::string_view bytes, quint64 seed = 0);

} // namespace ingot
