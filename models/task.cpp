#include "models/task.h"

#include "models/transfers.h"

namespace ingot::models {

QThreadPool *backgroundPool()
{
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(32);
        return made;
    }();
    return pool;
}

Task::~Task()
{
    cancel();
    for (QFuture<void> &run : m_runs)
        run.waitForFinished();
}

void Task::beginJob()
{
    cancel();
    m_job = std::make_shared<Job>();
    m_runs.removeIf([](const QFuture<void> &run) { return run.isFinished(); });
    transfers().watch(m_job);
}

void Task::cancel()
{
    if (const auto job = std::exchange(m_job, nullptr))
        job->cancel();
}

} // namespace ingot::models
