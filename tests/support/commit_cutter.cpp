#include "support/commit_cutter.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace ingot::test {
namespace {

using namespace std::string_view_literals;

/// `attach` is bind or connect.
int socketAt(const QString &folder, int (*attach)(int, const sockaddr *, socklen_t))
{
    sockaddr_un address{AF_UNIX};
    qstrncpy(address.sun_path, qPrintable(folder + "/.s.PGSQL.5432"), sizeof address.sun_path);
    const int made = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (attach(made, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        qFatal("No socket in %s", qPrintable(folder));
    return made;
}

} // namespace

CommitCutter::CommitCutter(ConnectionSettings server, Cut cut)
    : m_server(std::move(server)), m_cut(cut), m_listener(socketAt(m_folder.path(), bind))
{
    listen(m_listener, 8);
    m_accepting = std::jthread([this] {
        std::vector<std::jthread> relays;
        for (int client = 0; (client = accept(m_listener, nullptr, nullptr)) >= 0;)
            relays.emplace_back([this, client] { relay(client); });
    });
}

CommitCutter::~CommitCutter()
{
    shutdown(m_listener, SHUT_RDWR);
    m_accepting.join();
    close(m_listener);
}

DatabasePointer CommitCutter::database() const
{
    ConnectionSettings settings = m_server;
    settings["host"] = m_folder.path();
    return Database::server(settings);
}

void CommitCutter::relay(int client)
{
    std::array<pollfd, 2> ends{{{client, POLLIN, 0}, {socketAt(m_server.at("host"), ::connect), POLLIN, 0}}};
    std::array<char, 65536> buffer{};
    bool hasCopied = false;
    for (bool open = true; open && poll(ends.data(), ends.size(), -1) > 0;) {
        const size_t from = ends[0].revents != 0 ? 0 : 1;
        const ssize_t size = read(ends.at(from).fd, buffer.data(), buffer.size());
        const std::string_view bytes(buffer.data(), static_cast<size_t>(std::max<ssize_t>(size, 0)));
        hasCopied = hasCopied || bytes.find("FROM STDIN") != std::string_view::npos ||
                    bytes.find(") packed") != std::string_view::npos;
        const bool cuts =
            from == 0 && hasCopied && bytes.find("COMMIT\0"sv) != std::string_view::npos && !m_hasCut.exchange(true);
        const bool passesOn = !cuts || m_cut == Cut::AfterTheServerHears;
        open = size > 0 && passesOn && write(ends.at(1 - from).fd, bytes.data(), bytes.size()) == size && !cuts;
    }
    close(ends[0].fd);
    // The server would give up on a broken socket before it came to the COMMIT.
    shutdown(ends[1].fd, SHUT_WR);
    while (read(ends[1].fd, buffer.data(), buffer.size()) > 0) {
    }
    close(ends[1].fd);
}

} // namespace ingot::test
