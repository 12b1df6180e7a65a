#include "app/commands/commands.h"
#include "app/window.h"
#include "loaders/tr.h"

#include <csignal>

int main(int argc, char **argv)
{
    using namespace ingot::app;
    // With `ingot query … | head`, a failed write must still let the private server stop.
    std::signal(SIGPIPE, SIG_IGN);
    const auto parsed = parseArguments(argc, argv);
    if (const auto *status = std::get_if<ExitStatus>(&parsed))
        return *status;
    const auto &arguments = *std::get_if<Arguments>(&parsed);

    if (arguments.verb.isEmpty())
        return runWindow(arguments, argv[0]);

    const QCoreApplication application(argc, argv);
    ingot::installTranslations();
    return runCommand(arguments);
}
