#include "app/commands/commands.h"

#include "app/output.h"
#include "loaders/base/host.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/client/saved_connections.h"
#include "loaders/postgres/server/private_server.h"
#include "models/secrets.h"

#include <QEventLoop>
#include <QTimer>

namespace ingot::app {

ExitStatus runCommand(const Arguments &arguments)
{
    ExitStatus status = Failed;
    try {
        if (arguments.envFile)
            applyEnvFile(*arguments.envFile);
        status = arguments.command(arguments);
    } catch (const WrongCallFailure &failure) {
        printFailure(withOptions(failure.message), arguments.json);
        status = WrongCall;
    } catch (const Failure &failure) {
        const QString &state = failure.message.sqlState;
        printFailure(withOptions(failure.message) +
                         (state.isEmpty() ? QString() : QStringLiteral(" (SQLSTATE %1)").arg(state)),
                     arguments.json);
    }
    return host::wasInterrupted() && status != Success ? Interrupted : status;
}

ExitStatus succeed(const Arguments &arguments, const QString &line, const QJsonObject &object)
{
    arguments.json ? printJson(object) : print(line);
    return Success;
}

void findMaskKey()
{
    QEventLoop loop;
    QTimer::singleShot(0, &loop, [&loop] { models::fetchMaskKey(&loop, [&loop] { loop.quit(); }); });
    loop.exec();
}

DatabasePointer databaseFor(const Arguments &arguments)
{
    if (!arguments.connectionName && !arguments.ssh)
        return configuredDatabase(arguments.connectionString);
    const SavedConnection saved =
        arguments.connectionName ? savedConnectionNamed(*arguments.connectionName) : SavedConnection();
    ConnectionSettings settings = parseConnectionString(arguments.connectionString.value_or(QString()));
    settings.insert(saved.settings.begin(), saved.settings.end());
    return Database::server(settings, saved.name, arguments.ssh.value_or(saved.ssh));
}

} // namespace ingot::app
