#include "app/commands/commands.h"
#include "app/output.h"
#include "app/tr.h"
#include "loaders/home.h"
#include "loaders/job.h"

namespace ingot::app {

ExitStatus serverCommand(const Arguments &arguments)
{
    const QString &action = arguments.operands.front();
    PrivateServer server(homeFolder());
    if (action == u"start") {
        server.ensureRunning(Job());
        server.setKeepRunning(true);
    } else if (action == u"stop") {
        server.setKeepRunning(false);
        if (!server.leave())
            printMessage(note(Tr::tr("Another Ingot is using the private server. It stops when that one ends.")));
    } else if (!server.isRunning()) {
        printMessage(note(Tr::tr("The private server is not running. Start it with: ingot server start")));
    }
    if (arguments.json)
        printJson({{"running", server.isRunning()}, {"url", server.url()}});
    else if (action != u"stop")
        print(server.url());
    return Success;
}

} // namespace ingot::app
