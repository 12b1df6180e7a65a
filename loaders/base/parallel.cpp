#include "loaders/base/parallel.h"

#include "loaders/base/current_job.h"

#include <atomic>
#include <mutex>

namespace ingot {
namespace {

std::atomic<size_t> busyCores = 0;
thread_local bool holdsCore = false;

bool takeFreeCore()
{
    size_t busy = busyCores;
    while (busy < coreCount() && !busyCores.compare_exchange_weak(busy, busy + 1)) {
    }
    return busy < coreCount();
}

/// Returns what the earliest item threw. With `needsCores`, the caller must hold a core, and each thread takes one.
std::exception_ptr runLoop(size_t items, size_t workers, bool needsCores,
                           const std::function<void(size_t, size_t)> &work)
{
    std::atomic<size_t> next = 0;
    std::atomic<size_t> working = 1;
    std::mutex mutex;
    std::exception_ptr failure;
    size_t failedItem = items;
    std::vector<std::jthread> threads;
    const Job &job = currentJob();
    const std::function<void(size_t)> run = [&](size_t worker) {
        const JobScope scope(job);
        holdsCore = holdsCore || needsCores;
        for (size_t item = next++; item < items; item = next++) {
            try {
                // The caller tries this before each item, because another loop may have freed a core in the meantime.
                while (worker == 0 && next < items && threads.size() + 1 < workers && (!needsCores || takeFreeCore())) {
                    ++working;
                    threads.emplace_back(std::cref(run), threads.size() + 1);
                }
                work(item, worker);
            } catch (...) {
                next = items;
                const std::scoped_lock lock(mutex);
                if (item < failedItem) {
                    failedItem = item;
                    failure = std::current_exception();
                }
            }
        }
        // A thread that runs out of items frees its core, even the caller. The caller goes on with the last one's core.
        if (--working > 0 && needsCores)
            --busyCores;
    };
    run(0);
    threads.clear();
    return failure;
}

} // namespace

void forEachInParallel(size_t items, size_t workers, const std::function<void(size_t item, size_t worker)> &work)
{
    if (const std::exception_ptr failure = runLoop(items, std::min(workers, items), false, work))
        std::rethrow_exception(failure);
}

void forEachOnCores(size_t items, const std::function<void(size_t item)> &work)
{
    const bool isNested = holdsCore;
    busyCores += isNested ? 0 : 1;
    const std::exception_ptr failure = runLoop(items, items, true, [&](size_t item, size_t /*worker*/) { work(item); });
    busyCores -= isNested ? 0 : 1;
    holdsCore = isNested;
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace ingot
