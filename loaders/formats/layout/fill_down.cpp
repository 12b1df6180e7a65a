#include "loaders/formats/layout/fill_down.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/masks/masked_source.h"

namespace ingot {
namespace {

/// A place to start reading at, and the last value of each filled column before it.
struct Carry {
    struct Value {
        size_t field = 0;
        std::string text;
        Field::Kind kind = Field::Kind::Plain;
    };

    Position position;
    std::vector<Value> values;
};

class FillingReader : public RecordReader
{
public:
    FillingReader(const RecordSource &source, Carry start, qint64 firstRow)
        : carry(std::move(start)), m_reader(source.read(carry.position)), m_firstRow(firstRow)
    {
    }

    bool next(Record &record) override
    {
        while (m_reader->next(record)) {
            // The values of a flawed record may have shifted, so it neither gives nor gets any.
            if (record.flaw == Flaw::None)
                fill(record);
            if (record.position.row >= m_firstRow)
                return true;
        }
        return false;
    }

    qint64 blankRows() const override { return m_reader->blankRows(); }

    Carry carry;

private:
    void fill(Record &record)
    {
        m_fields.assign(record.fields.begin(), record.fields.end());
        for (auto &[field, text, kind] : carry.values) {
            if (!trimmed(m_fields[field].text).empty())
                std::tie(text, kind) = std::tie(m_fields[field].text, m_fields[field].kind);
            else if (!text.empty())
                m_fields[field] = {text, kind};
        }
        record.fields = m_fields;
    }

    std::unique_ptr<RecordReader> m_reader;
    qint64 m_firstRow;
    std::vector<Field> m_fields;
};

class FilledSource : public RecordSource
{
public:
    FilledSource(std::shared_ptr<const RecordSource> source, QStringList columns, QString name, const Job &job)
        : m_source(std::move(source)), m_columns(std::move(columns)), m_name(std::move(name))
    {
        constexpr qint64 stepBytes = 256 << 10;
        Carry &start = m_carries.emplace_back(Carry{layout().firstRecord});
        for (const QString &column : m_columns) {
            const std::vector<size_t> fields = fieldsCalled(m_source->layout(), column);
            if (fields.empty())
                throw Failure(Tr::tr("%1 has no column %2 to fill down.").arg(m_name, quotedValue(column)));
            start.values.push_back({fields.front()});
        }
        FillingReader reader(*m_source, start, 1);
        for (Record record; reader.next(record);) {
            job.throwIfCancelled();
            if (record.position.byteOffset - m_carries.back().position.byteOffset >= stepBytes && !record.raw.empty())
                m_carries.push_back({record.position, reader.carry.values});
        }
    }

    const SourceLayout &layout() const final { return m_source->layout(); }
    std::unique_ptr<RecordReader> read(const Position &from) const override
    {
        const auto later =
            std::ranges::upper_bound(m_carries, from.row, {}, [](const Carry &carry) { return carry.position.row; });
        return std::make_unique<FillingReader>(*m_source, *std::prev(later), from.row);
    }
    std::shared_ptr<const RecordSource> alternativeReading(const FlawEvidence &evidence, const Job &job) const override
    {
        const auto other = m_source->alternativeReading(evidence, job);
        return other ? filledDown(other, m_columns, m_name, job) : nullptr;
    }

private:
    std::shared_ptr<const RecordSource> m_source;
    QStringList m_columns;
    QString m_name;
    std::vector<Carry> m_carries;
};

} // namespace

std::shared_ptr<const RecordSource> filledDown(std::shared_ptr<const RecordSource> source, const QStringList &columns,
                                               const QString &name, const Job &job)
{
    return columns.isEmpty() ? source : std::make_shared<FilledSource>(std::move(source), columns, name, job);
}

} // namespace ingot
