#pragma once

#include "support/files.h"

#include <QProcess>

namespace ingot::test {

/// A real MariaDB server on loopback, with an empty database `shop`. The user `reader` has all rights in that.
class MariaDbServer : public Files
{
public:
    static constexpr auto password = "open-sesame";
    static bool isInstalled();

    MariaDbServer();
    ~MariaDbServer();
    Q_DISABLE_COPY_MOVE(MariaDbServer)

    const QString &port() const { return m_port; }
    /// These name the password as `${TEST_MARIADB_PASSWORD}`, which is set while the server lives. Another port is
    /// that of a relay.
    QString address(const QString &otherPort = {}) const;
    QString odbcAddress(const QString &otherPort = {}) const;
    /// Runs statements in `shop` as the administrator. Returns the rows as `1|Ann/2|NULL`, or the error.
    QString sql(const QString &statements) const;

private:
    QString m_port;
    QProcess m_server;
};

} // namespace ingot::test
