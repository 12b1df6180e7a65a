#include "app/commands/commands.h"
#include "app/output.h"
#include "app/supervisor.h"
#include "app/tr.h"
#include "loaders/inspection.h"

namespace ingot::app {
namespace {

void printInspection(const Inspection &inspection)
{
    // As comments, so that all of the output is a script.
    for (size_t source = 0; source < inspection.scans.size(); ++source) {
        QString line =
            QStringLiteral("-- %1 → %2").arg(inspection.plan.sources[source].name(), inspection.plan.qualifiedName());
        if (const auto *scan = std::get_if<ScanPointer>(&inspection.scans[source]))
            line += Tr::tr(": %Ln record(s); %1", nullptr, pluralCount((*scan)->records))
                        .arg(describeReading(readingOf(**scan)));
        print(line.replace(u'\n', u' '));
        for (const Message &message : inspection.messagesOf(source))
            printMessage(message, QStringLiteral("   "));
    }
    print(inspection.ddl);
}

} // namespace

ExitStatus inspectCommand(const Arguments &arguments)
{
    const Plan plan = planFor(arguments);
    Job job;
    Supervisor supervisor([&] { job.cancel(); },
                          [&] {
                              return Supervisor::Progress{job.phaseFraction(), Tr::tr("Scanning")};
                          });
    QJsonArray sources;
    bool failed = false;
    for (const TablePlan &table : plan.tables) {
        ScanCache cache;
        const Inspection inspection = inspect(table, cache, job);
        failed = failed || inspection.hasErrors();
        if (arguments.json)
            std::ranges::copy(toJson(inspection), std::back_inserter(sources));
        else
            supervisor.withoutBar([&] { printInspection(inspection); });
    }

    if (arguments.json)
        supervisor.withoutBar([&] { printJson({{"sources", sources}, {"passed_over", passedOverIn(plan)}}); });
    return failed ? Failed : Success;
}

} // namespace ingot::app
