#pragma once

#include "loaders/formats/databases/source_driver.h"

namespace ingot {

/// A read-only transaction in a source, which ends with this object. One thread at a time may use it. Everything throws
/// Failure.
class SourceSession
{
public:
    SourceSession(const QString &address, const Job &job);
    ~SourceSession();
    Q_DISABLE_COPY_MOVE(SourceSession)

    /// Drivers block, so the work runs on a thread of its own, and is left behind if it is cancelled or stalls. It must
    /// therefore own all that it touches. It shows that it is alive by advancing the job that it is given, which
    /// `watch` sees from time to time.
    template<typename Work>
    auto run(const Job &job, Work work, const std::function<void(const Job &)> &watch = {})
    {
        const auto result = std::make_shared<std::invoke_result_t<Work, SourceDriver &, Job &>>();
        attend(
            job, [result, work](SourceDriver &driver, Job &own) { *result = work(driver, own); }, watch);
        return std::move(*result);
    }

    /// False once a failure has ended the transaction.
    bool isOpen() const { return m_link != nullptr; }
    bool isSnapshot() const { return m_isSnapshot; }
    qint64 epochMilliseconds() const { return m_epochMilliseconds; }

private:
    struct Link;

    void attend(const Job &job, const std::function<void(SourceDriver &, Job &)> &work,
                const std::function<void(const Job &)> &watch);

    std::shared_ptr<Link> m_link;
    bool m_isSnapshot = false;
    qint64 m_epochMilliseconds = 0;
};

} // namespace ingot
