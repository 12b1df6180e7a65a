#include "app/commands/commands.h"
#include "app/commands/load_log.h"
#include "app/output.h"
#include "app/supervisor.h"
#include "app/tr.h"
#include "loaders/base/files.h"
#include "loaders/plan/recipe.h"
#include "loaders/postgres/client/saved_connections.h"
#include "loaders/postgres/ledger/landed_files.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/load/batch.h"

namespace ingot::app {
namespace {

Supervisor::Progress progressOf(const Batch &batch)
{
    Supervisor::Progress progress;
    const std::deque<Job> &jobs = batch.jobs();
    for (size_t index = 0; index < jobs.size(); ++index) {
        const Job &job = jobs[index];
        progress.fraction += job.fraction() / static_cast<double>(jobs.size());
        if (job.phase() == Phase::Queued || job.phase() == Phase::Finished)
            continue;
        const QString table = batch.plan().tables[index].qualifiedName();
        if (progress.text.isEmpty())
            progress.text = phaseInWords(job.phase()) + u' ' + table +
                            (job.rows() > 0 ? u' ' + formatCount(job.rows()) : QString());
        if (const QString reason = job.waitingFor(); !reason.isEmpty())
            progress.waitingFor = table + QLatin1String(": ") + reason;
    }
    return progress;
}

QJsonArray loadsAsJson(const std::vector<TableReport> &reports)
{
    QJsonArray loads;
    for (const TableReport &report : reports) {
        QJsonArray samples;
        for (const SampleRows &sample : report.samples)
            samples += toJson(sample);
        for (const LoadReport &load : report.loads) {
            QJsonObject entry = toJson(load);
            if (&load == &report.loads.front() && !samples.isEmpty())
                entry["samples"] = samples;
            if (&load == &report.loads.front() && report.comparison)
                entry["diff"] = toJson(*report.comparison);
            loads += entry;
        }
    }
    return loads;
}

ExitStatus runBatch(Plan plan, const DatabasePointer &database, const Arguments &arguments)
{
    const Stopwatch watch;
    LoadLog log(plan);

    Batch batch(std::move(plan), database, arguments.dryRun);
    if (!arguments.json)
        print((arguments.dryRun ? Tr::tr("Dry run on %1. Nothing is written.") : Tr::tr("Loading into %1"))
                  .arg(database->label()));
    std::vector<TableReport> reports;
    {
        Supervisor supervisor([&] { batch.cancel(); }, [&] { return progressOf(batch); });
        reports = batch.run([&](const TableReport &report) {
            supervisor.withoutBar([&] { arguments.json ? LoadLog::printMessages(report) : log.printTable(report); });
        });
    }
    if (arguments.json)
        printJson({{"seconds", watch.seconds()},
                   {"loads", loadsAsJson(reports)},
                   {"passed_over", passedOverIn(batch.plan())}});
    else
        log.printTotal(reports, watch.seconds());
    const auto succeeded = [](const TableReport &report) {
        return std::ranges::all_of(report.loads, &LoadReport::succeeded);
    };
    return std::ranges::all_of(reports, succeeded) ? Success : Failed;
}

DatabasePointer targetOf(const Destination &destination, Arguments arguments)
{
    if (!arguments.connectionName && !destination.connection.isEmpty())
        arguments.connectionName = destination.connection;
    return databaseFor(arguments);
}

} // namespace

ExitStatus loadCommand(const Arguments &arguments)
{
    const LandedFiles landed([&] {
        const QString &first = arguments.operands.front();
        const bool hasOwnServer = isRecipePath(first) && !arguments.connectionString;
        return targetOf(hasOwnServer ? planAsWritten(QString::fromUtf8(readWholeFile(first)), {}, first).destination
                                     : Destination(),
                        arguments);
    });
    Plan plan = planFor(arguments);
    const DatabasePointer database = targetOf(plan.destination, arguments);
    requireDestination(plan.destination, *database);
    return runBatch(std::move(plan), database, arguments);
}

ExitStatus replayCommand(const Arguments &arguments)
{
    Job job;
    Connection connection(databaseFor(arguments), job);
    Ledger ledger(connection, arguments.schema);
    const PastGroup past(ledger, arguments.loadId);
    Plan plan{{past.plan()}};
    applyOptions(arguments, plan);
    return runBatch(std::move(plan), connection.database(), arguments);
}

} // namespace ingot::app
