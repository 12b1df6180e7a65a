#include "loaders/formats/databases/source_snapshots.h"

#include "loaders/formats/databases/increment.h"
#include "loaders/formats/databases/source_session.h"
#include "loaders/formats/masks/masked_source.h"

namespace ingot {
namespace {

/// One reading of a selection, to its end.
class Extractor
{
public:
    Extractor(SourceDriver &driver, const SourceFile &file, const ReadOptions &options, Job &job)
        : m_driver(driver), m_file(file), m_options(options), m_job(job), m_selection(driver, file, options.remote),
          m_rows(file.name(), job, std::numeric_limits<qint64>::max()), m_writer(m_selection, file.path, m_rows)
    {
    }

    Extracted run(const ExtractionWish &wish, qint64 epochMilliseconds, const Messages &caveats)
    {
        m_rows.layout.messages = caveats;
        const QString mark = m_options.remote.since.isEmpty() ? readAll() : readIncrement(wish);
        m_rows.layout.extraction = {m_sourceCount, epochMilliseconds, mark};
        return {m_rows.finish(), QString::fromLatin1(m_hash.take().toHex()), m_valueBytes, m_rows.bytes()};
    }

private:
    QString readAll()
    {
        const TextRows count =
            m_driver.ask(QStringLiteral("SELECT %1(*) FROM %2").arg(m_driver.dialect().count, m_selection.from));
        read(QLatin1String("SELECT ") + m_selection.columnsAndRest(), count.at(0).value(0).toLongLong(), nullptr);
        return {};
    }

    QString readIncrement(const ExtractionWish &wish)
    {
        RowWriter names(m_file.name(), m_job, 1);
        const SelectionWriter naming(m_selection, m_file.path, names);
        const auto masked = m_options.privacy.isOn()
                                ? maskedSource(names.finish(), m_options.privacy, m_file.name(), false, m_job)
                                : names.finish();
        Increment increment(m_driver, m_selection, masked->layout(), m_options, wish);
        read(increment.select(), increment.count(), &increment);
        if (increment.mustStartOver())
            read(increment.select(), increment.count(), &increment);
        std::ranges::move(increment.warnings(), std::back_inserter(m_rows.layout.messages));
        return increment.nextMark();
    }

    void read(const QString &select, qint64 count, Increment *increment)
    {
        m_rows.restart();
        m_hash.take();
        m_valueBytes = 0;
        for (const SourceColumn &column : m_selection.columns)
            m_hash.add(column.name.toStdString());
        m_job.begin(Phase::Scanning, count);
        qint64 received = 0;
        m_driver.stream(select, m_selection.columns, [&](SourceRow row) {
            ++received;
            m_job.advance(1, 1);
            if (increment && !increment->takes(row))
                return m_job.throwIfCancelled();
            m_writer.write(row);
            for (const std::string_view value : row.first(m_selection.columns.size())) {
                m_hash.add(value);
                m_valueBytes += std::ssize(value) + 1;
            }
        });
        if (received != count) {
            throw Failure(
                Tr::tr("The source counts %1 rows, but sent %2. Its rows change while they are read, or the query "
                       "gives other rows each time.")
                    .arg(formatCount(count), formatCount(received)));
        }
        m_sourceCount = count;
    }

    SourceDriver &m_driver;
    const SourceFile &m_file;
    const ReadOptions &m_options;
    Job &m_job;
    Selection m_selection;
    RowWriter m_rows;
    SelectionWriter m_writer;
    RowHash m_hash;
    qint64 m_valueBytes = 0;
    qint64 m_sourceCount = 0;
};

} // namespace

struct SourceSnapshots::Snapshot {
    std::timed_mutex turn;
    std::unique_ptr<SourceSession> session;
    bool wasRead = false;
    bool wasRenewed = false;
};

Extracted SourceSnapshots::extract(const SourceFile &file, const ReadOptions &options, const ExtractionWish &wish,
                                   Job &job)
{
    std::unique_lock lookup(m_mutex);
    const auto snapshot = m_snapshots.try_emplace(file.path, std::make_shared<Snapshot>()).first->second;
    lookup.unlock();
    std::unique_lock turn(snapshot->turn, std::defer_lock);
    while (!turn.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        job.throwIfCancelled();
    if (!snapshot->session || !snapshot->session->isOpen()) {
        snapshot->wasRenewed = snapshot->wasRead;
        snapshot->session = std::make_unique<SourceSession>(file.path, job);
    }
    SourceSession &session = *snapshot->session;

    Messages caveats;
    if (!session.isSnapshot()) {
        caveats.push_back(
            warning(Tr::tr("This database gives no snapshot, so rows that changed while they were read may "
                           "be of different moments.")));
    } else if (snapshot->wasRenewed) {
        caveats.push_back(
            warning(Tr::tr("The connection to the source broke, so %1 was read at a later moment than the "
                           "tables before it.")
                        .arg(file.name())));
    }
    const auto quieten = qScopeGuard([&] { job.setWaitingFor({}); });
    Extracted extracted = session.run(
        job,
        [file, options, wish, caveats, moment = session.epochMilliseconds()](SourceDriver &driver, Job &own) {
            return Extractor(driver, file, options, own).run(wish, moment, caveats);
        },
        [&](const Job &own) {
            constexpr qint64 steps = 1000;
            job.begin(Phase::Scanning, steps);
            job.advance(std::llround(own.phaseFraction() * steps), own.rows());
            job.setWaitingFor(Tr::tr("Reading %1: %2 rows so far").arg(file.name(), formatCount(own.rows())));
        });
    snapshot->wasRead = true;
    return extracted;
}

} // namespace ingot
