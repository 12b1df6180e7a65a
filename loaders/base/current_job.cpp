#include "loaders/base/current_job.h"

namespace ingot {
namespace {

thread_local const Job *jobOfThread = nullptr;

} // namespace

JobScope::JobScope(const Job &job) : m_outer(std::exchange(jobOfThread, &job)) {}

JobScope::~JobScope()
{
    jobOfThread = m_outer;
}

const Job &currentJob()
{
    static const Job unwatched;
    return jobOfThread ? *jobOfThread : unwatched;
}

} // namespace ingot
