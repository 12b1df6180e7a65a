#include "support/servers/ssh_server.h"

#include "loaders/base/files.h"
#include "loaders/base/host.h"

#include <QStandardPaths>

#include <csignal>
#include <netinet/in.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ingot::test {

QString freePort()
{
    const int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto *named = reinterpret_cast<sockaddr *>(&address);
    if (bind(probe, named, size) != 0 || getsockname(probe, named, &size) != 0)
        qFatal("No loopback port is free.");
    close(probe);
    return QString::number(ntohs(address.sin_port));
}

void SshServer::startUnprivileged(QProcess &process, const QString &program, const QStringList &arguments,
                                  const QByteArray &ready)
{
    process.setChildProcessModifier([account = host::serverAccount()] {
        if (setgid(account.group) != 0 || setuid(account.user) != 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0)
            _exit(126);
    });
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    for (QByteArray printed; !printed.contains(ready); printed += process.readAll()) {
        if (!process.waitForReadyRead())
            qFatal("%s did not start: %s", qPrintable(program), printed.constData());
    }
}

SshServer::SshServer()
{
    const host::Account account = host::serverAccount();
    const QString user = QString::fromLocal8Bit(getpwuid(account.user)->pw_name);
    const QString port = freePort();
    m_destination = user + "@127.0.0.1:" + port;
    for (const char *key : {"host", "user", "other"})
        QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", path(key)});
    for (const char *name : {"", "host", "user.pub"})
        host::giveTo(path(name), account);
    write("known", "sshd " + readWholeFile(path("host.pub")) + "changed " + readWholeFile(path("other.pub")));
    write("config", QStringLiteral("Host stranger\n HostKeyAlias unknown\n"
                                   "Host impostor\n HostKeyAlias changed\n"
                                   "Host keyless\n IdentityFile %1/other\n"
                                   "Host !keyless *\n IdentityFile %1/user\n"
                                   "Host office stranger impostor keyless\n HostName 127.0.0.1\n Port %2\n User %3\n"
                                   " LocalForward %1/unwanted 127.0.0.1:%2\n"
                                   "Host *\n HostKeyAlias sshd\n UserKnownHostsFile %1/known\n"
                                   " GlobalKnownHostsFile none\n IdentityAgent none\n IdentitiesOnly yes\n")
                        .arg(path(), port, user)
                        .toUtf8());
    const QString wrapper = write(
        "ssh", QStringLiteral("#!/bin/sh\n[ \"$1\" != -N ] || echo $$ >> %1/tunnels\nexec %2 -F %1/config \"$@\"\n")
                   .arg(path(), QStandardPaths::findExecutable("ssh"))
                   .toUtf8());
    QFile::setPermissions(wrapper, QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH", path().toUtf8() + ':' + m_formerPath);
    startUnprivileged(m_sshd, "/usr/sbin/sshd",
                      {"-D", "-e", "-f", "/dev/null", "-h", path("host"), "-p", port, "-oListenAddress=127.0.0.1",
                       "-oAuthorizedKeysFile=" + path("user.pub"), "-oStrictModes=no", "-oPidFile=none",
                       "-oPasswordAuthentication=no", "-oSubsystem=sftp internal-sftp"},
                      "Server listening");
}

SshServer::~SshServer()
{
    qputenv("PATH", m_formerPath);
    m_sshd.kill();
    m_sshd.waitForFinished();
}

QList<int> SshServer::tunnels() const
{
    QList<int> processes;
    for (const QString &line : QString(contentIfAny(path("tunnels"))).split(u'\n', Qt::SkipEmptyParts))
        processes += line.toInt();
    return processes;
}

} // namespace ingot::test
