#pragma once

#include "loaders/base/job.h"

namespace ingot {

/// While it lives, work on this thread that takes no job, such as opening a file, reports to this one and ends with it.
/// The threads of base/parallel.h inherit it.
class JobScope
{
public:
    explicit JobScope(const Job &job);
    ~JobScope();
    Q_DISABLE_COPY_MOVE(JobScope)

private:
    const Job *m_outer;
};

/// Outside any scope, a job that is never cancelled.
const Job &currentJob();

} // namespace ingot
