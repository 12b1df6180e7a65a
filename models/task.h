#pragma once

#include "loaders/base/current_job.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <list>

namespace ingot::models {

/// Threads for work that mostly waits, on files or servers.
QThreadPool *backgroundPool();

/// One kind of background work, owned and used by the window's thread. Starting it again cancels the earlier run and
/// drops its result. The destructor cancels and waits, so declare it after whatever the work refers to.
class Task : public QObject
{
public:
    explicit Task(QThreadPool *pool = backgroundPool()) : m_pool(pool) {}
    ~Task() override;
    Q_DISABLE_COPY_MOVE(Task)

    /// `work(job)` runs on another thread and may throw anything, which becomes the result's message.
    /// `done(result)` runs on this one.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        beginJob();
        m_runs += QtConcurrent::run(m_pool, [this, job = m_job, work = std::move(work), done = std::move(done)] {
            if (job->isCancelled())
                return;
            const JobScope scope(*job);
            const auto result = std::make_shared<Result<decltype(work(*job))>>(attempt([&] { return work(*job); }));
            QMetaObject::invokeMethod(
                this,
                [this, job, done, result] {
                    if (job != m_job)
                        return;
                    m_job.reset();
                    done(std::move(*result));
                },
                Qt::QueuedConnection);
        });
    }

    /// The same, with one handler for the value and another for the message.
    template<typename Work, typename Done, typename Failed>
    void start(Work work, Done done, Failed failed)
    {
        start(std::move(work), [done = std::move(done), failed = std::move(failed)](auto result) {
            if (result.index() == 0)
                done(std::get<0>(std::move(result)));
            else
                failed(std::get<1>(result));
        });
    }

    void cancel();
    bool isRunning() const { return m_job != nullptr; }
    /// How far the job's present phase is, from 0 to 1, or nothing unless it is running.
    std::optional<double> progress() const { return m_job ? std::optional(m_job->phaseFraction()) : std::nullopt; }
    /// Null unless it is running.
    const Job *job() const { return m_job.get(); }

private:
    void beginJob();

    QThreadPool *m_pool;
    std::shared_ptr<Job> m_job;
    QList<QFuture<void>> m_runs;
};

/// Background work of which every run counts, such as saving: runs keep their order, and none cancels another. The
/// destructor lets them all finish.
class TaskQueue
{
public:
    TaskQueue() { m_thread.setMaxThreadCount(1); }
    ~TaskQueue() { m_thread.waitForDone(); }
    Q_DISABLE_COPY_MOVE(TaskQueue)

    /// As Task::start().
    template<typename... Steps>
    void add(Steps... steps)
    {
        const auto idle = std::ranges::find(m_tasks, false, &Task::isRunning);
        (idle == m_tasks.end() ? m_tasks.emplace_back(&m_thread) : *idle).start(std::move(steps)...);
    }
    void cancel() { std::ranges::for_each(m_tasks, &Task::cancel); }

private:
    QThreadPool m_thread;
    std::list<Task> m_tasks;
};

} // namespace ingot::models
