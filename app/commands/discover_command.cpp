#include "app/commands/commands.h"
#include "app/output.h"
#include "app/supervisor.h"
#include "app/tr.h"
#include "loaders/base/files.h"
#include "loaders/discovery/discovery.h"
#include "loaders/discovery/interview.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/plan/address.h"
#include "loaders/postgres/client/saved_connections.h"

namespace ingot::app {

namespace {

void printSection(const QString &title, const std::vector<QStringList> &rows, const std::vector<int> &rightAligned = {})
{
    if (!rows.empty())
        print(u'\n' + title + QLatin1String("\n  ") + alignedLines(rows, rightAligned).join("\n  "));
}

void printDiscovery(const Discovery &discovery)
{
    print(discovery.title + QLatin1String(": ") + discovery.summary());
    std::vector<QStringList> feeds;
    std::vector<QStringList> keys;
    std::vector<QStringList> personal;
    std::vector<QStringList> checks;
    for (const SourceFeed &feed : discovery.feeds) {
        for (const Proposal &proposal : feed.proposals)
            checks.push_back({feed.table, proposal.failedText(), proposal.rule});
        feeds.push_back({feed.table, Tr::tr("%Ln record(s)", nullptr, pluralCount(feed.records)),
                         feed.bytes > 0 ? formatBytes(feed.bytes) : QString(), feed.describeFiles()});
        for (const KeyCandidate &key : feed.keys)
            keys.push_back({feed.table, key.columns.join(", "), key.describe(), listShares(key.duplicates, 6)});
        for (const DiscoveredColumn &column : feed.columns) {
            if (column.personal != Personal::None)
                personal.push_back({feed.table, column.summary.name, personalInWords(column.personal)});
        }
    }
    std::vector<QStringList> joins;
    for (const Join &join : discovery.joins)
        joins.push_back({discovery.nameOf(join.from), QStringLiteral("→ ") + discovery.nameOf(join.to),
                         join.coverageText(), join.remark()});
    printSection(Tr::tr("Feeds"), feeds, {1, 2});
    printSection(Tr::tr("Keys"), keys);
    printSection(Tr::tr("Joins"), joins, {2});
    printSection(Tr::tr("Proposed checks, with the records that fail each today"), checks, {1});
    printSection(Tr::tr("Personal data"), personal);
}

} // namespace

ExitStatus discoverCommand(const Arguments &arguments)
{
    Arguments reading = arguments;
    reading.saveRecipe.reset();
    Plan plan = planFor(reading);
    Job job;
    Discovery discovery;
    {
        const Supervisor supervisor(
            [&] { job.cancel(); },
            [&] {
                return Supervisor::Progress{job.phaseFraction(), Tr::tr("Scanning"), job.waitingFor()};
            });
        discovery = discover(std::move(plan), leafNameOf(sourcePathOf(arguments.operands.front())), job);
    }
    if (arguments.acceptsChecks)
        discovery.acceptProposals();
    if (arguments.out)
        saveFile(*arguments.out, discoveryReport(discovery).toUtf8());
    if (arguments.saveRecipe) {
        Plan advised = advisedPlan(discovery);
        advised.destination = destinationOf(*databaseFor(arguments));
        saveRecipe(std::move(advised), *arguments.saveRecipe);
    }
    const Discovery safe = discovery.withoutPersonalValues();
    if (arguments.json)
        printJson(toJson(safe));
    else
        printDiscovery(safe);
    for (const SourceFeed &feed : safe.feeds) {
        for (const Message &finding : feed.findings) {
            if (finding.level == Message::Level::Error)
                printMessage(finding);
        }
    }
    return std::ranges::any_of(safe.feeds, &SourceFeed::hasErrors) ? Failed : Success;
}

} // namespace ingot::app
