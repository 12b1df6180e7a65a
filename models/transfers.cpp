#include "models/transfers.h"

#include "loaders/base/job.h"

#include <QCoreApplication>

namespace ingot::models {

Transfers::Transfers(QObject *parent) : QObject(parent)
{
    m_ticker.setInterval(200);
    connect(&m_ticker, &QTimer::timeout, this, &Transfers::look);
}

void Transfers::watch(const std::shared_ptr<Job> &job)
{
    m_jobs.push_back(job);
    if (!m_ticker.isActive())
        m_ticker.start();
}

void Transfers::look()
{
    std::erase_if(m_jobs, [](const std::weak_ptr<Job> &job) { return job.expired(); });
    if (m_jobs.empty())
        m_ticker.stop();
    QString state;
    for (const std::weak_ptr<Job> &watched : m_jobs) {
        if (const auto job = watched.lock(); state.isEmpty() && job && !job->isCancelled())
            state = job->waitingFor();
    }
    if (std::exchange(m_state, state) != state)
        emit changed();
}

void Transfers::cancel()
{
    for (const std::weak_ptr<Job> &watched : m_jobs) {
        if (const auto job = watched.lock(); job && !job->waitingFor().isEmpty())
            job->cancel();
    }
    emit cancelled();
    look();
}

Transfers &transfers()
{
    static auto *const all = new Transfers(QCoreApplication::instance());
    return *all;
}

} // namespace ingot::models
