#pragma once

#include "loaders/base/byte_buffer.h"
#include "loaders/base/job.h"
#include "loaders/formats/spooled_records.h"

#include <unordered_map>

namespace ingot {

/// Where the reader of a structured format puts its records. They are parsed once, into a spool that scan, preview
/// and load can then read from any record on, and their columns are known from the whole file.
class RowWriter
{
public:
    /// Thrown by endRecord() once a quick look has all that it wants.
    struct Enough : std::exception {
    };

    RowWriter(QString name, const Job &job, qint64 maxRecords);

    /// The column of that key, which is added under `header` if it is new.
    size_t column(std::string_view key, std::optional<std::string_view> header = std::nullopt);
    size_t addColumn(std::optional<QString> header, std::optional<SqlType> declaredType = std::nullopt);
    /// Whether the current record has a value, or an explicit NULL, in that column.
    bool isSet(size_t column) const { return m_setInRecord[column] == m_records + 1; }
    [[gnu::always_inline]] void set(size_t column, std::string_view text, Field::Kind kind)
    {
        if (std::exchange(m_nextColumn, column + 1) != column || text.size() >= spooled_records::longValueBytes ||
            m_block.size() > shortBlockBytes) [[unlikely]]
            addLongEntry(column, text.size(), kind);
        else
            m_entries.appendPlain(static_cast<spooled_records::ShortEntry>(text.size() << spooled_records::kindBits |
                                                                           static_cast<size_t>(kind)));
        m_setInRecord[column] = m_records + 1;
        char *const place = m_block.extend(text.size() + 1);
        place[text.copy(place, text.size())] = '\t';
    }
    /// Those of the current record so far, with a tab after each.
    std::string_view values() const { return m_block.bytes().substr(m_recordStart + sizeof(spooled_records::Head)); }
    /// `raw` is kept for a flawed record, and where the layout says that records are JSON.
    void endRecord(qint64 line, Flaw flaw = Flaw::None, std::string_view raw = {});
    void discardRecord();
    /// For columns that only a discarded record brought.
    void dropColumnsFrom(size_t first);
    /// Starts over, for a reader that has learnt something which changes earlier records.
    void restart();

    /// Adds its records, with `lineShift` added to their lines, and takes over the types that it has given up.
    void append(RowWriter &&piece, qint64 lineShift);

    qint64 records() const { return m_records; }
    const Job &job() const { return m_job; }
    const QString &name() const { return m_name; }
    enum class Width { OfAllColumns, ToLastValue };
    std::shared_ptr<const RecordSource> finish(Width width = Width::OfAllColumns);
    qint64 bytes() const { return m_blocks.empty() ? 0 : m_blocks.back().byteOffset + m_blocks.back().bytes; }

    SourceLayout layout;
    qint64 blankRows = 0;

private:
    /// Past this, the size of the record is checked at each value.
    static constexpr size_t shortBlockBytes = 1 << 20;

    void addLongEntry(size_t column, size_t bytes, Field::Kind kind);
    void beginRecord();
    void spoolBlock();

    QString m_name;
    const Job &m_job;
    qint64 m_maxRecords;
    std::shared_ptr<Spool> m_spool = std::make_shared<Spool>();
    std::vector<spooled_records::Block> m_blocks;
    std::unordered_map<std::string, size_t> m_columnByKey;
    std::vector<std::string> m_keys;
    std::vector<qint64> m_setInRecord;
    size_t m_likelyNext = 0;
    qint64 m_records = 0;
    ByteBuffer m_block; ///< The records that are not spooled yet, and the start of the current one.
    size_t m_recordStart = 0;
    ByteBuffer m_entries;
    size_t m_nextColumn = 0;
};

Failure recordTooLarge(const QString &name);

} // namespace ingot
