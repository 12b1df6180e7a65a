#include "app/commands/commands.h"
#include "app/output.h"
#include "loaders/base/host.h"
#include "loaders/base/tr.h"

namespace ingot::app {
namespace {

int runProgram(int argc, char **argv)
{
    const auto parsed = parseArguments(argc, argv);
    if (const auto *status = std::get_if<ExitStatus>(&parsed))
        return *status;
    const auto &arguments = *std::get_if<Arguments>(&parsed);

    if (!arguments.command)
        return runWindow(arguments, argv[0]);

    const QCoreApplication application(argc, argv);
    installTranslations();
    return runCommand(arguments);
}

} // namespace
} // namespace ingot::app

int main(int argc, char **argv)
{
    using namespace ingot::app;
    ingot::host::prepareStandardStreams();
    const int status = runProgram(argc, argv);
    return finishOutput() || status != Success ? status : Failed;
}
