#pragma once

#include <QString>

#include <array>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace ingot::test {

/// A loopback port that leads to a server with a delay, and at one speed that all its connections share.
class SlowLink
{
public:
    /// `target` is the path of a socket, or a loopback port.
    explicit SlowLink(QString target, std::chrono::milliseconds roundTrip = std::chrono::milliseconds(30),
                      double megabits = 100);
    /// Waits until its clients have left.
    ~SlowLink();
    Q_DISABLE_COPY_MOVE(SlowLink)

    const QString &port() const { return m_port; }

    struct Traffic {
        qint64 sent = 0;
        qint64 received = 0;
        int roundTrips = 0; ///< The longest chain of questions in which each left after the answer to the last.
    };
    /// Since the last call. Waits until all clients have left.
    Traffic takeTraffic();

private:
    struct Way {
        std::chrono::steady_clock::time_point freeAt;
        qint64 bytes = 0;
        int depthDelivered = 0;
    };

    void relay(int client);
    void carry(int from, int to, size_t way);

    QString m_target;
    std::chrono::microseconds m_delay;
    double m_bytesPerSecond;
    int m_listener;
    QString m_port;
    std::mutex m_mutex;
    std::condition_variable m_clientLeft;
    int m_clients = 0;
    std::array<Way, 2> m_ways; ///< To the server, and back.
    std::jthread m_accepting;
};

} // namespace ingot::test
