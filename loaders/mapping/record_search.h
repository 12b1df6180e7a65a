#pragma once

#include "loaders/mapping/mapping.h"

namespace ingot {

/// Which of a source's records to show.
struct RecordFilter {
    QString text;              ///< Found anywhere in the raw record, ignoring case.
    bool onlyFindings = false; ///< Flawed records, and those with a value in the way.
    QString column;            ///< With `onlyFindings`: only that column's values.
    Flaw flaw = Flaw::None;    ///< With `onlyFindings`: only records with that flaw.

    std::shared_ptr<const std::vector<qint64>> records; ///< With `onlyFindings`: only those, by their rising numbers.

    bool isActive() const { return onlyFindings || !text.isEmpty(); }
    bool operator==(const RecordFilter &) const = default;
};

constexpr size_t maxFoundRecords = 1'000'000;

/// Reads the whole source. Returns the numbers of the first maxFoundRecords records that pass. Throws Failure.
std::vector<qint64> findRecords(const Mapping &mapping, size_t source, const RecordFilter &filter, Job &job);

/// The values that stand in a column's way: those that do not fit its type, or the few that keep it text.
const Misfits &valuesInTheWay(const MappedColumn &column);
bool isInTheWay(const MappedColumn &column, size_t source, const Field &field);

} // namespace ingot
