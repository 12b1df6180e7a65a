#include "loaders/formats/databases/source_session.h"

#include "loaders/plan/address.h"

#include <future>
#include <thread>

namespace ingot {
namespace {

constexpr std::chrono::milliseconds attendingStep(50);

Connector connectorFor(const QString &address)
{
    const QString scheme = partsOf(address).scheme;
    return scheme.startsWith(u"postgres") ? postgresConnector(address)
           : scheme == u"odbc"            ? odbcConnector(address)
                                          : mariaDbConnector(address);
}

std::chrono::seconds sourcePatience()
{
    const int seconds = qEnvironmentVariableIntValue("INGOT_DATABASE_PATIENCE");
    return std::chrono::seconds(seconds > 0 ? seconds : 1800);
}

/// The thread has ended, and let go of all that the work holds, when the result is ready.
std::future<void> startUnattached(std::function<void()> work)
{
    std::packaged_task<void()> task([held = std::move(work)]() mutable {
        const auto numbersWithPoint = host::usePlainLocale();
        std::exchange(held, {})();
    });
    std::future<void> ended = task.get_future();
    std::thread([](std::packaged_task<void()> own) { own.make_ready_at_thread_exit(); }, std::move(task)).detach();
    return ended;
}

} // namespace

struct SourceSession::Link {
    Connector connect;
    std::unique_ptr<SourceDriver> driver;
    std::mutex driverChange;
    std::atomic<bool> hasRecovered = false;

    void perform(const std::function<void(SourceDriver &, Job &)> &work, Job &job)
    {
        hasRecovered = false;
        if (!driver)
            replaceDriver(connect());
        try {
            work(*driver, job);
        } catch (const Failure &) {
            const QString &recovery = driver->dialect().recovery;
            hasRecovered = !job.isCancelled() && !recovery.isEmpty() && succeeds([&] { driver->execute(recovery); });
            // A driver that has failed may keep a lock of this thread, and could then be closed by no other.
            if (!hasRecovered)
                replaceDriver(nullptr);
            throw;
        }
    }

    void interrupt()
    {
        const std::scoped_lock lock(driverChange);
        if (driver)
            driver->interrupt();
    }

    /// The old one closes only after the lock is let go.
    std::unique_ptr<SourceDriver> replaceDriver(std::unique_ptr<SourceDriver> other)
    {
        const std::scoped_lock lock(driverChange);
        return std::exchange(driver, std::move(other));
    }
};

SourceSession::SourceSession(const QString &address, const Job &job) : m_link(std::make_shared<Link>())
{
    m_link->connect = connectorFor(address);
    m_isSnapshot = run(job, [](SourceDriver &driver, Job & /*own*/) { return driver.begin(); });
    m_epochMilliseconds = QDateTime::currentMSecsSinceEpoch();
}

SourceSession::~SourceSession()
{
    // Some drivers wait for the server as they close.
    if (m_link)
        succeeds([&] { startUnattached([link = std::move(m_link)] {}).wait_for(4 * attendingStep); });
}

void SourceSession::attend(const Job &job, const std::function<void(SourceDriver &, Job &)> &work,
                           const std::function<void(const Job &)> &watch)
{
    job.throwIfCancelled();
    const auto own = std::make_shared<Job>();
    std::future<void> ended = startUnattached([link = m_link, work, own] { link->perform(work, *own); });
    // The waits are counted, because the clock goes on while the computer sleeps.
    std::chrono::milliseconds silence{};
    for (qint64 seen = 0; ended.wait_for(attendingStep) != std::future_status::ready;) {
        silence = std::exchange(seen, own->rows()) == own->rows() ? silence + attendingStep : attendingStep;
        if (watch)
            watch(*own);
        if (!job.isCancelled() && silence <= sourcePatience())
            continue;
        own->cancel();
        startUnattached([link = std::move(m_link)] { link->interrupt(); }).wait_for(10 * attendingStep);
        ended.wait_for(10 * attendingStep);
        job.throwIfCancelled();
        throw sourceFailure(Tr::tr("It has sent nothing for %1 seconds.").arg(sourcePatience().count()));
    }
    try {
        ended.get();
    } catch (...) {
        if (!m_link->hasRecovered)
            m_link.reset();
        throw;
    }
}

} // namespace ingot
