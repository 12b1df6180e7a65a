#include "loaders/postgres/client/ssh_tunnel.h"

#include "loaders/base/files.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace ingot {
namespace {

constexpr auto forwardedSocket = "server";
constexpr auto controlSocket = "control";
constexpr auto sshLog = "ssh.log";
/// PostgreSQL's question whether it speaks TLS, which any server or pooler answers without a login.
constexpr std::string_view tlsRequest("\0\0\0\x08\x04\xd2\x16\x2f", 8);

QRegularExpressionMatch partsOfDestination(const QString &text)
{
    // ssh hands the names to a shell in a ProxyCommand, so they hold nothing that a shell would act on.
    static const QRegularExpression form(
        R"(\A(?:(?<user>\w[\w.@+-]*)@)?(?:(?<host>\w[\w.+-]*)|\[(?<address>[\da-fA-F:.]+)\])(?::(?<port>[1-9]\d{0,4}))?\z)");
    return form.match(text);
}

/// As ssh takes it.
QStringList wordsOfDestination(const QString &destination)
{
    const QRegularExpressionMatch parts = partsOfDestination(destination);
    QStringList words;
    if (parts.hasCaptured("port"))
        words << "-p" << parts.captured("port");
    if (parts.hasCaptured("user"))
        words << "-l" << parts.captured("user");
    return words << parts.captured("host") + parts.captured("address");
}

QString lastLineOf(const QString &output)
{
    const QString line = output.trimmed().section(u'\n', -1).simplified().left(300);
    return line.isEmpty() || line.endsWith(u'.') ? line : line + u'.';
}

void waitWhileRunning(const host::Companion &program, const Job &job, const QString &orUntilFile = {})
{
    while (program.isRunning() && !QFileInfo::exists(orUntilFile)) {
        job.throwIfCancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

} // namespace

bool isSshDestination(const QString &text)
{
    const QRegularExpressionMatch parts = partsOfDestination(text);
    return parts.hasMatch() && parts.captured("port").toInt() <= 65535;
}

SshTunnel::SshTunnel(QString destination, QString server, int timeoutSeconds)
    : m_destination(std::move(destination)), m_server(std::move(server)), m_timeoutSeconds(timeoutSeconds),
      m_gate(m_folder.isValid() ? m_folder.filePath(forwardedSocket) : QString())
{
    if (!isSshDestination(m_destination))
        throw Failure(
            Tr::tr("%1 is not an SSH host. Write it as [USER@]HOST[:PORT], or give a name from ~/.ssh/config.")
                .arg(quotedValue(m_destination)));
    if (!m_folder.isValid())
        throw unwritable(host::socketFolderPattern(), m_folder.errorString());
}

int SshTunnel::open(const Job &job)
{
    if (!m_ssh || !m_ssh->isRunning())
        start(job);
    const QString before = log();
    if (m_logWhenAnswered == before)
        return m_gate.port();
    // libpq would only say that the connection was closed.
    if (host::answers(m_folder.filePath(forwardedSocket), tlsRequest, m_timeoutSeconds, job)) {
        m_logWhenAnswered = before;
        return m_gate.port();
    }
    if (!m_ssh->isRunning())
        throw failureOfSsh(log());
    const QString said = lastLineOf(log().mid(before.size())).section(QLatin1String("open failed: "), -1);
    throw Failure(stateError(
        "08001", Tr::tr("ssh reached %1, but no database answers at %2 from there. Check the host "
                        "and the port, as %1 sees them, and that it allows forwarding. %3")
                     .arg(m_destination, m_server, said.isEmpty() ? QString() : Tr::tr("ssh says: %1").arg(said))
                     .trimmed()));
}

void SshTunnel::start(const Job &job)
{
    const QString program = QStandardPaths::findExecutable(QStringLiteral("ssh"));
    if (program.isEmpty())
        throw Failure(stateError(
            "08001", Tr::tr("A tunnel needs the program ssh, which was not found. Install openssh-client.")));
    m_ssh.reset();
    m_logWhenAnswered.reset();
    const QString control = m_folder.filePath(controlSocket);
    const QString forwarded = m_folder.filePath(forwardedSocket);
    QFile::remove(control);
    QFile::remove(forwarded);

    // Host keys, identities and jumps stay as the user has configured them. The forwardings of an alias are left out,
    // since they would open ports to other users, and that is why ours is added afterwards.
    QStringList arguments{"-N", "-C", "-M", "-S", control};
    for (const char *option : {"BatchMode=yes", "ClearAllForwardings=yes", "ControlPersist=no",
                               "ForkAfterAuthentication=no", "LogLevel=INFO", "ServerAliveInterval=15"})
        arguments << "-o" << option;
    if (m_timeoutSeconds > 0)
        arguments << "-o" << QStringLiteral("ConnectTimeout=%1").arg(m_timeoutSeconds);
    QStringList destination = wordsOfDestination(m_destination);
    destination.insert(destination.size() - 1, QStringLiteral("--"));
    auto ssh = std::make_unique<host::Companion>(program, arguments + destination, m_folder.filePath(sshLog));
    waitWhileRunning(*ssh, job, control);
    if (!ssh->isRunning())
        throw failureOfSsh(log());

    const QString requestLog = m_folder.filePath(QStringLiteral("request.log"));
    const QStringList request{"-F", "none", "-S", control, "-O", "forward", "-L", forwarded + u':' + m_server};
    waitWhileRunning(host::Companion(program, request + destination, requestLog), job);
    if (!QFileInfo::exists(forwarded))
        throw failureOfSsh(log() + QString::fromLocal8Bit(contentIfAny(requestLog)));
    m_ssh = std::move(ssh);
}

QString SshTunnel::log() const
{
    return QString::fromLocal8Bit(contentIfAny(m_folder.filePath(sshLog)));
}

Failure SshTunnel::failureOfSsh(const QString &output) const
{
    // ssh has one exit status for all of these, and never translates its words.
    const QString command = QLatin1String("ssh ") + wordsOfDestination(m_destination).join(u' ');
    const QString text =
        output.contains(u"HOST IDENTIFICATION HAS CHANGED") || output.contains(u"REVOKED HOST KEY")
            ? Tr::tr("The host key of %1 has changed, so someone may be posing as it. Ask its administrator before you "
                     "trust the new key. For the details, run: %2")
                  .arg(m_destination, command)
        : output.contains(u"Host key verification failed")
            ? Tr::tr("The host key of %1 is not known yet. Check it and accept it once in a terminal, with: %2")
                  .arg(m_destination, command)
        : output.contains(u"Permission denied (") || output.contains(u"Too many authentication failures")
            ? Tr::tr("%1 refused the SSH login. Ingot cannot ask for a password or a passphrase, so use a key, and add "
                     "it to your agent with ssh-add. To try it, run: %2")
                  .arg(m_destination, command)
            : (Tr::tr("The SSH tunnel through %1 could not be opened.").arg(m_destination) + u' ' + lastLineOf(output))
                  .trimmed();
    return Failure(stateError("08001", text));
}

} // namespace ingot
