#pragma once

#include "loaders/formats/text/tokenizer.h"
#include "loaders/values/value_class.h"

namespace ingot {

struct SampleCell {
    std::string text;
    bool quoted = false;
    ValueClass valueClass;

    Field field() const { return {text, valueClass.kind()}; }
    bool isEmpty() const { return valueClass.family() == Family::Empty; }
    bool isText() const { return valueClass.family() == Family::Text; }
};

/// A copy of one of a file's first rows, for guessing how the file is laid out.
struct SampleRow {
    std::vector<SampleCell> cells;
    std::string raw;
    Position position;
    Flaw flaw = Flaw::None;
    bool declaresNames = false; ///< It starts with `#Fields`, as in a log, and its cells are the names after that.

    size_t width() const { return cells.size(); }
    size_t filled() const;
    /// The width without empty cells at the end.
    size_t usedWidth() const;
    bool isBlank() const { return filled() == 0; }
    /// A cell past the last is empty.
    const SampleCell &cell(size_t column) const;
    bool hasTypedCell() const;
    bool isComment() const;
};

using Sample = std::vector<SampleRow>;
using RowSpan = std::span<const SampleRow>;

/// Very long values are cut short: their start says all that a guess needs.
SampleRow sampleOf(const Record &record);
Sample takeSample(std::string_view text, const Dialect &dialect, size_t maxRows);

/// The commonest width among rows of several cells, the earlier one on a tie; 1 if there is none.
size_t usualWidth(RowSpan rows);

/// Whether a record that spans lines could be several, joined by two stray quotes: each line has the fields of
/// one, and they all start alike.
bool looksLikeSeveralRecords(std::string_view raw, char delimiter, size_t width);

/// A line of dashes, such as database consoles draw under a header.
bool isRuleLine(std::string_view line);
/// Whether the line names the fields of a log.
bool declaresFields(std::string_view line);

} // namespace ingot
