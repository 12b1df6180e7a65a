#pragma once

#include "loaders/base/host_tunnel.h"

#include <QTemporaryDir>

namespace ingot {

/// Whether it is `[USER@]HOST[:PORT]`, where HOST may be an alias of ssh's, or an IPv6 address in brackets.
bool isSshDestination(const QString &text);

/// The system's ssh, which forwards a local port to a PostgreSQL server. Only this process can use the port, which
/// stays the same when ssh is started again. For one thread at a time. Everything throws Failure.
class SshTunnel
{
public:
    /// `server` is `HOST:PORT` or the path of a socket, as the SSH host sees it.
    SshTunnel(QString destination, QString server, int timeoutSeconds);

    /// Starts ssh unless it is running, and makes sure that the server answers. Returns the port.
    int open(const Job &job);

private:
    void start(const Job &job);
    QString log() const;
    Failure failureOfSsh(const QString &output) const;

    QString m_destination;
    QString m_server;
    int m_timeoutSeconds;
    QTemporaryDir m_folder{host::socketFolderPattern()};
    host::Gate m_gate;
    std::unique_ptr<host::Companion> m_ssh;
    /// What ssh had printed when the server last answered. It prints a line for each connection that fails.
    std::optional<QString> m_logWhenAnswered;
};

} // namespace ingot
