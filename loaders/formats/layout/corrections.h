#pragma once

#include "loaders/formats/layout/report.h"

namespace ingot {

/// What the user says that some lines are.
struct Marking {
    enum class Kind { Table, Header, Record, NoRecord };

    Kind kind = Kind::Table;
    qint64 firstLine = 1;
    qint64 lastLine = 1;
    std::optional<std::pair<size_t, size_t>> columns; ///< Of a table on a sheet.
};

/// How a choice names the line in a table that wide. Its numbers are left open, unless it is so like a record that this
/// could then name one.
QString lastingKey(const SampleRow &row, size_t width);

/// The options, changed so that the lines are read as marked, also in a later file in which they stand elsewhere.
/// `known` are positions of records. Throws Failure.
ReadOptions corrected(ReadOptions options, const Report &report, const Part &part, std::span<const Position> known,
                      const Marking &marking);
/// Without any such choices.
ReadOptions uncorrected(ReadOptions options);

} // namespace ingot
