#include "loaders/formats/databases/source_database.h"

#include "loaders/formats/databases/selection.h"
#include "loaders/formats/databases/source_catalog.h"
#include "loaders/formats/databases/source_session.h"

namespace ingot {
namespace {

constexpr qint64 mostSampledBytes = 64 << 20;

class LiveDatabase : public TableFile
{
public:
    explicit LiveDatabase(QString address) : m_address(std::move(address)) {}

    std::vector<RecordPlace> tables(const Job &job) override
    {
        std::vector<RecordPlace> places;
        for (const DatabaseTable &table : *catalog(job))
            places.push_back({table.part, table.rows.value_or(0)});
        return places;
    }

    void read(size_t table, RowWriter &rows) override
    {
        const auto source =
            openDatabase({.path = m_address, .part = catalog(rows.job())->at(table).part}, {}, rows.job(), sampledRows);
        for (size_t column = 0; column < source->layout().headers.size(); ++column)
            rows.addColumn(std::nullopt);
        rows.layout = source->layout();
        const auto reader = source->read({});
        for (Record record; reader->next(record); rows.endRecord(record.position.line, record.flaw)) {
            for (size_t column = 0; const Field &field : record.fields)
                rows.set(column++, field.text, field.kind);
        }
    }

    DeclaredKeys keysOf(size_t table, const Job &job) override
    {
        return SourceSession(m_address, job)
            .run(job, [address = m_address, wanted = catalog(job)->at(table)](SourceDriver &driver, Job & /*own*/) {
                return declaredKeysOf(driver, address, wanted);
            });
    }

private:
    /// It stays the same, so that the places of its tables hold.
    const Catalog &catalog(const Job &job)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_catalog && !lastCatalog(m_address))
            listTables(m_address, job);
        if (!m_catalog)
            m_catalog = lastCatalog(m_address);
        return m_catalog;
    }

    QString m_address;
    std::mutex m_mutex;
    Catalog m_catalog;
};

std::shared_ptr<const RecordSource> readSample(SourceDriver &driver, const SourceFile &file,
                                               const RemoteOptions &options, qint64 mostRows, Job &job)
{
    const Selection selection(driver, file, options);
    SelectionWriter writer(selection, file, job);
    RowWriter &rows = writer.rows;
    try {
        driver.stream(driver.dialect().select(selection.columnsAndRest(), mostRows + 1), selection.columns,
                      [&](SourceRow row) {
                          if (rows.records() == mostRows || rows.bytes() > mostSampledBytes)
                              throw RowWriter::Enough();
                          writer.write(row);
                          job.advance(0, 1);
                      });
        rows.layout.extraction = {rows.records(), QDateTime::currentMSecsSinceEpoch()};
    } catch (const RowWriter::Enough &) {
        rows.layout.extraction = {selection.table ? selection.table->rows.value_or(0) : 0};
        rows.layout.messages.push_back(note(
            Tr::tr("Only the first %1 rows of %2 were looked at, so what is said of it holds for that sample. A load "
                   "reads all rows.")
                .arg(formatCount(rows.records()), file.name())));
    }
    return rows.finish();
}

} // namespace

std::vector<DatabaseTable> listTables(const QString &address, const Job &job)
{
    return *SourceSession(address, job).run(job, [address](SourceDriver &driver, Job & /*own*/) {
        return readCatalog(driver, address);
    });
}

DatabaseTable findTable(const QString &address, const QString &typed, const Job &job)
{
    return SourceSession(address, job).run(job, [address, typed](SourceDriver &driver, Job & /*own*/) {
        return tableCalled(driver, address, typed);
    });
}

std::shared_ptr<TableFile> databaseAt(const QString &address)
{
    return std::make_shared<LiveDatabase>(address);
}

std::shared_ptr<const RecordSource> openDatabase(const SourceFile &file, const ReadOptions &options, const Job &job,
                                                 qint64 maxRecords)
{
    return SourceSession(file.path, job)
        .run(job, [file, remote = options.remote, maxRecords](SourceDriver &driver, Job &own) {
            return readSample(driver, file, remote, std::min(maxRecords, sampledRows), own);
        });
}

} // namespace ingot
