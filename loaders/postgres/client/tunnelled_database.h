#pragma once

#include "loaders/postgres/client/database.h"
#include "loaders/postgres/client/ssh_tunnel.h"

namespace ingot {

/// A server behind an SSH host. Its settings name it as that host sees it.
class TunnelledDatabase : public Database
{
public:
    TunnelledDatabase(ConnectionSettings settings, QString label, QString ssh)
        : Database(std::move(settings), std::move(label)), m_ssh(std::move(ssh))
    {
    }

    /// Opens the tunnel first, if it is not open. The settings serve only in this process.
    ConnectionSettings reach(const Job &job) override;
    bool isTunnelled() const override { return true; }
    QString sshDestination() const override { return m_ssh; }

private:
    QString m_ssh;
    std::timed_mutex m_opening;
    std::optional<SshTunnel> m_tunnel;
};

/// Why libpq could not connect, without the local end of a tunnel, which the user knows nothing of.
QString causeForUser(const Database &database, QString cause);

} // namespace ingot
