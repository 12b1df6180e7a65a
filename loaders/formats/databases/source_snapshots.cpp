#include "loaders/formats/databases/source_snapshots.h"

#include "loaders/base/parallel.h"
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
        : m_driver(driver), m_file(file), m_options(options), m_job(job), m_selection(driver, file, options.remote)
    {
    }

    Extracted run(const ExtractionWish &wish, qint64 epochMilliseconds, const Messages &caveats)
    {
        Reading all = m_options.remote.since.isEmpty() ? readAll() : readIncrement(wish);
        requireUnaltered();
        if (const QString &recovery = m_driver.dialect().recovery; !recovery.isEmpty())
            m_driver.execute(recovery);
        SourceLayout &layout = all.writer.rows.layout;
        layout.messages = caveats;
        std::ranges::move(m_warnings, std::back_inserter(layout.messages));
        layout.extraction = {all.received, epochMilliseconds, m_mark};
        return {all.writer.rows.finish(), all.writer.hash(), all.writer.valueBytes(), all.writer.rows.bytes()};
    }

private:
    struct Reading {
        SelectionWriter writer;
        qint64 received = 0;
    };

    Reading readAll()
    {
        const TableCut cut = m_selection.table ? m_driver.cut(m_selection.from) : TableCut();
        return cut.conditions.isEmpty() ? readAtOnce(selectWhere({}), countAll(m_driver), nullptr) : readInPieces(cut);
    }

    Reading readIncrement(const ExtractionWish &wish)
    {
        const auto names = SelectionWriter(m_selection, m_file, m_job).rows.finish();
        const auto masked =
            m_options.privacy.isOn() ? maskedSource(names, m_options.privacy, m_file.name(), false, m_job) : names;
        Increment increment(m_driver, m_selection, masked->layout(), m_options, wish);
        std::optional<Reading> fresh(readAtOnce(increment.select(), increment.count(), &increment));
        if (increment.mustStartOver())
            fresh.emplace(readAtOnce(increment.select(), increment.count(), &increment));
        m_warnings = increment.warnings();
        m_mark = increment.nextMark();
        return std::move(*fresh);
    }

    Reading readAtOnce(const QString &select, qint64 count, Increment *increment)
    {
        m_job.begin(Phase::Scanning, count);
        Reading all = read(m_driver, select, increment);
        requireCount(count, all.received);
        return all;
    }

    /// The count is taken beside the pieces, and shows that no row fell between them.
    Reading readInPieces(const TableCut &cut)
    {
        m_job.begin(Phase::Scanning, m_selection.table.value().rows.value_or(0));
        std::vector<std::optional<Reading>> pieces(static_cast<size_t>(cut.conditions.size()));
        qint64 count = 0;
        forEachInParallel(pieces.size() + 1, cut.twin ? 2 : 1, [&](size_t item, size_t worker) {
            SourceDriver &driver = worker == 0 ? m_driver : *cut.twin;
            if (item == 0)
                count = countAll(driver);
            else
                pieces[item - 1].emplace(
                    read(driver, selectWhere(cut.conditions[static_cast<qsizetype>(item - 1)]), nullptr));
        });
        Reading all{{m_selection, m_file, m_job}};
        for (std::optional<Reading> &piece : pieces) {
            all.received += piece.value().received;
            all.writer.append(std::move(piece.value().writer));
        }
        requireCount(count, all.received);
        return all;
    }

    Reading read(SourceDriver &driver, const QString &select, Increment *increment) const
    {
        Reading reading{{m_selection, m_file, m_job}};
        driver.stream(select, m_selection.columns, [&](SourceRow row) {
            // Two threads that count each row would fight over the counter. A slow source shows life with each.
            const qint64 step = ++reading.received > 1 << 14 ? 64 : 1;
            if (reading.received % step == 0)
                m_job.advance(step, step);
            if (increment && !increment->takes(row))
                return m_job.throwIfCancelled();
            reading.writer.write(row);
        });
        return reading;
    }

    QString selectWhere(const QString &condition) const
    {
        return QLatin1String("SELECT ") + m_selection.columnsAndRest({}, condition);
    }

    qint64 countAll(SourceDriver &driver) const
    {
        const QString select = QStringLiteral("SELECT %1(*) FROM %2").arg(driver.dialect().count, m_selection.from);
        return driver.ask(select).at(0).value(0).toLongLong();
    }

    /// A table that was truncated or swapped shows other rows than the snapshot's, and counts them as wrongly.
    void requireUnaltered() const
    {
        const TextRows altered =
            m_driver.askAbout(m_selection.table.value_or(DatabaseTable()), m_driver.dialect().alteredSql);
        if (!altered.empty()) {
            throw Failure(
                Tr::tr("%1 was emptied, replaced or altered in the source after the reading began, so its rows "
                       "may be incomplete. Load it again.")
                    .arg(altered.front().front()));
        }
    }

    static void requireCount(qint64 count, qint64 received)
    {
        if (received != count) {
            throw Failure(
                Tr::tr("The source counts %1 rows, but sent %2. Its rows change while they are read, or the query "
                       "gives other rows each time.")
                    .arg(formatCount(count), formatCount(received)));
        }
    }

    SourceDriver &m_driver;
    const SourceFile &m_file;
    const ReadOptions &m_options;
    Job &m_job;
    Selection m_selection;
    Messages m_warnings;
    QString m_mark;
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
