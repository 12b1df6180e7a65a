#pragma once

#include "loaders/formats/trees/tree_events.h"
#include "loaders/sources/spool.h"

namespace ingot {

/// Keeps the cells of columns that come one after another, and gives them back side by side, in bounded memory.
/// Its events are those of the cell that was begun last. Throws Failure.
class ColumnSpool final : public TreeEvents
{
public:
    /// The next cell of a column.
    struct Cell {
        std::string key;
        qint64 line = 0;
    };

    explicit ColumnSpool(size_t columns);

    /// Returns false if another column has come between the cells of this one.
    bool beginCell(size_t column, std::string_view key, qint64 line);
    void open(Bracket bracket) override;
    void close() override;
    void key(std::string_view name) override;
    void scalar(const Field &value) override;
    /// Ends the writing.
    void rewind();

    /// Null at the column's end.
    const Cell *nextCell(size_t column) const;
    /// Gives the events of the column's next cell, and moves on.
    void replayCell(size_t column, TreeEvents &events);

private:
    enum class Tag : quint8 { Cell, OpenObject, OpenArray, Close, Key, Scalar };
    struct Head {
        quint32 bytes;
        Tag tag;
        Field::Kind kind;
        quint16 unused = 0;
    };
    struct Cursor {
        qint64 byteOffset = 0; ///< Of what follows the buffer.
        qint64 cellsLeft = 0;
        std::string buffer;
        size_t taken = 0;
        Cell cell;
    };

    void write(Tag tag, const Field &value = {});
    void take(Cursor &cursor, std::span<char> bytes);
    Head takeEvent(Cursor &cursor, std::string &text);
    void takeCell(Cursor &cursor);

    Spool m_spool;
    std::vector<Cursor> m_cursors;
    size_t m_writtenColumn = 0;
    std::string m_text;
};

} // namespace ingot
