#pragma once

#include "loaders/mapping/mapping.h"

namespace ingot {

using KeyColumns = std::vector<const MappedColumn *>;

enum class EmptyValues { Refused, Allowed };

/// The columns, and pairs of them, that could identify a record by what they hold and are called, the likeliest first.
std::vector<KeyColumns> keyCandidatesOf(const Mapping &mapping, EmptyValues empty);
bool namesAnIdentifier(const QString &column);
/// A measure can be unique, or overlap another column, by chance.
bool isMeasure(const MappedColumn &column);

/// Absent where a value is empty. Without columns, it is that of the whole record.
std::optional<size_t> keyHash(const KeyColumns &columns, size_t source, const Record &record);
/// Within blocks taken from all over the mapping's first file. These throw Failure.
double repeatShareInSample(const KeyColumns &columns, const Scan &scan);

struct Repeats {
    qint64 count = 0;
    qint64 emptyRecords = 0;
    std::vector<size_t> hashes; ///< Of some of the repeated values, in order.
};

/// Over every record of the mapping's first files, or of the one at `onlySource`, in bounded memory.
Repeats findRepeats(const KeyColumns &columns, const Scans &scans, const Job &job,
                    std::optional<size_t> onlySource = std::nullopt);

} // namespace ingot
