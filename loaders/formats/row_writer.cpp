#include "loaders/formats/row_writer.h"

#include "loaders/base/parallel.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/plan/options.h"

#include <cstring>

namespace ingot {
namespace {

constexpr size_t maxSpooledColumns = 20'000;

// A spooled record consists of its head, an entry per value, the values with a tab after each, and any raw text.
struct SpooledHead {
    qint64 line;
    quint32 entryBytes;
    quint32 valueBytes;
    quint32 rawBytes;
    quint32 flaw;
};

struct SpooledEntry {
    quint32 bytes;
    quint16 column;
    quint16 kind;
};

template<typename Part>
std::string_view bytesOfPart(const Part &part)
{
    return {reinterpret_cast<const char *>(&part), sizeof part};
}

class SpoolReader : public RecordReader
{
public:
    SpoolReader(const ByteSource &bytes, size_t columns, const Position &from, qint64 blankRows, RowWriter::Width width)
        : m_stream(bytes(from.byteOffset)), m_position(from), m_fields(columns),
          m_leastFields(width == RowWriter::Width::OfAllColumns ? columns : 1), m_blankRows(blankRows)
    {
    }

    bool next(Record &record) override
    {
        SpooledHead head{};
        if (!has(sizeof head))
            return false;
        std::memcpy(&head, m_rest.data(), sizeof head);
        const size_t size = sizeof head + head.entryBytes + head.valueBytes + head.rawBytes;
        has(size);
        const std::string_view values = m_rest.substr(sizeof head + head.entryBytes, head.valueBytes);
        Field *const fields = m_fields.data();
        std::fill_n(fields, m_usedFields, Field());
        size_t usedFields = m_leastFields;
        const char *value = values.data();
        for (const char *place = m_rest.data() + sizeof head; place != values.data(); place += sizeof(SpooledEntry)) {
            SpooledEntry entry{};
            std::memcpy(&entry, place, sizeof entry);
            fields[entry.column].text = {value, entry.bytes};
            fields[entry.column].kind = static_cast<Field::Kind>(entry.kind);
            value += entry.bytes + 1;
            usedFields = std::max<size_t>(usedFields, entry.column + 1);
        }
        m_usedFields = usedFields;
        m_position.line = head.line;
        record = {{m_fields.data(), m_usedFields},
                  head.rawBytes > 0 ? m_rest.substr(size - head.rawBytes, head.rawBytes)
                                    : values.substr(0, values.size() - 1),
                  m_position,
                  static_cast<Flaw>(head.flaw)};
        m_rest.remove_prefix(size);
        m_position.byteOffset += static_cast<qint64>(size);
        ++m_position.row;
        return true;
    }

    qint64 blankRows() const override { return m_blankRows; }

private:
    bool has(size_t size)
    {
        if (m_rest.size() >= size)
            return true;
        const size_t kept = m_rest.size();
        std::ranges::copy(m_rest, m_buffer.begin());
        m_buffer.resize(std::max({m_buffer.size(), size, size_t{128} << 10}));
        m_rest = {m_buffer.data(), kept + m_stream->fill(std::span(m_buffer).subspan(kept))};
        return m_rest.size() >= size;
    }

    std::unique_ptr<ByteStream> m_stream;
    Position m_position;
    std::vector<Field> m_fields;
    size_t m_leastFields;
    size_t m_usedFields = 0;
    qint64 m_blankRows;
    std::string m_buffer;
    std::string_view m_rest;
};

class SpooledSource : public RecordSource
{
public:
    SpooledSource(SourceLayout layout, const std::shared_ptr<Spool> &spool, qint64 blankRows, RowWriter::Width width)
        : m_layout(std::move(layout)), m_bytes(spoolBytes(spool)), m_size(spool->size()), m_blankRows(blankRows),
          m_width(width)
    {
    }

    const SourceLayout &layout() const override { return m_layout; }
    std::unique_ptr<RecordReader> read(const Position &from) const override
    {
        return std::make_unique<SpoolReader>(m_bytes, m_layout.headers.size(), from, m_blankRows, m_width);
    }

    /// Each head leads to the next, so they are walked.
    std::vector<qint64> likelyRecordStarts(qint64 /*bytes*/, size_t pieces) const override
    {
        const qint64 step =
            std::max<qint64>(m_size / static_cast<qint64>(pieces), forcedConnections() > 0 ? 1 : 1 << 20);
        std::vector<qint64> starts;
        std::string block;
        qint64 blockStart = 0;
        for (qint64 offset = 0, goal = step; goal < m_size - step / 2 && offset < m_size;) {
            SpooledHead head{};
            if (offset + qint64{sizeof head} > blockStart + std::ssize(block))
                std::tie(blockStart, block) = std::pair(offset, m_bytes(offset)->take(128 << 10));
            std::memcpy(&head, block.data() + (offset - blockStart), sizeof head);
            // A piece is placed by the line of its first record.
            if (offset >= goal && head.line > 0)
                goal = starts.emplace_back(offset) + step;
            offset += qint64{sizeof head} + head.entryBytes + head.valueBytes + head.rawBytes;
        }
        return starts;
    }

private:
    SourceLayout m_layout;
    ByteSource m_bytes;
    qint64 m_size;
    qint64 m_blankRows;
    RowWriter::Width m_width;
};

} // namespace

RowWriter::RowWriter(QString name, const Job &job, qint64 maxRecords)
    : m_name(std::move(name)), m_job(job), m_maxRecords(maxRecords)
{
}

size_t RowWriter::column(std::string_view key, std::optional<std::string_view> header)
{
    // Records mostly have their keys in one order.
    if (m_likelyNext < m_keys.size() && m_keys[m_likelyNext] == key)
        return m_likelyNext++;
    const auto [entry, isNew] = m_columnByKey.try_emplace(std::string(key), m_keys.size());
    if (isNew)
        m_keys[addColumn(toQString(storableText(header.value_or(key))))] = key;
    m_likelyNext = entry->second + 1;
    return entry->second;
}

size_t RowWriter::addColumn(std::optional<QString> header, std::optional<SqlType> declaredType)
{
    if (m_keys.size() == maxSpooledColumns) {
        throw Failure(
            error(Tr::tr("%1 has over %2 different keys or columns.").arg(m_name, formatCount(maxSpooledColumns)),
                  {fixes::landRaw()}));
    }
    layout.headers.push_back(std::move(header));
    layout.declaredTypes.push_back(std::move(declaredType));
    // This stands in for the key of a column that has none, since no valid UTF-8 equals it.
    m_keys.emplace_back("\xFF");
    m_setInRecord.push_back(0);
    return m_keys.size() - 1;
}

void RowWriter::set(size_t column, std::string_view text, Field::Kind kind)
{
    if (m_values.size() + text.size() > maxRecordBytes)
        throw recordTooLarge(m_name);
    m_setInRecord[column] = m_records + 1;
    m_entries += bytesOfPart(
        SpooledEntry{static_cast<quint32>(text.size()), static_cast<quint16>(column), static_cast<quint16>(kind)});
    m_values.append(text) += '\t';
}

void RowWriter::endRecord(qint64 line, Flaw flaw, std::string_view raw)
{
    raw = flaw != Flaw::None || layout.rawIsJson ? raw : std::string_view();
    const SpooledHead head{line, static_cast<quint32>(m_entries.size()), static_cast<quint32>(m_values.size()),
                           static_cast<quint32>(raw.size()), static_cast<quint32>(flaw)};
    for (const std::string_view part :
         {bytesOfPart(head), std::string_view(m_entries), std::string_view(m_values), raw})
        m_spool->append(part);
    m_entries.clear();
    m_values.clear();
    m_likelyNext = 0;
    m_job.throwIfCancelled();
    if (++m_records >= m_maxRecords)
        throw Enough();
}

void RowWriter::discardRecord()
{
    m_entries.clear();
    m_values.clear();
    m_likelyNext = 0;
    std::ranges::fill(m_setInRecord, 0);
}

void RowWriter::dropColumnsFrom(size_t first)
{
    for (const std::string &key : std::span(m_keys).subspan(first))
        m_columnByKey.erase(key);
    m_keys.resize(first);
    m_setInRecord.resize(first);
    layout.headers.resize(first);
    layout.declaredTypes.resize(first);
}

void RowWriter::restart()
{
    discardRecord();
    m_spool = std::make_shared<Spool>();
    m_records = 0;
}

std::shared_ptr<const RecordSource> RowWriter::finish(Width width)
{
    if (layout.headers.empty())
        addColumn(QStringLiteral("value"));
    return std::make_shared<SpooledSource>(layout, m_spool, blankRows, width);
}

Failure recordTooLarge(const QString &name)
{
    return Failure(Tr::tr("A record of %1 is larger than %2 MB, the most that one may hold. Choose where the records "
                          "are, or split it.")
                       .arg(name, QString::number(maxRecordBytes >> 20)));
}

} // namespace ingot
