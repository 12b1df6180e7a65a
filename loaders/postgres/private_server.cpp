#include "loaders/postgres/private_server.h"

#include "loaders/files.h"
#include "loaders/job.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUrl>

#include <libpq-fe.h>
#include <thread>
#include <unistd.h>

namespace ingot {
namespace {

using namespace std::chrono_literals;

// Durability stays at PostgreSQL's defaults. Below `fatal`, the log would quote the values of rejected rows.
constexpr auto serverConfiguration = R"(# Written by Ingot at each start. Use ALTER SYSTEM for changes of your own.
listen_addresses = ''
port = 5432
unix_socket_permissions = 0700
log_min_messages = fatal
log_min_error_statement = panic
wal_level = minimal
max_wal_senders = 0
max_wal_size = 4GB
wal_buffers = 16MB
shared_buffers = 256MB
work_mem = 32MB
maintenance_work_mem = 256MB
jit = off
timezone = 'UTC'
)";

QByteArray contentIfAny(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

PrivateServer::PrivateServer(const QString &home) : m_folder(home + QLatin1String("/postgres")) {}

PrivateServer::~PrivateServer()
{
    if (m_share)
        attempt([this] { return leave(); });
}

QString PrivateServer::path(const char *name) const
{
    return m_folder + u'/' + QLatin1String(name);
}

QString PrivateServer::socketFolder() const
{
    // A socket's path stops at 107 bytes, and root's server cannot reach into root's home.
    QString beside = path("socket");
    if (geteuid() != 0 && QFile::encodeName(beside).size() < 85 && !beside.contains(u',') && !beside.contains(u';') &&
        !beside.contains(u'"'))
        return beside;
    const QString folder = QFileInfo::exists(m_folder) ? QFileInfo(m_folder).canonicalFilePath() : m_folder;
    const QByteArray hash = QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    return QStringLiteral("/tmp/ingot-%1-%2").arg(QString::number(geteuid()), hash);
}

ConnectionSettings PrivateServer::settings() const
{
    return {{"host", socketFolder()}, {"port", "5432"}, {"user", "ingot"}, {"dbname", "ingot"}};
}

QString PrivateServer::url() const
{
    return QLatin1String("postgresql://ingot@/ingot?host=") + QUrl::toPercentEncoding(socketFolder(), "/");
}

pid_t PrivateServer::postmaster() const
{
    const QList<QByteArray> lines = contentIfAny(path("cluster/data/postmaster.pid")).split('\n');
    const pid_t process = lines.value(0).toInt();
    // After a reboot the number may belong to another PostgreSQL, which works in another folder.
    const QString workingFolder = host::workingFolderOf(process);
    const bool elsewhere =
        !workingFolder.isEmpty() && workingFolder != QFileInfo(path("cluster/data")).canonicalFilePath();
    return process > 0 && host::isPostgresProcess(process) && !elsewhere ? process : 0;
}

bool PrivateServer::isRunning() const
{
    return postmaster() != 0;
}

bool PrivateServer::acceptsConnections() const
{
    return PQping(toConnectionString(settings()).toUtf8().constData()) == PQPING_OK;
}

std::unique_ptr<host::FileLock> PrivateServer::takeControl(const Job &job) const
{
    QDir().mkpath(QFileInfo(m_folder).path());
    host::makePrivateFolder(m_folder, {geteuid(), getegid()});
    auto control = std::make_unique<host::FileLock>(path("control.lock"));
    while (!control->tryLockExclusive()) {
        job.throwIfCancelled();
        std::this_thread::sleep_for(10ms);
    }
    return control;
}

QString PrivateServer::programs() const
{
    const int version = contentIfAny(path("cluster/data/PG_VERSION")).trimmed().toInt();
    QString folder = host::serverPrograms(version > 0 ? std::optional(version) : std::nullopt);
    if (!folder.isEmpty())
        return folder;
    if (version > 0) {
        throw Failure(
            Tr::tr("The private database in %1 was made by PostgreSQL %2, which is no longer installed. Install "
                   "postgresql-%2. Nothing was changed.")
                .arg(m_folder, QString::number(version)));
    }
    throw Failure(
        Tr::tr("PostgreSQL's server is not installed. Install the package postgresql, or connect to another server."));
}

void PrivateServer::ensureRunning(const Job &job)
{
    const auto control = takeControl(job);
    if (!m_share) {
        m_share = std::make_unique<host::FileLock>(path("users.lock"));
        m_share->lockShared();
    }
    const host::Account account = host::serverAccount();
    host::makePrivateFolder(socketFolder(), account);
    if (isRunning() && acceptsConnections())
        return;
    host::makePrivateFolder(path("cluster"), account);
    const host::Launcher launcher(path("cluster"), account);
    if (!QFileInfo::exists(path("cluster/data")))
        create(launcher);
    start(launcher, job);
}

void PrivateServer::create(const host::Launcher &launcher) const
{
    // Built under another name, so that a kill halfway leaves nothing that looks like a database.
    QDir(path("cluster/new")).removeRecursively();
    const QString data = launcher.folder() + QLatin1String("/new");
    launcher.run(programs() + QLatin1String("/initdb"),
                 {"-D", data, "-U", "ingot", "--auth=peer", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"});
    launcher.run(programs() + QLatin1String("/postgres"),
                 {"--single", "-F", "-D", data, "-c", "exit_on_error=on", "postgres"}, "CREATE DATABASE ingot\n");
    QFile configuration(path("cluster/new/postgresql.conf"));
    if (configuration.open(QIODevice::Append))
        configuration.write("include 'ingot.conf'\n");
    configuration.close();
    launcher.run(programs() + QLatin1String("/initdb"), {"--sync-only", "-D", data});
    if (!QDir().rename(path("cluster/new"), path("cluster/data")))
        throw Failure(Tr::tr("The private database in %1 could not be set up: %2").arg(m_folder, qt_error_string()));
}

void PrivateServer::start(const host::Launcher &launcher, const Job &job) const
{
    const auto write = [&](const char *name, const QString &content) {
        saveFile(path(name), content.toUtf8());
        host::giveTo(path(name), host::serverAccount());
    };
    const auto launch = [&] {
        const QString folder = programs();
        write("cluster/data/ingot.conf", QLatin1String(serverConfiguration) +
                                             QStringLiteral("unix_socket_directories = '\"%1\"'\n")
                                                 .arg(socketFolder().replace(u'\\', "\\\\").replace(u'\'', "''")));
        write("cluster/data/pg_hba.conf", QStringLiteral("local all all peer map=ingot\n"));
        write("cluster/data/pg_ident.conf", QStringLiteral("ingot \"%1\" ingot\n").arg(host::currentUserName()));
        // PostgreSQL would take an unreaped process for a live one. Its check on shared memory still guards the data.
        QFile::remove(path("cluster/data/postmaster.pid"));
        QFile::remove(socketFolder() + QLatin1String("/.s.PGSQL.5432.lock"));
        QFile::remove(path("cluster/server.log"));
        launcher.run(folder + QLatin1String("/pg_ctl"),
                     {"start", "--no-wait", "-D", launcher.folder() + QLatin1String("/data"), "-l",
                      launcher.folder() + QLatin1String("/server.log")});
    };

    // The backends of a killed server take a moment to notice, and until then a new one gives up.
    int launches = 0;
    Stopwatch sinceLaunch;
    while (!(isRunning() && acceptsConnections())) {
        job.throwIfCancelled();
        const QString log = QString::fromUtf8(contentIfAny(path("cluster/server.log")));
        const bool gaveUp = sinceLaunch.seconds() > (log.contains(u"FATAL") ? 0.5 : 10);
        if (!isRunning() && (launches == 0 || gaveUp)) {
            if (++launches > (log.contains(u"shared memory block") ? 60 : 2)) {
                throw Failure(Tr::tr("The private database did not start: %1 Its log is %2.")
                                  .arg(log.simplified().right(300), path("cluster/server.log")));
            }
            launch();
            sinceLaunch.lap();
        } else if (sinceLaunch.seconds() > 600) {
            throw Failure(
                Tr::tr("The private database does not answer. Its log is %1.").arg(path("cluster/server.log")));
        }
        std::this_thread::sleep_for(5ms);
    }
}

void PrivateServer::setKeepRunning(bool keep)
{
    if (keep)
        saveFile(path("keep-running"), {});
    else
        QFile::remove(path("keep-running"));
}

bool PrivateServer::leave()
{
    if (!QFileInfo::exists(m_folder))
        return true;
    const auto control = takeControl(Job());
    m_share.reset();
    const pid_t process = postmaster();
    if (process == 0)
        return true;
    if (QFileInfo::exists(path("keep-running")) || !host::FileLock(path("users.lock")).tryLockExclusive())
        return false;
    host::requestFastShutdown(process);
    for (const Stopwatch watch; host::isPostgresProcess(process) && watch.seconds() < 120;)
        std::this_thread::sleep_for(3ms);
    QDir().rmdir(socketFolder());
    return !isRunning();
}

} // namespace ingot
