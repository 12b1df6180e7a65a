#pragma once

#include "loaders/formats/layout/outline.h"

namespace ingot {

/// Turns a grid's lines into one part's records: passes over all others, numbers the rest, and marks ragged ones.
class PartReader : public RecordReader
{
public:
    /// Keeps references to the grid and the part.
    PartReader(const Grid &grid, const Part &part, const Position &from);

    bool next(Record &record) override;
    qint64 blankRows() const override { return m_blankRows; }

private:
    bool nextLine(Record &line);
    bool nextOfOneColumn(Record &record);
    void arrange(Record &record);
    bool mayBeHeader(const Record &record) const;

    const Grid &m_grid;
    const Part &m_part;
    const Roles &m_roles;
    std::unique_ptr<RecordReader> m_lines;
    bool m_isRearranged; ///< The columns are not simply the line's fields.
    const Run *m_run = nullptr;
    qint64 m_runEnd = 0;
    std::vector<Field> m_fields;
    std::vector<std::string> m_names;
    qint64 m_row;
    qint64 m_blankRows = 0;

    // In a table of one column, blank lines are NULLs only once a value turns out to follow them.
    std::optional<Record> m_heldValue;
    qint64 m_heldBlanks = 0;
};

} // namespace ingot
