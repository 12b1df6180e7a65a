#include "loaders/formats/trees/column_spool.h"

#include <algorithm>
#include <utility>

namespace ingot {

ColumnSpool::ColumnSpool(size_t columns) : m_cursors(columns) {}

void ColumnSpool::write(Tag tag, const Field &value)
{
    const Head head{static_cast<quint32>(value.text.size()), tag, value.kind};
    m_spool.append({reinterpret_cast<const char *>(&head), sizeof head});
    m_spool.append(value.text);
}

bool ColumnSpool::beginCell(size_t column, std::string_view key, qint64 line)
{
    Cursor &cursor = m_cursors[column];
    if (std::exchange(m_writtenColumn, column) != column && cursor.cellsLeft > 0)
        return false;
    if (cursor.cellsLeft++ == 0)
        cursor.byteOffset = m_spool.size();
    write(Tag::Cell, {key});
    m_spool.append({reinterpret_cast<const char *>(&line), sizeof line});
    return true;
}

void ColumnSpool::open(Bracket bracket)
{
    write(bracket == Bracket::Object ? Tag::OpenObject : Tag::OpenArray);
}

void ColumnSpool::close()
{
    write(Tag::Close);
}

void ColumnSpool::key(std::string_view name)
{
    write(Tag::Key, {name});
}

void ColumnSpool::scalar(const Field &value)
{
    write(Tag::Scalar, value);
}

void ColumnSpool::rewind()
{
    m_spool.seal();
    for (Cursor &cursor : m_cursors)
        takeCell(cursor);
}

void ColumnSpool::take(Cursor &cursor, std::span<char> bytes)
{
    while (!bytes.empty()) {
        if (cursor.taken == cursor.buffer.size()) {
            constexpr size_t bytesOfAllBuffers = 4 << 20;
            cursor.buffer.resize(std::min<size_t>(bytesOfAllBuffers / m_cursors.size(), 64 << 10));
            cursor.buffer.resize(m_spool.read(cursor.byteOffset, cursor.buffer));
            cursor.byteOffset += std::ssize(cursor.buffer);
            cursor.taken = 0;
        }
        const size_t copied = cursor.buffer.copy(bytes.data(), bytes.size(), cursor.taken);
        cursor.taken += copied;
        bytes = bytes.subspan(copied);
    }
}

ColumnSpool::Head ColumnSpool::takeEvent(Cursor &cursor, std::string &text)
{
    Head head{};
    take(cursor, {reinterpret_cast<char *>(&head), sizeof head});
    text.resize(head.bytes);
    take(cursor, text);
    return head;
}

void ColumnSpool::takeCell(Cursor &cursor)
{
    if (cursor.cellsLeft == 0)
        return;
    takeEvent(cursor, cursor.cell.key);
    take(cursor, {reinterpret_cast<char *>(&cursor.cell.line), sizeof cursor.cell.line});
}

const ColumnSpool::Cell *ColumnSpool::nextCell(size_t column) const
{
    return m_cursors[column].cellsLeft > 0 ? &m_cursors[column].cell : nullptr;
}

void ColumnSpool::replayCell(size_t column, TreeEvents &events)
{
    Cursor &cursor = m_cursors[column];
    size_t depth = 0;
    do {
        const Head head = takeEvent(cursor, m_text);
        if (head.tag == Tag::Scalar) {
            events.scalar({m_text, head.kind});
        } else if (head.tag == Tag::Key) {
            events.key(m_text);
        } else if (head.tag == Tag::Close) {
            events.close();
            --depth;
        } else {
            events.open(head.tag == Tag::OpenObject ? Bracket::Object : Bracket::Array);
            ++depth;
        }
    } while (depth > 0);
    --cursor.cellsLeft;
    takeCell(cursor);
}

} // namespace ingot
