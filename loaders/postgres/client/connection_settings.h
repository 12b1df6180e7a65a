#pragma once

#include <QString>

#include <map>

struct pg_conn;

namespace ingot {

/// libpq's connection keywords and their values. libpq fills the rest from `PG*` variables and its own files.
using ConnectionSettings = std::map<QString, QString>;

/// Accepts a connection string, a URI or a database's name. Throws Failure, without repeating the text.
ConnectionSettings parseConnectionString(const QString &text);
QString toConnectionString(const ConnectionSettings &settings);

/// What an open connection uses, from wherever libpq took it.
ConnectionSettings settingsOf(pg_conn *connection);

/// What a connection would use, from services, variables and .pgpass. Nothing is connected to. Throws Failure.
ConnectionSettings resolvedSettings(ConnectionSettings settings);

/// Adds what every connection of Ingot's needs, without overriding the user.
ConnectionSettings withDefaults(ConnectionSettings settings);

/// The lists of hosts, addresses and ports, with that server moved to the front. Empty unless it is a later one of
/// them.
ConnectionSettings withServerFirst(const ConnectionSettings &settings, const QString &host, const QString &port);

/// `user@host:port/database`, as far as the settings and the environment tell, and any SSH host before it. Never holds
/// a password.
QString describeServer(const ConnectionSettings &settings, const QString &ssh = {});

/// Whether `PG*` variables point at a server.
bool environmentNamesServer();
/// Sets the `PG*` and `INGOT_*` variables of a `NAME=value` file. Call before any thread starts. Throws Failure.
void applyEnvFile(const QString &path);

} // namespace ingot
