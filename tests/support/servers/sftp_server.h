#pragma once

#include "support/cutting_relay.h"
#include "support/servers/ssh_server.h"

namespace ingot::test {

/// Files on a real sshd, which is reached through a relay.
class SftpServer : public SshServer
{
public:
    SftpServer();

    /// `host` may be any of the server's aliases.
    QString address(const QString &name = {}, const QString &host = "office") const;
    /// Makes any folders too. Returns the address.
    QString put(const QString &name, const QByteArray &content) const;
    CuttingRelay &relay() { return m_relay; }

private:
    CuttingRelay m_relay;
};

} // namespace ingot::test
