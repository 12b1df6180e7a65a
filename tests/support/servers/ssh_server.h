#pragma once

#include "support/files.h"

#include <QProcess>

namespace ingot::test {

/// A loopback port that was free a moment ago.
QString freePort();

/// A real sshd on loopback, with keys of its own. While it lives, `ssh` on the PATH reads a configuration in its
/// folder, and nothing of the user's. That has the aliases `office`, `stranger`, `impostor` and `keyless`.
class SshServer : public Files
{
public:
    SshServer();
    ~SshServer();
    Q_DISABLE_COPY_MOVE(SshServer)

    /// `USER@HOST:PORT`
    const QString &destination() const { return m_destination; }
    /// The process of each tunnel that has been started.
    QList<int> tunnels() const;

    /// Starts a server that will not run as root, and waits until it has printed `ready`.
    static void startUnprivileged(QProcess &process, const QString &program, const QStringList &arguments,
                                  const QByteArray &ready);

private:
    QByteArray m_formerPath = qgetenv("PATH");
    QString m_destination;
    QProcess m_sshd;
};

} // namespace ingot::test
