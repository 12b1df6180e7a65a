#include "loaders/sources/remote/ssh_settings.h"

#include "loaders/base/files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace ingot {
namespace {

/// ssh-keygen also ends with 1 where it finds nothing.
QByteArray outputOfOpenSsh(const QString &program, const QStringList &arguments, const Job &job)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForStarted())
        throw Failure(Tr::tr("SFTP needs the program %1, which was not found. Install openssh-client.").arg(program));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (job.isCancelled())
            process.kill();
    }
    job.throwIfCancelled();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() > 1)
        throw Failure(Tr::tr("ssh says: %1").arg(QString::fromLocal8Bit(process.readAllStandardError()).simplified()));
    return process.readAllStandardOutput();
}

QString withHomeFolder(const QString &path)
{
    return path.startsWith(u"~/") ? QDir::homePath() + path.mid(1) : path;
}

void findHostKeys(SshSettings &settings, const QStringList &files, const QString &name, const Job &job)
{
    QByteArrayList revoked;
    for (const QString &file : files) {
        if (!QFileInfo(file).isFile())
            continue;
        for (const QByteArray &line : outputOfOpenSsh("ssh-keygen", {"-F", name, "-f", file}, job).split('\n')) {
            const QByteArrayList words = line.simplified().split(' ');
            if (words.size() >= 4 && words[0] == "@revoked")
                revoked += words[2] + ' ' + words[3];
            else if (words.size() >= 3 && !line.startsWith('#') && !line.startsWith('@'))
                settings.hostKeys += words[1] + ' ' + words[2];
        }
    }
    if (settings.hostKeys.removeIf([&](const QByteArray &key) { return revoked.contains(key); }) > 0)
        settings.hasRevokedKey = true;
    std::ranges::stable_sort(settings.hostKeys, {}, [](const QByteArray &key) {
        return key.startsWith("ssh-ed25519") ? 0 : key.startsWith("ecdsa") ? 1 : 2;
    });
}

} // namespace

bool isRsaKeyFile(const QString &path)
{
    const QByteArrayList lines = contentIfAny(path).split('\n');
    // OpenSSH's own format starts with the public key, in the clear.
    return lines.first().contains("BEGIN RSA") || QByteArray::fromBase64(lines.mid(1, 3).join()).contains("ssh-rsa");
}

SshSettings sshSettingsFor(const QString &user, const QString &host, const QString &port, const Job &job)
{
    // ssh may hand the names to a shell, so they hold nothing that a shell would act on.
    static const QRegularExpression plainHost(R"(\A(\w[\w.+-]*|\[[\da-fA-F:.]+\])\z)");
    static const QRegularExpression plainUser(R"(\A\w[\w.@+-]*\z)");
    if (!host.contains(plainHost))
        throw Failure(
            Tr::tr("%1 is not an SSH host. Write it as [USER@]HOST[:PORT], or give a name from ~/.ssh/config.")
                .arg(quotedValue(host)));
    QStringList words;
    if (!port.isEmpty())
        words << "-p" << port;
    if (user.contains(plainUser))
        words << "-l" << user;
    words << QString(host).remove(u'[').remove(u']');
    QMap<QByteArray, QStringList> said;
    for (const QByteArray &line : outputOfOpenSsh("ssh", QStringList{"-G"} + words, job).split('\n'))
        said[line.left(line.indexOf(' '))] += QString::fromLocal8Bit(line.mid(line.indexOf(' ') + 1));
    if (said.contains("proxyjump") || said.contains("proxycommand"))
        throw Failure(Tr::tr("Your SSH configuration reaches %1 through another host, which SFTP in Ingot cannot do. "
                             "Forward a port with ssh -L, and use that.")
                          .arg(host));

    SshSettings settings{.command = "ssh " + words.join(u' '),
                         .host = said["hostname"].value(0).toUtf8(),
                         .port = said["port"].value(0).toUtf8(),
                         .user = (user.isEmpty() ? said["user"].value(0) : user).toUtf8(),
                         .usesAgent = said["identityagent"].value(0) != u"none"};
    for (const QString &file : said["identityfile"]) {
        if (QFileInfo(withHomeFolder(file)).isFile())
            settings.keyFiles += withHomeFolder(file);
    }
    std::ranges::stable_sort(settings.keyFiles, {}, isRsaKeyFile);

    QStringList files = (said["userknownhostsfile"] + said["globalknownhostsfile"]).join(u' ').split(u' ');
    // ssh takes the home folder from the account, and prints any spaces in it as they are.
    if (!files.filter("/.ssh/known_hosts").isEmpty())
        files += QStringLiteral("~/.ssh/known_hosts");
    std::ranges::transform(files, files.begin(), withHomeFolder);
    files.removeDuplicates();
    const QString name = said["hostkeyalias"].value(0, QString::fromUtf8(settings.host));
    if (settings.port != "22" && said["hostkeyalias"].isEmpty())
        findHostKeys(settings, files, u'[' + name + "]:" + settings.port, job);
    // Like ssh, it falls back on a line without a port.
    if (settings.hostKeys.isEmpty() && !settings.hasRevokedKey)
        findHostKeys(settings, files, name, job);
    return settings;
}

} // namespace ingot
