#include "loaders/postgres/client/tunnelled_database.h"

#include <QRegularExpression>

namespace ingot {

ConnectionSettings TunnelledDatabase::reach(const Job &job)
{
    ConnectionSettings settings = Database::reach(job);
    // .pgpass goes by the server's own port, so the password is looked up before the tunnel's takes its place.
    ConnectionSettings meant = resolvedSettings(settings);
    const QString named = meant["hostaddr"].isEmpty() ? meant["host"] : meant["hostaddr"];
    const QString host = named.isEmpty() ? QStringLiteral("localhost") : named;
    if (host.contains(u','))
        throw Failure(Tr::tr("An SSH tunnel leads to one server. Name only one host."));
    const bool isSocket = host.startsWith(u'/');
    const QString server = (isSocket              ? QStringLiteral("%1/.s.PGSQL.%2")
                            : host.contains(u':') ? QStringLiteral("[%1]:%2")
                                                  : QStringLiteral("%1:%2"))
                               .arg(host, meant["port"].isEmpty() ? QStringLiteral("5432") : meant["port"]);

    std::unique_lock lock(m_opening, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        job.throwIfCancelled();
    if (!m_tunnel)
        m_tunnel.emplace(m_ssh, server, meant["connect_timeout"].toInt());

    // libpq uses TLS only over TCP. It calls the address, and checks the certificate against the name.
    settings["port"] = QString::number(m_tunnel->open(job));
    settings["hostaddr"] = QStringLiteral("127.0.0.1");
    settings["host"] = meant["host"].isEmpty() ? host : meant["host"];
    if (!meant["password"].isEmpty())
        settings["password"] = meant["password"];
    // What TLS has encrypted does not compress. Where ssh covers the whole way, TLS is left to those who demand it.
    if (isSocket)
        settings["sslmode"] = QStringLiteral("disable");
    else if (meant["sslmode"] == u"prefer" && QStringList{"localhost", "127.0.0.1", "::1"}.contains(host))
        settings["sslmode"] = QStringLiteral("allow");
    return settings;
}

QString causeForUser(const Database &database, QString cause)
{
    static const QRegularExpression localEnd(R"(connection to server at .*?, port \d+ failed: )");
    if (!database.isTunnelled())
        return cause;
    return Tr::tr("through the SSH host %1: %2").arg(database.sshDestination(), cause.remove(localEnd));
}

} // namespace ingot
