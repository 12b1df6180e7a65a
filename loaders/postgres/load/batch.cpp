#include "loaders/postgres/load/batch.h"

#include "loaders/base/parallel.h"
#include "loaders/formats/databases/source_snapshots.h"
#include "loaders/postgres/load/schedule.h"

#include <condition_variable>

namespace ingot {

Batch::Batch(Plan plan, DatabasePointer database, bool dryRun)
    : m_plan(std::move(plan)), m_database(std::move(database)), m_dryRun(dryRun), m_jobs(m_plan.tables.size())
{
}

std::vector<TableReport> Batch::run(const std::function<void(const TableReport &)> &finished)
{
    const QString batchId = newBatchId();
    const auto snapshots = std::make_shared<SourceSnapshots>();
    const size_t workers = concurrentTables();
    Schedule schedule(workers);
    for (const TablePlan &table : m_plan.tables)
        schedule.add(table);

    std::vector<TableReport> reports(m_plan.tables.size());
    std::vector<std::unique_ptr<Connection>> connections(workers);
    std::mutex mutex;
    std::condition_variable loadEnded;
    QSet<QString> tables;
    for (const TablePlan &table : m_plan.tables)
        tables += table.qualifiedName();
    std::set<size_t> putBack;
    const auto awaitTurn = [&] {
        std::unique_lock lock(mutex);
        std::optional<Schedule::Ticket> next;
        loadEnded.wait(lock, [&] { return (next = schedule.startNext()).has_value(); });
        const TablePlan &table = m_plan.tables[next.value()];
        const bool sharesMaskedFile = sharesFileWithMaskedTable(table, m_plan.tables);
        const Company company{tables, m_dryRun ? tables : schedule.unlandedBeside(*next)};
        return std::pair(
            *next,
            LoadRequest{table, batchId, m_dryRun, sharesMaskedFile, {}, company, !putBack.contains(*next), snapshots});
    };
    size_t reported = 0;
    // Returns false if the load had to be put back.
    const auto loadNext = [&](size_t worker) {
        const std::pair<size_t, LoadRequest> turn = awaitTurn();
        const size_t index = turn.first;
        QStringList awaited;
        const auto makeWay = qScopeGuard([&] {
            const std::scoped_lock lock(mutex);
            if (awaited.isEmpty())
                schedule.finish(index);
            else
                schedule.putBack(*putBack.insert(index).first, awaited);
            loadEnded.notify_all();
        });
        if (!connections[worker])
            connections[worker] = std::make_unique<Connection>(m_database, m_jobs[index]);
        connections[worker]->watch(m_jobs[index]);
        ScanCache cache;
        TableReport report = loadTable(turn.second, cache, *connections[worker]);
        awaited = report.awaitedTables;

        const std::scoped_lock lock(mutex);
        reports[index] = std::move(report);
        for (; finished && reported < reports.size() && !reports[reported].loads.empty(); ++reported)
            finished(reports[reported]);
        return awaited.isEmpty();
    };
    forEachInParallel(reports.size(), workers, [&](size_t /*turn*/, size_t worker) {
        while (!loadNext(worker)) {
        }
    });
    return reports;
}

void Batch::cancel()
{
    std::ranges::for_each(m_jobs, &Job::cancel);
}

} // namespace ingot
