#include "loaders/base/host_tunnel.h"

#include "loaders/base/host.h"

#include <QDir>
#include <QProcess>

#include <csignal>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace ingot::host {
namespace {

struct OwnedSocket {
    explicit OwnedSocket(int opened) : number(opened) {}
    ~OwnedSocket()
    {
        if (number >= 0)
            ::close(number);
    }
    Q_DISABLE_COPY_MOVE(OwnedSocket)

    int number;
};

using SocketPointer = std::shared_ptr<const OwnedSocket>;

/// Null if nothing listens there.
SocketPointer connectedTo(const QString &path)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(static_cast<char *>(address.sun_path), QFile::encodeName(path).constData(), sizeof address.sun_path);
    const auto made = std::make_shared<const OwnedSocket>(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    return connect(made->number, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0 ? made : nullptr;
}

/// The address and the port that getsockname() or getpeername() gives. Absent for anything but an IPv4 socket.
std::optional<std::pair<quint32, quint16>> endOfSocket(int socket, decltype(&getsockname) ask)
{
    sockaddr_in address{};
    socklen_t size = sizeof address;
    if (ask(socket, reinterpret_cast<sockaddr *>(&address), &size) != 0 || address.sin_family != AF_INET)
        return std::nullopt;
    return std::pair(address.sin_addr.s_addr, ntohs(address.sin_port));
}

/// TCP does not say who has called, but the other end of a call from this process is among its descriptors.
bool comesFromThisProcess(int accepted)
{
    const auto caller = endOfSocket(accepted, getpeername);
    const auto called = endOfSocket(accepted, getsockname);
    const QStringList open = QDir(QStringLiteral("/proc/self/fd")).entryList(QDir::Files | QDir::System);
    return caller && std::ranges::any_of(open, [&](const QString &name) {
               return endOfSocket(name.toInt(), getsockname) == caller &&
                      endOfSocket(name.toInt(), getpeername) == called;
           });
}

bool sendAll(int socket, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(sent, 0)));
    }
    return true;
}

/// The thread holds nothing but the two sockets, and ends when either does.
void relayInBackground(const SocketPointer &source, const SocketPointer &sink)
{
    std::thread([source, sink] {
        std::vector<char> buffer(size_t{128} * 1024);
        for (bool isOpen = true; isOpen;) {
            const ssize_t size = recv(source->number, buffer.data(), buffer.size(), 0);
            isOpen = size > 0 ? sendAll(sink->number, {buffer.data(), static_cast<size_t>(size)})
                              : size < 0 && errno == EINTR;
        }
        shutdown(sink->number, SHUT_WR);
    }).detach();
}

void admit(int listener, const QString &socketPath)
{
    const auto caller = std::make_shared<const OwnedSocket>(accept4(listener, nullptr, nullptr, SOCK_CLOEXEC));
    if (caller->number < 0) {
        // Where descriptors have run out, trying again at once would spin.
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return;
    }
    const SocketPointer onward = comesFromThisProcess(caller->number) ? connectedTo(socketPath) : nullptr;
    if (!onward)
        return;
    const int on = 1;
    setsockopt(caller->number, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    relayInBackground(caller, onward);
    relayInBackground(onward, caller);
}

} // namespace

QString socketFolderPattern()
{
    return QStringLiteral("/tmp/ingot-ssh-XXXXXX");
}

Companion::Companion(const QString &program, const QStringList &arguments, const QString &logPath)
{
    // The kernel kills the program when the thread that started it ends, so that thread must last as long.
    m_keeper = std::jthread([this, program, arguments, logPath](const std::stop_token &stop) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("SSH_ASKPASS_REQUIRE"), QStringLiteral("never"));
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardInputFile(QProcess::nullDevice());
        process.setStandardOutputFile(logPath);
        process.setChildProcessModifier([parent = getpid()] {
            // Ctrl-C must leave the tunnel open, so that the statement can still be cancelled.
            setsid();
            if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)
                _exit(126);
        });
        process.start(program, arguments);
        if (process.waitForStarted(-1)) {
            const std::stop_callback end(stop,
                                         [group = static_cast<pid_t>(process.processId())] { kill(-group, SIGKILL); });
            process.waitForFinished(-1);
        }
        m_isRunning = false;
    });
}

Gate::Gate(const QString &socketPath)
{
    const auto listener = std::make_shared<const OwnedSocket>(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto *named = reinterpret_cast<sockaddr *>(&address);
    if (bind(listener->number, named, size) != 0 || listen(listener->number, SOMAXCONN) != 0 ||
        getsockname(listener->number, named, &size) != 0)
        throw Failure(Tr::tr("No local port could be opened for the SSH tunnel: %1").arg(qt_error_string()));
    m_port = ntohs(address.sin_port);
    m_keeper = std::jthread([listener, socketPath](const std::stop_token &stop) {
        const std::stop_callback wake(stop, [&] { shutdown(listener->number, SHUT_RDWR); });
        while (!stop.stop_requested())
            admit(listener->number, socketPath);
    });
}

bool answers(const QString &socketPath, std::string_view bytes, int seconds, const Job &job)
{
    const SocketPointer peer = connectedTo(socketPath);
    if (!peer || !sendAll(peer->number, bytes))
        return false;
    for (const Stopwatch watch; !waitForSocket(peer->number, false, 50);) {
        job.throwIfCancelled();
        if (seconds > 0 && watch.seconds() > seconds)
            return false;
    }
    char first = 0;
    return recv(peer->number, &first, 1, 0) == 1;
}

} // namespace ingot::host
