#pragma once

#include "loaders/base/message.h"
#include "loaders/base/tr.h"

#include <atomic>
#include <chrono>
#include <mutex>

namespace ingot {

enum class Phase { Queued, Scanning, Connecting, Copying, Publishing, Finished };

/// The link between background work and whoever watches it. Any thread may call anything here.
class Job
{
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const
    {
        if (m_cancelled)
            throwCancelled();
    }

    void begin(Phase phase, qint64 steps = 0)
    {
        m_done = 0;
        m_rows = 0;
        m_steps = steps;
        m_phase = phase;
    }
    void advance(qint64 steps, qint64 rows)
    {
        m_done += steps;
        m_rows += rows;
    }
    Phase phase() const { return m_phase; }
    qint64 rows() const { return m_rows; }
    double phaseFraction() const
    {
        const qint64 steps = m_steps;
        return steps > 0 ? std::min(1.0, static_cast<double>(m_done) / static_cast<double>(steps)) : 0;
    }
    /// Progress over a whole load, in which the copy takes most of the time.
    double fraction() const
    {
        switch (phase()) {
        case Phase::Queued:
            return 0;
        case Phase::Scanning:
            return 0.15 * phaseFraction();
        case Phase::Connecting:
            return 0.15;
        case Phase::Copying:
            return 0.15 + 0.8 * phaseFraction();
        case Phase::Publishing:
            return 0.95;
        case Phase::Finished:
            break;
        }
        return 1;
    }

    /// Why the work stands still, such as who holds a lock; empty while it moves.
    QString waitingFor() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_waitingFor;
    }
    void setWaitingFor(const QString &reason) const
    {
        const std::scoped_lock lock(m_mutex);
        m_waitingFor = reason;
    }

private:
    [[noreturn, gnu::noinline]] static void throwCancelled()
    {
        throw Failure(error(Tr::tr("Cancelled. Nothing was changed.")), Status::Cancelled);
    }

    std::atomic<bool> m_cancelled = false;
    std::atomic<Phase> m_phase = Phase::Queued;
    std::atomic<qint64> m_steps = 0;
    std::atomic<qint64> m_done = 0;
    std::atomic<qint64> m_rows = 0;
    mutable std::mutex m_mutex;
    mutable QString m_waitingFor;
};

/// What a load is doing, in a word or two.
inline QString phaseInWords(Phase phase)
{
    const std::array words{Tr::tr("Queued"),  Tr::tr("Scanning"),   Tr::tr("Preparing"),
                           Tr::tr("Copying"), Tr::tr("Publishing"), Tr::tr("Finished")};
    return words.at(static_cast<size_t>(phase));
}

class Stopwatch
{
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }
    /// The seconds so far; counting starts again.
    double lap()
    {
        const double elapsed = seconds();
        m_start = Clock::now();
        return elapsed;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

} // namespace ingot
