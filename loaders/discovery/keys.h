#pragma once

#include "loaders/mapping/uniqueness.h"
#include "loaders/scan/column_summary.h"

namespace ingot {

/// Columns that identify all records, or nearly all.
struct KeyCandidate {
    QStringList columns;
    qint64 empty = 0;
    qint64 repeats = 0;            ///< Records whose value an earlier one has.
    std::vector<Share> duplicates; ///< The first few such values.
    bool isPerFile = false;        ///< It holds within the first file, and other files repeat its values.
    bool isDeclared = false;       ///< By the database that the records come from.

    bool isExact() const { return empty == 0 && repeats == 0; }
    /// Says how unique it is, and quotes no value.
    QString describe() const;
};

/// Checks the keys against every record, and puts the likeliest first. Pass the result of profileColumns(). It guesses
/// only where no key is declared.
std::vector<KeyCandidate> findKeys(const Mapping &mapping, const std::vector<ColumnSummary> &summaries,
                                   const std::vector<KeyColumns> &declared, const Job &job);

} // namespace ingot
