#pragma once

#include "loaders/base/job.h"

#include <QStringList>

namespace ingot {

/// How the user's own ssh would reach a host. OpenSSH is asked, because libssh2 reads no configuration, and gives up on
/// lines of known_hosts that it does not understand.
struct SshSettings {
    QString command; ///< The ssh command that reaches the same host.
    QByteArray host;
    QByteArray port;
    QByteArray user;
    QStringList keyFiles; ///< Those that exist, with RSA's last.
    bool usesAgent = true;
    QByteArrayList hostKeys; ///< `TYPE KEY` of each that is known and not revoked, with the best first.
    bool hasRevokedKey = false;
};

/// `user` and `port` may be empty. Throws Failure.
SshSettings sshSettingsFor(const QString &user, const QString &host, const QString &port, const Job &job);

bool isRsaKeyFile(const QString &path);

} // namespace ingot
