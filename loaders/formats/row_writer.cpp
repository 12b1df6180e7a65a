#include "loaders/formats/row_writer.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/plan/options.h"

#include <cstring>

namespace ingot {
namespace {

using spooled_records::Head;

constexpr size_t maxSpooledColumns = 20'000;

} // namespace

RowWriter::RowWriter(QString name, const Job &job, qint64 maxRecords)
    : m_name(std::move(name)), m_job(job), m_maxRecords(maxRecords)
{
    beginRecord();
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

void RowWriter::addLongEntry(size_t column, size_t bytes, Field::Kind kind)
{
    if (values().size() + bytes > maxRecordBytes)
        throw recordTooLarge(m_name);
    m_entries.appendPlain(spooled_records::longEntryMark);
    m_entries.appendPlain(spooled_records::LongEntry{static_cast<quint32>(bytes), static_cast<quint16>(column),
                                                     static_cast<quint16>(kind)});
}

void RowWriter::beginRecord()
{
    m_recordStart = m_block.size();
    m_block.extend(sizeof(Head));
    m_entries.clear();
    m_nextColumn = 0;
    m_likelyNext = 0;
}

void RowWriter::endRecord(qint64 line, Flaw flaw, std::string_view raw)
{
    constexpr qint64 mostBlockBytes = 128 << 10;
    raw = flaw != Flaw::None || layout.rawIsJson ? raw : std::string_view();
    const Head head{line, static_cast<quint32>(values().size()), static_cast<quint32>(m_entries.size()),
                    static_cast<quint32>(raw.size()), static_cast<quint32>(flaw)};
    std::memcpy(m_block.data() + m_recordStart, &head, sizeof head);
    m_block.append(m_entries.bytes());
    m_block.append(raw);
    m_recordStart = m_block.size();
    // The first blocks are small, so that even a small source can be read in pieces.
    if (static_cast<qint64>(m_recordStart) > std::min(m_spool->size() / 4, mostBlockBytes))
        spoolBlock();
    else
        beginRecord();
    m_job.throwIfCancelled();
    if (++m_records >= m_maxRecords)
        throw Enough();
}

void RowWriter::spoolBlock()
{
    if (m_recordStart > 0) {
        Head first{};
        std::memcpy(&first, m_block.data(), sizeof first);
        m_blocks.push_back({m_spool, m_spool->size(), static_cast<qint64>(m_recordStart), bytes(), 0, first.line > 0});
        m_spool->append(m_block.bytes().substr(0, m_recordStart));
    }
    m_block.clear();
    beginRecord();
}

void RowWriter::discardRecord()
{
    m_block.truncate(m_recordStart);
    beginRecord();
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
    m_recordStart = 0;
    discardRecord();
    m_spool = std::make_shared<Spool>();
    m_blocks.clear();
    m_records = 0;
}

void RowWriter::append(RowWriter &&piece, qint64 lineShift)
{
    spoolBlock();
    piece.spoolBlock();
    piece.m_spool->seal();
    for (spooled_records::Block &block : piece.m_blocks) {
        block.byteOffset = bytes();
        block.lineShift += lineShift;
        m_blocks.push_back(std::move(block));
    }
    m_records += piece.m_records;
    for (size_t column = 0; column < layout.declaredTypes.size(); ++column) {
        if (piece.layout.declaredTypes[column] == SqlType())
            layout.declaredTypes[column] = SqlType();
    }
}

std::shared_ptr<const RecordSource> RowWriter::finish(Width width)
{
    if (layout.headers.empty())
        addColumn(QStringLiteral("value"));
    spoolBlock();
    m_spool->seal();
    return spooled_records::sourceOf(layout, m_blocks, blankRows,
                                     width == Width::OfAllColumns ? layout.headers.size() : 1);
}

Failure recordTooLarge(const QString &name)
{
    return Failure(Tr::tr("A record of %1 is larger than %2 MB, the most that one may hold. Choose where the records "
                          "are, or split it.")
                       .arg(name, QString::number(maxRecordBytes >> 20)));
}

} // namespace ingot
