#pragma once

#include "loaders/postgres/client/database.h"

#include <future>

namespace ingot::models {

/// Calls `work` for each index, and stops if the job is cancelled. Work on a distant server mostly waits for it, so a
/// few calls run at once unless the database is the private one. Throws what the work throws.
inline void forEachSideBySide(const Database &database, size_t count, const Job &job,
                              const std::function<void(size_t)> &work)
{
    constexpr size_t mostAtOnce = 3;
    std::atomic<size_t> next = 0;
    const auto takeTurns = [&] {
        for (size_t index = next++; index < count && !job.isCancelled(); index = next++)
            work(index);
    };
    std::vector<std::future<void>> others;
    while (!database.isPrivate() && others.size() + 1 < std::min(count, mostAtOnce))
        others.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    std::ranges::for_each(others, &std::future<void>::get);
    job.throwIfCancelled();
}

} // namespace ingot::models
