#include "loaders/sources/remote/sftp_session.h"

#include "loaders/base/files.h"
#include "loaders/base/host_open_file.h"
#include "loaders/plan/address.h"
#include "loaders/plan/secrets.h"
#include "loaders/sources/remote/transfer.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryFile>

namespace ingot {
namespace {

/// The settings with which a server has just let Ingot in. Asking ssh again for each file would take longer than most.
class RecentLogins
{
public:
    static RecentLogins &all()
    {
        static RecentLogins logins;
        return logins;
    }

    std::optional<SshSettings> find(const QString &server)
    {
        const std::scoped_lock lock(m_mutex);
        const Login *known = m_logins.object(server);
        return known && known->age.seconds() < 30 ? std::optional(known->settings) : std::nullopt;
    }
    void keep(const QString &server, const SshSettings &settings)
    {
        const std::scoped_lock lock(m_mutex);
        if (const Login *known = m_logins.object(server); !known || known->age.seconds() >= 30)
            m_logins.insert(server, new Login{settings});
    }
    void forget(const QString &server)
    {
        const std::scoped_lock lock(m_mutex);
        m_logins.remove(server);
    }

private:
    struct Login {
        SshSettings settings;
        Stopwatch age;
    };

    std::mutex m_mutex;
    QCache<QString, Login> m_logins;
};

/// A known_hosts that has only this host's keys, under the name that libcurl looks for.
void writeKnownHosts(QTemporaryFile &file, const SshSettings &settings)
{
    QByteArray lines;
    for (const QByteArray &key : settings.hostKeys)
        lines +=
            (settings.port == "22" ? settings.host : '[' + settings.host + "]:" + settings.port) + ' ' + key + '\n';
    if (!file.open() || file.write(lines) != lines.size() || !file.flush())
        throw unwritable(QDir::tempPath(), file.errorString());
}

} // namespace

SftpSession::SftpSession(QString address, const Job &job) : m_address(std::move(address)), m_job(job)
{
    const AddressParts parts = partsOf(m_address);
    const auto [user, password] = loginOf(m_address);
    m_server = (user.isEmpty() ? user : user + u'@') + hostOf(m_address);
    m_password = password.toUtf8();
    const std::optional<SshSettings> recent = RecentLogins::all().find(m_server);
    m_settings = recent ? *recent : sshSettingsFor(user, parts.host, parts.port, job);
    if (m_settings.hostKeys.isEmpty() && m_settings.hasRevokedKey)
        throw changedHostKey();
    if (m_settings.hostKeys.isEmpty())
        throw Failure(Tr::tr("The host key of %1 is not known yet. Check it and accept it once in a terminal, with: %2")
                          .arg(hostOf(m_address), m_settings.command));
}

void SftpSession::prepare(Transfer &transfer, const QString &knownHosts) const
{
    transfer.set(CURLOPT_PROXY, "");
    transfer.set(CURLOPT_PATH_AS_IS, 1);
    transfer.set(CURLOPT_SSH_KNOWNHOSTS, QFile::encodeName(knownHosts));
    transfer.set(CURLOPT_USERNAME, m_settings.user);
    long methods = m_settings.usesAgent ? CURLSSH_AUTH_AGENT : 0;
    if (!m_settings.keyFiles.isEmpty()) {
        methods |= CURLSSH_AUTH_PUBLICKEY;
        transfer.set(CURLOPT_SSH_PRIVATE_KEYFILE, QFile::encodeName(m_settings.keyFiles.first()));
    }
    if (!m_password.isEmpty()) {
        methods |= CURLSSH_AUTH_PASSWORD | CURLSSH_AUTH_KEYBOARD;
        transfer.set(CURLOPT_PASSWORD, m_password);
    }
    transfer.set(CURLOPT_SSH_AUTH_TYPES, methods);
}

SftpSession::Answer SftpSession::ask(Ask what, const QByteArray &path, const ByteSink &sink)
{
    QTemporaryFile knownHosts;
    writeKnownHosts(knownHosts, m_settings);
    const bool lists = what == Ask::Names || what == Ask::Details;
    const QByteArray server =
        (m_settings.host.contains(':') ? '[' + m_settings.host + ']' : m_settings.host) + ':' + m_settings.port;
    // libcurl takes one key at a time.
    for (qsizetype keysLeft = m_settings.keyFiles.size();;
         m_settings.keyFiles.move(0, m_settings.keyFiles.size() - 1)) {
        const QByteArrayList login{m_server.toUtf8(), server, m_password, m_settings.hostKeys.join(),
                                   m_settings.keyFiles.value(0).toUtf8()};
        Transfer transfer(QCryptographicHash::hash(login.join('\n'), QCryptographicHash::Sha256), m_address, m_job);
        prepare(transfer, host::pathOfOpenFile(knownHosts.handle()));
        transfer.set(CURLOPT_URL,
                     "sftp://" + server + path.toPercentEncoding("/") + (lists && !path.endsWith('/') ? "/" : ""));
        transfer.set(CURLOPT_DIRLISTONLY, what == Ask::Names ? 1 : 0);
        transfer.set(CURLOPT_NOBODY, what == Ask::Facts ? 1 : 0);
        transfer.set(CURLOPT_FILETIME, lists ? 0 : 1);
        const CURLcode code = transfer.perform(sink);
        if (code == CURLE_LOGIN_DENIED && --keysLeft > 0)
            continue;
        using enum Answer::Outcome;
        if (code != CURLE_OK && code != CURLE_REMOTE_FILE_NOT_FOUND && code != CURLE_REMOTE_ACCESS_DENIED &&
            !(code == CURLE_SSH && transfer.cause().contains(u"Operation failed"))) {
            RecentLogins::all().forget(m_server);
            throw failureOf(code, transfer);
        }
        RecentLogins::all().keep(m_server, m_settings);
        Answer answer{code == CURLE_OK ? Done : code == CURLE_REMOTE_FILE_NOT_FOUND ? Missing : Denied};
        // libcurl does not tell a size of 0 from none.
        answer.entry.size = transfer.number(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T).value_or(0);
        if (const std::optional<qint64> seconds = transfer.number(CURLINFO_FILETIME_T); seconds > 0) {
            answer.entry.modified = QDateTime::fromSecsSinceEpoch(*seconds, Qt::UTC);
            answer.entry.version = QStringLiteral("%1-%2").arg(*answer.entry.size).arg(*seconds);
        }
        return answer;
    }
}

Failure SftpSession::changedHostKey() const
{
    return Failure(
        Tr::tr("The host key of %1 has changed, so someone may be posing as it. Ask its administrator before "
               "you trust the new key. For the details, run: %2")
            .arg(hostOf(m_address), m_settings.command));
}

Failure SftpSession::failureOf(int code, const Transfer &transfer) const
{
    if (code == CURLE_PEER_FAILED_VERIFICATION)
        return changedHostKey();
    if (transfer.cause().contains(u"exchange encryption keys")) {
        if (!m_settings.hostKeys.first().startsWith("ssh-rsa"))
            return Failure(
                Tr::tr("%1 does not offer the kind of host key that is known for it, or no cipher that Ingot "
                       "has. For the details, run: %2")
                    .arg(hostOf(m_address), m_settings.command + " -v"));
        return Failure(Tr::tr("Only an RSA host key is known for %1, which Ingot cannot use with a recent server. Add "
                              "its Ed25519 or ECDSA key to known_hosts, with: %2")
                           .arg(hostOf(m_address), m_settings.command + " -o UpdateHostKeys=yes"));
    }
    if (code != CURLE_LOGIN_DENIED)
        return transfer.failure(static_cast<CURLcode>(code));
    QString text =
        Tr::tr("%1 refused the SSH login. Ingot cannot ask for a password or a passphrase, so use a key, and "
               "add it to your agent with ssh-add. To try it, run: %2")
            .arg(hostOf(m_address), m_settings.command);
    if (!m_password.isEmpty())
        text = Tr::tr("%1 refused the password.").arg(hostOf(m_address));
    else if (std::ranges::any_of(m_settings.keyFiles, isRsaKeyFile))
        text.prepend(
            Tr::tr("Ingot cannot use an RSA key with a recent server. Make another with ssh-keygen -t ed25519.") +
            u' ');
    return refusedLogin(text);
}

} // namespace ingot
