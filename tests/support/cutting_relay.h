#pragma once

#include <QList>
#include <QString>

#include <atomic>
#include <mutex>
#include <thread>

namespace ingot::test {

/// Listens on a free loopback port, and stores its number. Returns the socket.
int listenOnLoopback(QString &port);

/// A loopback port that leads to another, and can break off what passes.
class CuttingRelay
{
public:
    explicit CuttingRelay(QString targetPort);
    ~CuttingRelay();
    Q_DISABLE_COPY_MOVE(CuttingRelay)

    const QString &port() const { return m_port; }
    /// Once so many more bytes have passed, either way, every connection is cut until `mend()`.
    void cutAfter(qint64 bytes);
    /// The same, but the connections stay open and carry nothing.
    void stallAfter(qint64 bytes);
    void mend() { m_limit = std::numeric_limits<qint64>::max(); }
    qint64 bytes() const { return m_bytes; }
    int connections() const;

private:
    void relay(int client);

    QString m_targetPort;
    QString m_port;
    int m_listener;
    std::atomic<qint64> m_bytes = 0;
    std::atomic<qint64> m_limit = std::numeric_limits<qint64>::max();
    std::atomic<bool> m_stalls = false;
    mutable std::mutex m_mutex;
    QList<int> m_clients;
    std::jthread m_accepting;
};

} // namespace ingot::test
