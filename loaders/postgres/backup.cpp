#include "loaders/postgres/backup.h"

#include "loaders/files.h"
#include "loaders/host.h"
#include "loaders/postgres/connection.h"
#include "loaders/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryFile>

#include <filesystem>

namespace ingot {

namespace {

/// Runs the one of PostgreSQL's tools that matches the server. Returns what went wrong, if anything did.
std::optional<QString> runClientTool(const char *name, Connection &connection, const QStringList &arguments)
{
    QProcess tool;
    // PG* variables that are meant for another server must not lead it there.
    QProcessEnvironment environment;
    environment.insert(QStringLiteral("LC_ALL"), QStringLiteral("C.UTF-8"));
    tool.setProcessEnvironment(environment);
    tool.start(host::serverPrograms(connection.serverVersion() / 10'000) + u'/' + name, arguments);
    const auto stop = qScopeGuard([&] { tool.kill(), tool.waitForFinished(); });
    while (tool.state() != QProcess::NotRunning && !tool.waitForFinished(50))
        connection.job().throwIfCancelled();
    if (tool.error() == QProcess::FailedToStart || tool.exitStatus() != QProcess::NormalExit)
        return tool.errorString();
    if (tool.exitCode() != 0)
        return QString::fromUtf8(tool.readAllStandardError())
            .section(u'\n', 0, 0)
            .section(QLatin1String("error: "), -1);
    return std::nullopt;
}

} // namespace

void backUpPrivateDatabase(const DatabasePointer &database, const QString &path, Job &job)
{
    Connection connection(database, job);
    QTemporaryFile partial(path + QLatin1String(".XXXXXX"));
    std::optional<QString> problem =
        partial.open() ? runClientTool("pg_dump", connection,
                                       {"--format=custom", "--compress=1", "--file", partial.fileName(), "--dbname",
                                        toConnectionString(database->reach(job))})
                       : partial.errorString();
    std::error_code renaming;
    if (!problem)
        std::filesystem::rename(partial.filesystemFileName(), QFile(path).filesystemFileName(), renaming);
    if (renaming)
        problem = QString::fromStdString(renaming.message());
    if (problem)
        throw Failure(Tr::tr("%1 could not be saved: %2. Try another folder.").arg(path, *problem));
}

QString restorePrivateDatabase(const DatabasePointer &database, const QString &path, Job &job)
{
    ConnectionSettings settings = database->reach(job);
    settings["dbname"] = QStringLiteral("postgres");
    Job unstoppable;
    Connection server(Database::server(settings, database->label()), job);
    const auto drop = [&](const char *name) {
        server.run(QStringLiteral("DROP DATABASE IF EXISTS %1 WITH (FORCE)").arg(name));
    };
    drop("ingot_restoring");
    const auto clearUp = qScopeGuard([&] {
        server.watch(unstoppable);
        attempt([&] { return drop("ingot_restoring"), true; });
    });
    server.run(QStringLiteral("CREATE DATABASE ingot_restoring TEMPLATE template0"));
    settings["dbname"] = QStringLiteral("ingot_restoring");
    if (const std::optional<QString> problem =
            runClientTool("pg_restore", server,
                          {"--single-transaction", "--no-owner", "--no-privileges", "--dbname",
                           toConnectionString(settings), QFileInfo(path).absoluteFilePath()}))
        throw Failure(Tr::tr("%1 could not be restored: %2. Nothing was changed.").arg(path, *problem));

    server.watch(unstoppable);
    drop("ingot_before_restore");
    // One string is one transaction.
    server.run(QStringLiteral("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'ingot'; "
                              "ALTER DATABASE ingot RENAME TO ingot_before_restore; "
                              "ALTER DATABASE ingot_restoring RENAME TO ingot"));
    return Tr::tr("Restored %1. What the private database held is kept as the database ingot_before_restore, "
                  "until the next restore.")
        .arg(path);
}

} // namespace ingot
