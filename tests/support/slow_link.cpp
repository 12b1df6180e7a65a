#include "support/slow_link.h"

#include <cmath>
#include <deque>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace ingot::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr size_t chunksInFlight = 64;

sockaddr_in loopbackAddress(quint16 port)
{
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int sendingAtOnce(int socket)
{
    const int yes = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    return socket;
}

template<typename Address>
int connectedTo(int family, const Address &address)
{
    const int made = socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(made, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        qFatal("The link leads nowhere.");
    return sendingAtOnce(made);
}

int connectedTo(const QString &target)
{
    if (!target.startsWith(u'/'))
        return connectedTo(AF_INET, loopbackAddress(target.toUShort()));
    sockaddr_un address{AF_UNIX};
    qstrncpy(address.sun_path, qPrintable(target), sizeof address.sun_path);
    return connectedTo(AF_UNIX, address);
}

} // namespace

SlowLink::SlowLink(QString target, std::chrono::milliseconds roundTrip, double megabits)
    : m_target(std::move(target)), m_delay(std::chrono::microseconds(roundTrip) / 2),
      m_bytesPerSecond(megabits * 125'000), m_listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in address = loopbackAddress(0);
    socklen_t size = sizeof address;
    auto *named = reinterpret_cast<sockaddr *>(&address);
    if (bind(m_listener, named, size) != 0 || getsockname(m_listener, named, &size) != 0 || listen(m_listener, 16) != 0)
        qFatal("No loopback port is free.");
    m_port = QString::number(ntohs(address.sin_port));
    m_accepting = std::jthread([this] {
        std::vector<std::jthread> relays;
        for (int client = 0; (client = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;)
            relays.emplace_back([this, client] { relay(sendingAtOnce(client)); });
    });
}

SlowLink::~SlowLink()
{
    shutdown(m_listener, SHUT_RDWR);
    m_accepting.join();
    close(m_listener);
}

SlowLink::Traffic SlowLink::takeTraffic()
{
    std::unique_lock lock(m_mutex);
    m_clientLeft.wait(lock, [this] { return m_clients == 0; });
    const std::array<Way, 2> ways = std::exchange(m_ways, {});
    return {ways[0].bytes, ways[1].bytes, ways[1].depthDelivered};
}

void SlowLink::relay(int client)
{
    std::unique_lock lock(m_mutex);
    ++m_clients;
    lock.unlock();
    const int server = connectedTo(m_target);
    std::jthread back([&] { carry(server, client, 1); });
    carry(client, server, 0);
    back.join();
    close(client);
    close(server);
    lock.lock();
    --m_clients;
    m_clientLeft.notify_all();
}

void SlowLink::carry(int from, int to, size_t way)
{
    struct Chunk {
        Clock::time_point due;
        int depth;
        std::string bytes; ///< Empty at the end.
    };
    std::deque<Chunk> chunks;
    std::condition_variable changed;
    const std::jthread delivering([&] {
        for (bool goesOn = true; goesOn;) {
            std::unique_lock lock(m_mutex);
            changed.wait(lock, [&] { return !chunks.empty(); });
            const Chunk chunk = std::move(chunks.front());
            chunks.pop_front();
            changed.notify_all();
            lock.unlock();
            std::this_thread::sleep_until(chunk.due);
            goesOn = !chunk.bytes.empty();
            lock.lock();
            m_ways.at(way).depthDelivered = std::max(m_ways.at(way).depthDelivered, goesOn ? chunk.depth : 0);
            lock.unlock();
            send(to, chunk.bytes.data(), chunk.bytes.size(), MSG_NOSIGNAL);
        }
        shutdown(to, SHUT_WR);
    });
    std::string buffer(64 << 10, '\0');
    for (qint64 size = 1; size > 0;) {
        size = std::max<qint64>(read(from, buffer.data(), buffer.size()), 0);
        std::unique_lock lock(m_mutex);
        Way &ours = m_ways.at(way);
        ours.bytes += size;
        ours.freeAt = std::max(ours.freeAt, Clock::now()) +
                      std::chrono::nanoseconds(std::llround(static_cast<double>(size) / m_bytesPerSecond * 1e9));
        chunks.push_back({ours.freeAt + m_delay, m_ways.at(1 - way).depthDelivered + (way == 0 ? 1 : 0),
                          buffer.substr(0, static_cast<size_t>(size))});
        changed.notify_all();
        changed.wait(lock, [&] { return chunks.size() < chunksInFlight; });
    }
}

} // namespace ingot::test
