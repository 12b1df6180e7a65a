#include "app/commands/commands.h"
#include "app/output.h"
#include "app/supervisor.h"
#include "app/tr.h"
#include "loaders/base/current_job.h"
#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/base/lists.h"
#include "loaders/formats/parts/dated_files.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/mapping/targeting.h"
#include "loaders/plan/address.h"
#include "loaders/postgres/client/saved_connections.h"

#include <QTemporaryDir>

#include <ranges>

namespace ingot::app {
namespace {

void checkMode(const TablePlan &plan)
{
    if (plan.key.isEmpty() == (plan.mode() == LoadMode::Upsert))
        throw WrongCallFailure(Tr::tr("--mode upsert and --key go together."));
    if (plan.sliceColumn.isEmpty() == (plan.mode() == LoadMode::Slice))
        throw WrongCallFailure(Tr::tr("--mode slice and --slice go together."));
}

/// A source is read more than once, so standard input becomes a file for as long as the command runs.
QStringList withStandardInput(const Arguments &arguments)
{
    QStringList paths = arguments.operands;
    if (!paths.contains(u"-"))
        return paths;
    if (arguments.saveRecipe)
        throw WrongCallFailure(Tr::tr("A recipe names files, so it cannot be saved for standard input."));
    makeFolder(homeFolder());
    static const QTemporaryDir folder(homeFolder() + QLatin1String("/input-XXXXXX"));
    if (!folder.isValid())
        throw unwritable(homeFolder(), folder.errorString());
    const QString copy = folder.filePath(QStringLiteral("stdin"));
    appendInPieces(copy, [](const auto &write) {
        std::string block(1 << 20, '\0');
        while (const size_t size = std::fread(block.data(), 1, block.size(), stdin))
            write({block.data(), size});
        if (std::ferror(stdin) != 0)
            throw Failure(Tr::tr("Standard input could not be read: %1.").arg(qt_error_string()));
    });
    std::ranges::replace(paths, QStringLiteral("-"), copy);
    return paths;
}

/// Finding the sources of a plan may take a transfer, which shows its progress and can be cancelled.
template<typename Work>
auto supervisedIf(bool mayTransfer, const Work &work)
{
    Job job;
    const JobScope scope(job);
    std::optional<Supervisor> supervisor;
    if (mayTransfer)
        supervisor.emplace([&] { job.cancel(); },
                           [&] {
                               return Supervisor::Progress{0, phaseInWords(Phase::Connecting), job.waitingFor()};
                           });
    return work();
}

void checkRemoteOptions(const Arguments &arguments, const TablePlan &given)
{
    const auto isDatabase = [](const QString &path) { return placeOf(path) == Place::Database; };
    if (!given.read.remote.query.isEmpty() && !std::ranges::all_of(arguments.operands, isDatabase))
        throw WrongCallFailure(Tr::tr("--from-query needs the address of a database."));
}

} // namespace

void applyOptions(const Arguments &arguments, Plan &plan)
{
    for (TablePlan &table : plan.tables) {
        const TablePlan before = table;
        for (const auto &change : arguments.planChanges)
            change(table);
        // A mode given on the command line takes the place of a recipe's, along with its key or slice.
        if (table.mode() != before.mode() && table.key == before.key)
            table.key.clear();
        if (table.mode() != before.mode() && table.sliceColumn == before.sliceColumn)
            table.sliceColumn.clear();
        checkMode(table);
        for (const Check &check : table.checks)
            static_cast<void>(Rule(check.rule));
        for (SourceFile &file : table.sources)
            file.system = arguments.system.value_or(file.system);
    }
    // Which of the later files a recipe takes depends on the mode.
    for (const Message &message : std::ranges::any_of(arguments.operands, isRecipePath)
                                      ? supervisedIf(true, [&] { return takeLaterFiles(plan); })
                                      : Messages())
        printMessage(message);
    applyColumnChoices(arguments.columnRules.columns, plan);
    for (const Message &message : applyPrivacy(arguments.columnRules.read.privacy, plan))
        printMessage(message);
    if (std::ranges::any_of(plan.tables, [](const TablePlan &table) { return table.read.privacy.hashes(); }))
        findMaskKey();
}

QJsonArray passedOverIn(const Plan &plan)
{
    return QJsonArray::fromStringList(textsOf(plan.passedOver, &SourceFile::id));
}

Plan planFor(const Arguments &arguments)
{
    Plan plan;
    if (std::ranges::all_of(arguments.operands, isRecipePath)) {
        if (!arguments.sourceTables.isEmpty())
            throw WrongCallFailure(Tr::tr("A recipe names its own tables, so leave out --from."));
        for (const QString &path : arguments.operands)
            plan.add(supervisedIf(true, [&] { return readRecipe(path); }));
    } else if (std::ranges::any_of(arguments.operands, isRecipePath)) {
        throw WrongCallFailure(Tr::tr("Give either recipes or files, not both."));
    } else {
        // The table decides how the files are grouped, so it is needed before the other options.
        TablePlan given;
        for (const QString &path : arguments.operands)
            given.sources.push_back({path});
        for (const auto &change : arguments.planChanges)
            change(given);
        checkRemoteOptions(arguments, given);
        const BatchOptions options{
            .defaults = {.table = given.table, .tableChosen = given.tableChosen, .read = given.read},
            .system = arguments.system,
            .sheet = arguments.sheet,
            .part = given.sources.front().part,
            .tables = arguments.sourceTables};
        plan = supervisedIf(std::ranges::any_of(arguments.operands, isAddress),
                            [&] { return ingot::planFor(withStandardInput(arguments), options); });
    }
    if (plan.tables.empty())
        throw Failure(Tr::tr("There are no data files in %1.").arg(arguments.operands.join(", ")));
    applyOptions(arguments, plan);
    if (!plan.passedOver.empty()) {
        const QStringList names = textsOf(plan.passedOver | std::views::take(10), &SourceFile::name);
        printMessage(note(Tr::tr("Passed over %Ln file(s) that do not look like data: %1. Name one to load it, or land "
                                 "them with --files.",
                                 nullptr, static_cast<int>(plan.passedOver.size()))
                              .arg(names.join(", "))));
    }
    // Options on the command line override the recipe's server too.
    if (arguments.connectionName || arguments.connectionString || (arguments.envFile && environmentNamesServer()) ||
        plan.destination == Destination())
        plan.destination = arguments.saveRecipe ? destinationOf(*databaseFor(arguments)) : Destination();
    // A saved connection that --db or --ssh changes is no longer that connection.
    if (arguments.connectionName && (arguments.connectionString || arguments.ssh))
        plan.destination = {.server = plan.destination.name()};
    if (arguments.saveRecipe)
        saveRecipe(plan, *arguments.saveRecipe);
    return plan;
}

} // namespace ingot::app
