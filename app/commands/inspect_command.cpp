#include "app/commands/commands.h"
#include "app/output.h"
#include "app/supervisor.h"
#include "app/tr.h"
#include "loaders/mapping/inspection.h"

namespace ingot::app {
namespace {

void printProfile(const std::vector<ColumnSummary> &columns)
{
    if (columns.empty())
        return;
    std::vector<QStringList> rows{{Tr::tr("Column"), Tr::tr("Type"), Tr::tr("Empty"), Tr::tr("Distinct"), Tr::tr("Min"),
                                   Tr::tr("Max"), Tr::tr("Commonest values")}};
    QStringList remarks;
    for (const ColumnSummary &column : columns) {
        rows.push_back({column.name, column.type.name, column.emptyText(), column.distinctText(), column.min.left(24),
                        column.max.left(24), listShares(column.topValues, 3)});
        for (const QString &sentence : column.sentences())
            remarks += column.name + QLatin1String(": ") + sentence;
    }
    for (QString line : alignedLines(rows, {2, 3}) + remarks)
        print(QLatin1String("--   ") + line.replace(u'\n', u' '));
}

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
        printProfile(inspection.profileOf(source));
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
                              return Supervisor::Progress{job.phaseFraction(), Tr::tr("Scanning"), job.waitingFor()};
                          });
    QJsonArray sources;
    bool failed = false;
    for (const TablePlan &table : plan.tables) {
        ScanCache cache(arguments.json ? Hashing::On : Hashing::Off);
        Inspection inspection = inspect(table, cache, job);
        if (arguments.profile)
            inspection.addProfiles(job);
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
