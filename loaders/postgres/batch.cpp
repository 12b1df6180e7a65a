#include "loaders/postgres/batch.h"

#include "loaders/parallel.h"

namespace ingot {

size_t concurrentTables()
{
    // One more than the cores, because a small load mostly waits for its commits.
    return std::min<size_t>(coreCount() + 1, 4);
}

Batch::Batch(Plan plan, DatabasePointer database, bool dryRun)
    : m_plan(std::move(plan)), m_database(std::move(database)), m_dryRun(dryRun), m_jobs(m_plan.tables.size())
{
}

std::vector<TableReport> Batch::run(const std::function<void(const TableReport &)> &finished)
{
    const QString batchId = newBatchId();
    // A recipe may name one table twice, and then the order matters.
    QSet<QString> tables;
    for (const TablePlan &table : m_plan.tables)
        tables.insert(table.qualifiedName());
    const size_t workers = tables.size() == std::ssize(m_plan.tables) ? concurrentTables() : 1;

    std::vector<TableReport> reports(m_plan.tables.size());
    std::vector<std::unique_ptr<Connection>> connections(workers);
    std::mutex mutex;
    size_t reported = 0;
    forEachInParallel(reports.size(), workers, [&](size_t index, size_t worker) {
        if (!connections[worker])
            connections[worker] = std::make_unique<Connection>(m_database, m_jobs[index]);
        connections[worker]->watch(m_jobs[index]);
        ScanCache cache;
        TableReport report = loadTable({m_plan.tables[index], batchId, m_dryRun}, cache, *connections[worker]);

        const std::scoped_lock lock(mutex);
        reports[index] = std::move(report);
        for (; finished && reported < reports.size() && !reports[reported].loads.empty(); ++reported)
            finished(reports[reported]);
    });
    return reports;
}

void Batch::cancel()
{
    for (Job &job : m_jobs)
        job.cancel();
}

} // namespace ingot
