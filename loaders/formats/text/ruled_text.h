#pragma once

#include "loaders/formats/layout/grid.h"

namespace ingot {

/// How one table that a console or a report has drawn is cut into columns.
struct Ruling {
    /// What stands between two columns, in characters from 0.
    struct Gap {
        size_t start = 0;
        size_t end = 0;
        bool operator==(const Gap &) const = default;
    };

    std::string bar;       ///< What the lines have in each gap. Empty where they have only spaces.
    bool isFramed = false; ///< The lines start and end with a bar too.
    std::vector<Gap> gaps;

    Dialect dialect() const;
    bool operator==(const Ruling &) const = default;
};

/// By the offset from which on each holds. A console's output may have several results, each ruled in its own way.
using Rulings = std::map<qint64, Ruling>;

/// Whether whole lines from a text's start show a header with a rule below it, and records that keep to that.
bool startsRuled(std::string_view head);
/// Reads all of a text that startsRuled(). Throws Failure.
Rulings rulingsOf(const ByteSource &text, const Position &start, const Job &job);
const Ruling &rulingAt(const Rulings &rulings, qint64 byteOffset);
/// The lines, cut into values without their padding. Keeps a reference to the rulings.
std::unique_ptr<RecordReader> ruledLines(const ByteSource &text, const Rulings &rulings, const Position &from);

} // namespace ingot
