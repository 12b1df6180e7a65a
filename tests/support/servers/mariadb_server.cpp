#include "support/servers/mariadb_server.h"

#include "loaders/base/host.h"
#include "support/servers/ssh_server.h"

namespace ingot::test {
namespace {

constexpr auto mariaDbProgram = "/usr/sbin/mariadbd";

} // namespace

bool MariaDbServer::isInstalled()
{
    return QFile::exists(mariaDbProgram);
}

MariaDbServer::MariaDbServer() : m_port(freePort())
{
    host::giveTo(path(), host::serverAccount());
    // Of the system's tables, only those of the logins are needed, and making all would take seconds.
    QByteArray setup = "CREATE DATABASE mysql; USE mysql; SET @auth_root_socket = NULL;\n";
    for (const char *script : {"mysql_system_tables.sql", "mariadb_system_tables.sql"}) {
        for (const char *folder : {"/usr/share/mysql/", "/usr/share/mariadb/"}) {
            if (QFile file(QLatin1String(folder) + script); file.open(QIODevice::ReadOnly))
                setup += file.readAll();
        }
    }
    setup += "\nFLUSH PRIVILEGES;\nCREATE DATABASE shop CHARACTER SET utf8mb4;\nCREATE USER admin@localhost;\n"
             "GRANT ALL ON *.* TO admin@localhost WITH GRANT OPTION;\nCREATE USER reader@'127.0.0.1' IDENTIFIED BY '" +
             QByteArray(password) + "';\nGRANT ALL ON shop.* TO reader@'127.0.0.1';\n";
    SshServer::startUnprivileged(m_server, mariaDbProgram,
                                 {"--no-defaults", "--datadir=" + path(), "--tmpdir=" + path(),
                                  "--socket=" + path("socket"), "--port=" + m_port, "--bind-address=127.0.0.1",
                                  "--skip-name-resolve", "--skip-grant-tables", "--innodb-log-file-size=16M",
                                  "--innodb-flush-log-at-trx-commit=0", "--debug-no-sync", "--max-allowed-packet=256M"},
                                 "ready for connections");
    QProcess client;
    client.start("mariadb", {"--no-defaults", "--socket=" + path("socket")});
    client.write(setup);
    client.closeWriteChannel();
    if (!client.waitForFinished() || client.exitCode() != 0)
        qFatal("MariaDB could not be set up: %s", client.readAllStandardError().constData());
    qputenv("TEST_MARIADB_PASSWORD", password);
}

MariaDbServer::~MariaDbServer()
{
    qunsetenv("TEST_MARIADB_PASSWORD");
    m_server.kill();
    m_server.waitForFinished();
}

QString MariaDbServer::address(const QString &otherPort) const
{
    return QStringLiteral("mysql://reader:${TEST_MARIADB_PASSWORD}@127.0.0.1:%1/shop")
        .arg(otherPort.isEmpty() ? m_port : otherPort);
}

QString MariaDbServer::odbcAddress(const QString &otherPort) const
{
    return QStringLiteral("odbc:Driver=MariaDB "
                          "Unicode;Server=127.0.0.1;Port=%1;Database=shop;UID=reader;PWD=${TEST_MARIADB_PASSWORD}")
        .arg(otherPort.isEmpty() ? m_port : otherPort);
}

QString MariaDbServer::sql(const QString &statements) const
{
    QProcess client;
    client.setProcessChannelMode(QProcess::MergedChannels);
    client.start("mariadb", {"--no-defaults", "--socket=" + path("socket"), "--user=admin", "--batch", "--raw",
                             "--skip-column-names", "--default-character-set=utf8mb4", "shop"});
    client.write(statements.toUtf8());
    client.closeWriteChannel();
    client.waitForFinished(-1);
    return QString::fromUtf8(client.readAll()).trimmed().replace(u'\t', u'|').replace(u'\n', u'/');
}

} // namespace ingot::test
