#include "loaders/postgres/load/batch.h"

#include "loaders/base/parallel.h"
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
    const size_t workers = concurrentTables();
    Schedule schedule(workers);
    for (const TablePlan &table : m_plan.tables)
        schedule.add(table);

    std::vector<TableReport> reports(m_plan.tables.size());
    std::vector<std::unique_ptr<Connection>> connections(workers);
    std::mutex mutex;
    std::condition_variable loadEnded;
    const auto awaitTurn = [&] {
        std::unique_lock lock(mutex);
        std::optional<Schedule::Ticket> next;
        loadEnded.wait(lock, [&] { return (next = schedule.startNext()).has_value(); });
        return next.value();
    };
    size_t reported = 0;
    forEachInParallel(reports.size(), workers, [&](size_t /*turn*/, size_t worker) {
        const size_t index = awaitTurn();
        const auto makeWay = qScopeGuard([&] {
            const std::scoped_lock lock(mutex);
            schedule.finish(index);
            loadEnded.notify_all();
        });
        if (!connections[worker])
            connections[worker] = std::make_unique<Connection>(m_database, m_jobs[index]);
        connections[worker]->watch(m_jobs[index]);
        ScanCache cache;
        const TablePlan &table = m_plan.tables[index];
        const bool sharesMaskedFile = table.keepOriginal && sharesFileWithMaskedTable(table, m_plan.tables);
        TableReport report = loadTable({table, batchId, m_dryRun, sharesMaskedFile}, cache, *connections[worker]);

        const std::scoped_lock lock(mutex);
        reports[index] = std::move(report);
        for (; finished && reported < reports.size() && !reports[reported].loads.empty(); ++reported)
            finished(reports[reported]);
    });
    return reports;
}

void Batch::cancel()
{
    std::ranges::for_each(m_jobs, &Job::cancel);
}

} // namespace ingot
