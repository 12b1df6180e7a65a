#pragma once

#include <QString>

#include <map>

namespace ingot {

/// libpq's connection keywords and their values. libpq fills the rest from `PG*` variables and its own files.
using ConnectionSettings = std::map<QString, QString>;

/// From a connection string, a URI or a database's name. Throws Failure, without repeating the text.
ConnectionSettings parseConnectionString(const QString &text);
QString toConnectionString(const ConnectionSettings &settings);

/// Adds what every connection of Ingot's needs, without overriding the user.
ConnectionSettings withDefaults(ConnectionSettings settings);

/// `user@host:port/database`, as far as the settings and the environment tell. Never holds a password.
QString describeServer(const ConnectionSettings &settings);

/// Whether `PG*` variables point at a server.
bool environmentNamesServer();
/// Sets the `PG*` and `INGOT_*` variables of a `NAME=value` file. Call before any thread starts. Throws Failure.
void applyEnvFile(const QString &path);

} // namespace ingot
