#pragma once

#include "loaders/base/job.h"

#include <mutex>

namespace ingot {

/// A value that the first thread to need it reads, while the others wait. After a failure, the next one tries again.
template<typename Value>
class ReadOnce
{
public:
    /// `read` fills a new value.
    const Value &get(const Job &job, const std::function<void(Value &)> &read)
    {
        std::unique_lock lock(m_mutex, std::defer_lock);
        while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
            job.throwIfCancelled();
        if (!m_value) {
            auto value = std::make_unique<Value>();
            read(*value);
            m_value = std::move(value);
        }
        return *m_value;
    }

private:
    std::timed_mutex m_mutex;
    std::unique_ptr<Value> m_value;
};

} // namespace ingot
