#include "loaders/formats/spooled_records.h"

#include "loaders/base/parallel.h"

#include <cstring>

namespace ingot::spooled_records {
namespace {

using Blocks = std::shared_ptr<const std::vector<Block>>;

template<typename Part>
Part takePart(const char *&place)
{
    Part part{};
    std::memcpy(&part, place, sizeof part);
    place += sizeof part;
    return part;
}

class Reader : public RecordReader
{
public:
    Reader(Blocks blocks, size_t columns, size_t leastFields, const Position &from, qint64 blankRows)
        : m_blocks(std::move(blocks)), m_byteOffset(from.byteOffset), m_row(from.row), m_fields(columns),
          m_leastFields(leastFields), m_blankRows(blankRows)
    {
    }

    bool next(Record &record) override
    {
        if (m_place == m_end && !readBlock())
            return false;
        const char *place = m_place;
        const auto head = takePart<Head>(place);
        const char *const entries = place + head.valueBytes;
        const char *const raw = entries + head.entryBytes;
        const char *const end = raw + head.rawBytes;
        record = {{m_fields.data(), takeFields(place, entries, raw)},
                  head.rawBytes > 0 ? std::string_view(raw, end)
                                    : std::string_view(place, std::max(head.valueBytes, 1U) - 1),
                  {m_byteOffset, head.line + m_lineShift, m_row++},
                  static_cast<Flaw>(head.flaw)};
        m_byteOffset += end - std::exchange(m_place, end);
        return true;
    }

    qint64 blankRows() const override { return m_blankRows; }

private:
    /// Returns how many fields the record has.
    size_t takeFields(const char *value, const char *entry, const char *end)
    {
        Field *const fields = m_fields.data();
        size_t column = 0;
        size_t settled = 0; // The fields before this one no longer hold the last record's values.
        while (entry != end) {
            const auto brief = takePart<ShortEntry>(entry);
            size_t bytes = brief >> kindBits;
            int kind = brief & ((1 << kindBits) - 1);
            if (brief == longEntryMark) [[unlikely]] {
                const auto whole = takePart<LongEntry>(entry);
                std::tie(bytes, column, kind) = std::tuple(whole.bytes, whole.column, whole.kind);
                std::fill(fields + settled, fields + std::clamp(column, settled, std::max(settled, m_setFields)),
                          Field());
            }
            fields[column].text = {value, bytes};
            fields[column].kind = static_cast<Field::Kind>(kind);
            value += bytes + 1;
            settled = std::max(settled, ++column);
        }
        std::fill(fields + settled, fields + std::max(settled, m_setFields), Field());
        m_setFields = settled;
        return std::max(settled, m_leastFields);
    }

    /// Reads from the current record to the end of its block.
    bool readBlock()
    {
        const auto block = std::ranges::upper_bound(*m_blocks, m_byteOffset, {},
                                                    [](const Block &each) { return each.byteOffset + each.bytes; });
        if (block == m_blocks->end())
            return false;
        const qint64 within = m_byteOffset - block->byteOffset;
        const auto size = static_cast<size_t>(block->bytes - within);
        m_buffer.resize(std::max(m_buffer.size(), size));
        for (size_t filled = 0; filled < size;) {
            filled += block->spool->read(block->spoolOffset + within + static_cast<qint64>(filled),
                                         std::span(m_buffer).subspan(filled, size - filled));
        }
        m_lineShift = block->lineShift;
        m_place = m_buffer.data();
        m_end = m_place + size;
        return true;
    }

    Blocks m_blocks;
    qint64 m_byteOffset;
    qint64 m_row;
    qint64 m_lineShift = 0;
    std::vector<Field> m_fields;
    size_t m_leastFields;
    size_t m_setFields = 0;
    qint64 m_blankRows;
    std::string m_buffer;
    const char *m_place = nullptr;
    const char *m_end = nullptr;
};

class Source : public RecordSource
{
public:
    Source(SourceLayout layout, Blocks blocks, qint64 blankRows, size_t leastFields)
        : m_layout(std::move(layout)), m_blocks(std::move(blocks)), m_blankRows(blankRows), m_leastFields(leastFields)
    {
    }

    const SourceLayout &layout() const override { return m_layout; }
    std::unique_ptr<RecordReader> read(const Position &from) const override
    {
        return std::make_unique<Reader>(m_blocks, m_layout.headers.size(), m_leastFields, from, m_blankRows);
    }

    std::vector<qint64> likelyRecordStarts(qint64 /*bytes*/, size_t pieces) const override
    {
        const qint64 size = m_blocks->empty() ? 0 : m_blocks->back().byteOffset + m_blocks->back().bytes;
        const qint64 step = std::max<qint64>(size / static_cast<qint64>(pieces), forcedConnections() > 0 ? 1 : 1 << 20);
        std::vector<qint64> starts;
        for (qint64 goal = step; const Block &block : *m_blocks) {
            // A piece is placed by the line of its first record.
            if (block.byteOffset >= goal && goal < size - step / 2 && block.startsWithLine)
                goal = starts.emplace_back(block.byteOffset) + step;
        }
        return starts;
    }

private:
    SourceLayout m_layout;
    Blocks m_blocks;
    qint64 m_blankRows;
    size_t m_leastFields;
};

} // namespace

std::shared_ptr<const RecordSource> sourceOf(SourceLayout layout, std::vector<Block> blocks, qint64 blankRows,
                                             size_t leastFields)
{
    return std::make_shared<Source>(std::move(layout), std::make_shared<const std::vector<Block>>(std::move(blocks)),
                                    blankRows, leastFields);
}

} // namespace ingot::spooled_records
