#pragma once

#include "loaders/base/host.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace ingot::app {

/// While it lives, turns Ctrl-C and SIGTERM into a cancellation, and shows progress on a terminal.
class Supervisor
{
public:
    struct Progress {
        double fraction = 0;
        QString text;
        QString waitingFor; ///< If it lasts, it is printed once, even where there is no terminal.
    };

    /// Both are called from another thread.
    explicit Supervisor(std::function<void()> cancel, std::function<Progress()> progress = {});

    /// Takes the bar away while `printLines` runs.
    void withoutBar(const std::function<void()> &printLines);

private:
    void show(const Progress &progress);
    void clearBar();

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    bool m_barShown = false;
    QString m_waitingFor;
    int m_timesWaiting = 0;
    std::jthread m_thread;
};

} // namespace ingot::app
