#include "support/cutting_relay.h"

#include <array>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ingot::test {

int listenOnLoopback(QString &port)
{
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int on = 1;
    setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto *named = reinterpret_cast<sockaddr *>(&address);
    if (bind(listener, named, size) != 0 || getsockname(listener, named, &size) != 0 || listen(listener, 64) != 0)
        qFatal("No loopback port is free.");
    port = QString::number(ntohs(address.sin_port));
    qputenv("no_proxy", "127.0.0.1");
    return listener;
}

CuttingRelay::CuttingRelay(QString targetPort)
    : m_targetPort(std::move(targetPort)), m_listener(listenOnLoopback(m_port))
{
    m_accepting = std::jthread([this] {
        std::vector<std::jthread> relays;
        for (int client = 0; (client = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
            const std::scoped_lock lock(m_mutex);
            m_clients += client;
            relays.emplace_back([this, client] { relay(client); });
        }
        for (const int client : std::as_const(m_clients))
            shutdown(client, SHUT_RDWR);
    });
}

CuttingRelay::~CuttingRelay()
{
    shutdown(m_listener, SHUT_RDWR);
    m_accepting.join();
    for (const int socket : m_clients << m_listener)
        close(socket);
}

void CuttingRelay::cutAfter(qint64 bytes)
{
    m_stalls = false;
    m_limit = m_bytes + bytes;
}

void CuttingRelay::stallAfter(qint64 bytes)
{
    m_stalls = true;
    m_limit = m_bytes + bytes;
}

int CuttingRelay::connections() const
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(m_clients.size());
}

void CuttingRelay::relay(int client)
{
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int on = 1;
    setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    const sockaddr_in address{AF_INET, htons(m_targetPort.toUShort()), {htonl(INADDR_LOOPBACK)}};
    std::array<pollfd, 2> ends{{{client, POLLIN, 0}, {server, POLLIN, 0}}};
    std::array<char, 65536> buffer{};
    bool isOpen = ::connect(server, reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0;
    while (isOpen && poll(ends.data(), ends.size(), -1) > 0) {
        const size_t from = ends[0].revents != 0 ? 0 : 1;
        const ssize_t size = read(ends.at(from).fd, buffer.data(), buffer.size());
        isOpen = size > 0 && (m_bytes += size) <= m_limit &&
                 send(ends.at(1 - from).fd, buffer.data(), static_cast<size_t>(size), MSG_NOSIGNAL) == size;
    }
    while (m_stalls && m_bytes > m_limit && read(client, buffer.data(), buffer.size()) > 0) {
    }
    shutdown(client, SHUT_RDWR);
    close(server);
}

} // namespace ingot::test
