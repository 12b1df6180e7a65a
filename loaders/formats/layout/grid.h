#pragma once

#include "loaders/base/utf8.h"
#include "loaders/formats/record_source.h"
#include "loaders/formats/text/text_sample.h"

namespace ingot {

/// The lines of a text or the rows of a sheet, blank ones too, before anything is known of what they mean.
struct Grid {
    /// Any thread may call it. `expectedFields` helps to read a malformed line, and is 0 where it is not known.
    std::function<std::unique_ptr<RecordReader>(const Position &from, size_t expectedFields)> read;
    Position start;
    bool isSheet = false;           ///< Its rows end with their last value, so that a short one lacks nothing.
    bool isRuled = false;           ///< A rule stands under each header.
    qint64 titleLines = 0;          ///< That many first lines are known to be titles.
    bool mayHoldOtherTables = true; ///< Beside or among the lines of the first.
};

/// The columns of a grid in which tables stand below each other.
struct Band {
    size_t first = 0;
    size_t end = std::numeric_limits<size_t>::max();

    bool isWhole() const { return first == 0 && end == Band().end; }
    std::span<const Field> of(std::span<const Field> fields) const
    {
        fields = fields.first(std::min(end, fields.size()));
        return fields.subspan(std::min(first, fields.size()));
    }
};

inline bool isBlank(std::span<const Field> fields)
{
    return std::ranges::all_of(fields, [](const Field &field) { return trimmed(field.text).empty(); });
}

/// Whether a line without a value is a record all the same, because it spells out that each of its values is empty.
inline bool statesEmptyValues(const Record &line, size_t width)
{
    return line.fields.size() == width &&
           (line.raw.starts_with("\\N") ||
            std::ranges::any_of(line.fields, [](const Field &field) { return field.kind == Field::Kind::Quoted; }));
}

SampleRow sampleOf(const Record &record, const Band &band);

/// Copies of the rows that lie ahead. Looks that overlap share their rows.
class Lookahead
{
public:
    Lookahead(const Grid &grid, const Band &band) : m_grid(grid), m_band(band) {}

    /// At least that many rows from the position on, unless the grid ends or they are very wide. They hold until the
    /// next call.
    RowSpan from(const Position &position, size_t count);
    /// Whether the rows that from() gave last are all that is left.
    bool sawEnd() const { return m_sawEnd; }

private:
    const Grid &m_grid;
    Band m_band;
    std::unique_ptr<RecordReader> m_reader;
    Sample m_rows;
    size_t m_first = 0;
    bool m_sawEnd = false;
};

/// How a choice names a line: its values, with bars between them.
QString keyOf(const SampleRow &row);
/// With `#` for each number, so that it also names that line in next month's file.
QString generalKey(const QString &key);
/// Whether one of the names is the key, its general form, or the digest of either.
bool isNamedBy(const QString &key, const QStringList &names);
/// Next month's header may have more columns, and other years in their names.
bool namesHeader(const QString &header, const QString &key);

} // namespace ingot
