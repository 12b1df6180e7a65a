#include "app/supervisor.h"

#include "app/output.h"

namespace ingot::app {

Supervisor::Supervisor(std::function<void()> cancel, std::function<Progress()> progress)
{
    host::catchInterruptions();
    m_thread =
        std::jthread([this, cancel = std::move(cancel), progress = std::move(progress)](const std::stop_token &stop) {
            std::unique_lock lock(m_mutex);
            while (!m_wake.wait_for(lock, stop, std::chrono::milliseconds(80), [&] { return stop.stop_requested(); })) {
                if (host::wasInterrupted())
                    cancel();
                if (progress)
                    show(progress());
            }
            clearBar();
        });
}

void Supervisor::show(const Progress &progress)
{
    // The count of a transfer's bytes changes all the time, and belongs only in the bar.
    constexpr int timesUntilTold = 8;
    m_timesWaiting = std::exchange(m_waitingFor, progress.waitingFor) == progress.waitingFor ? m_timesWaiting + 1 : 0;
    if (m_timesWaiting == timesUntilTold && !progress.waitingFor.isEmpty()) {
        clearBar();
        printMessage(note(progress.waitingFor));
    }
    const std::optional<int> width = host::terminalWidth();
    if (!width)
        return;
    constexpr int cells = 24;
    const int filled = qRound(progress.fraction * cells);
    const QString bar = QString(filled, u'█') + QString(cells - filled, u'░') +
                        QStringLiteral(" %1%  ").arg(qRound(progress.fraction * 100), 3) +
                        (progress.waitingFor.isEmpty() ? progress.text : progress.waitingFor.simplified());
    std::fprintf(stderr, "\r%s\033[K", qUtf8Printable(bar.left(*width - 1)));
    m_barShown = true;
}

void Supervisor::clearBar()
{
    if (std::exchange(m_barShown, false))
        std::fputs("\r\033[K", stderr);
}

void Supervisor::withoutBar(const std::function<void()> &printLines)
{
    const std::scoped_lock lock(m_mutex);
    clearBar();
    printLines();
}

} // namespace ingot::app
