#include "loaders/formats/dbase/dbase_file.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/dbase/code_page.h"
#include "loaders/formats/dbase/dbase_values.h"
#include "loaders/formats/text/value_decoder.h"
#include "loaders/values/names.h"

namespace ingot::dbase {
namespace {

/// Calls `visit` with each record, deleted or not, until it returns false.
void forEachRecord(const Content &content, const Header &header, const Job &job, const auto &visit)
{
    const auto stream = content.bytes(header.firstRecord);
    std::string block((256 << 10) / header.recordBytes * header.recordBytes, '\0');
    for (auto left = static_cast<size_t>(header.records) * header.recordBytes; left > 0;) {
        job.throwIfCancelled();
        const size_t size = std::min(left, block.size());
        if (stream->fill(std::span(block).first(size)) < size)
            throw damaged(content.name, Tr::tr("it holds fewer records than its header counts"));
        for (size_t start = 0; start < size; start += header.recordBytes) {
            if (!visit(std::string_view(block).substr(start, header.recordBytes)))
                return;
        }
        left -= size;
    }
    // A writer that stopped early leaves records that it has not counted.
    const std::string next = stream->take(header.recordBytes);
    const bool isRecord = next.starts_with(' ') || next.starts_with('*');
    if (next.size() == header.recordBytes && isRecord && next.find_first_not_of(' ') != std::string::npos)
        throw damaged(content.name, Tr::tr("its header does not match its records"));
}

bool isDeleted(std::string_view record)
{
    return record.front() == '*';
}

/// One pass over a table's records.
class TableReader
{
public:
    TableReader(const Content &content, const Header &header, RowWriter &rows)
        : m_content(content), m_header(header), m_rows(rows), m_values(content, header),
          m_starred(header.columns.size())
    {
    }

    void read()
    {
        if (!m_rows.layout.encoding.isEmpty())
            m_decoder.emplace(m_rows.layout.encoding);
        for (const Column &column : m_header.columns)
            m_rows.addColumn(toQString(storableText(decoded(column.name))), typeOf(column));
        qint64 number = 0;
        forEachRecord(m_content, m_header, m_rows.job(), [&](std::string_view record) {
            ++number;
            if (!isDeleted(record))
                m_rows.endRecord(number, setValues(record));
            return true;
        });
        for (size_t column = 0; column < m_starred.size(); ++column) {
            if (m_starred[column] > 0)
                m_rows.layout.messages.push_back(
                    warning(Tr::tr("%1: asterisks stand for a number that was missing or too wide, and land as NULL "
                                   "in %Ln record(s).",
                                   nullptr, pluralCount(m_starred[column]))
                                .arg(*m_rows.layout.headers[column])));
        }
    }

private:
    Flaw setValues(std::string_view record)
    {
        Flaw flaw = Flaw::None;
        for (size_t column = 0; column < m_header.columns.size(); ++column) {
            Field value = m_values.valueOf(m_header.columns[column], record);
            if (value.kind == Field::Kind::Plain && value.text.starts_with('*') &&
                value.text.find_first_not_of("*.") == std::string_view::npos) {
                ++m_starred[column];
                value.text = "";
            } else if (value.kind == Field::Kind::Plain || value.kind == Field::Kind::String) {
                value.text = decoded(value.text);
                flaw = isStorable(value.text) ? flaw : Flaw::UnstorableByte;
            }
            m_rows.set(column, value.text, value.kind);
        }
        return flaw;
    }

    std::string_view decoded(std::string_view text)
    {
        if (isAsciiRun(text))
            return text;
        // Only now does the code page matter, so a table in ASCII is spared the search for it.
        if (!m_decoder) {
            const QString beside = encodingBeside(m_content);
            sample().settle(m_rows.layout, beside.isEmpty() ? m_header.encoding : beside, m_rows.job());
            m_decoder.emplace(m_rows.layout.encoding);
        }
        return m_decoder->decoded(text);
    }

    EncodingSample sample() const
    {
        EncodingSample texts;
        ValueReader values(m_content, m_header);
        for (const Column &column : m_header.columns)
            texts.add(column.name);
        forEachRecord(m_content, m_header, m_rows.job(), [&](std::string_view record) {
            for (const Column &column : m_header.columns) {
                if (const Field value = isDeleted(record) ? Field() : values.valueOf(column, record);
                    value.kind == Field::Kind::String)
                    texts.add(value.text);
            }
            return !texts.isFull();
        });
        return texts;
    }

    const Content &m_content;
    const Header &m_header;
    RowWriter &m_rows;
    ValueReader m_values;
    std::optional<ValueDecoder> m_decoder;
    std::vector<qint64> m_starred;
};

class DbaseFile : public TableFile
{
public:
    explicit DbaseFile(Content content) : m_content(std::move(content)) {}

    std::vector<RecordPlace> tables(const Job &job) override
    {
        const Survey &found = survey(job);
        return {{fileStem(m_content.name), found.header.records - found.deleted}};
    }

    void read(size_t /*table*/, RowWriter &rows) override
    {
        rows.layout.format = QStringLiteral("dbase");
        const Survey &found = survey(rows.job());
        if (found.deleted > 0)
            rows.layout.messages.push_back(note(
                Tr::tr("%Ln row(s) are marked as deleted, and are left out.", nullptr, pluralCount(found.deleted))));
        TableReader(m_content, found.header, rows).read();
    }

private:
    struct Survey {
        Header header;
        qint64 deleted = 0;
    };

    const Survey &survey(const Job &job)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_survey)
            return *m_survey;
        Survey found{readHeader(m_content)};
        forEachRecord(m_content, found.header, job, [&](std::string_view record) {
            // Any other byte shows that the records have slipped.
            if (record.front() != ' ' && record.front() != '\0' && !isDeleted(record))
                throw damaged(m_content.name, Tr::tr("its header does not match its records"));
            found.deleted += isDeleted(record) ? 1 : 0;
            return true;
        });
        return m_survey.emplace(std::move(found));
    }

    Content m_content;
    std::mutex m_mutex;
    std::optional<Survey> m_survey;
};

} // namespace
} // namespace ingot::dbase

namespace ingot {

std::shared_ptr<TableFile> dbaseFile(const Content &content, std::string_view head, const QString &suffix)
{
    return dbase::startsAsTable(head, suffix == u"dbf") ? std::make_shared<dbase::DbaseFile>(content) : nullptr;
}

} // namespace ingot
