#include "models/import/import_session.h"

#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/postgres/ledger/past_choices.h"
#include "loaders/sources/fetched_files.h"
#include "loaders/sources/sample_data.h"
#include "models/tr.h"
#include "models/warehouse/side_by_side.h"

#include <ranges>

namespace ingot::models {

namespace {

constexpr size_t mostTargetsRecalled = 20;

} // namespace

ImportSession::ImportSession(const Connections &connections, ScanCache &cache, Notices &notices, QString schema)
    : analyser(document, connections, cache, notices), m_connections(connections), m_notices(notices),
      m_schema(std::move(schema))
{
    connect(&document, &PlanDocument::targetsChosen, this, &ImportSession::recallChoices);
    connect(&analyser, &PlanAnalyser::stepEnded, this, &ImportSession::runWaiting);
    connect(&connections, &Connections::databaseChanged, this, [this] {
        document.dropWaivers();
        if (!std::exchange(m_waiting, {}).empty())
            m_notices.post(warning(Tr::tr("The database was changed before the load began, so nothing was loaded.")));
    });
}

void ImportSession::open(const QStringList &paths)
{
    QStringList recipes;
    QStringList files;
    QStringList all;
    for (const QString &typed : paths) {
        const Result<QString> path = attempt([&] { return sourcePathOf(typed); });
        if (const auto *problem = std::get_if<Message>(&path)) {
            m_notices.post(*problem);
            continue;
        }
        all += std::get<QString>(path);
        (isRecipePath(all.back()) ? recipes : files) += all.back();
    }
    if (!files.isEmpty())
        openPlan([files, schema = m_schema] { return planOfPaths(files, schema); });
    if (!recipes.isEmpty())
        openPlan([recipes, schema = m_schema] { return planOfPaths(recipes, schema); }, &PlanDocument::addRecipe);
    for (const QString &path : all | std::views::take(5))
        emit opened(path);
}

void ImportSession::openRemote(const RemoteChoice &choice)
{
    openPlan([choice, schema = m_schema] { return choice.plan(schema); }, &PlanDocument::addRemote);
}

void ImportSession::openSampleData()
{
    openPlan([schema = m_schema] {
        const QString folder = homeFolder() + QLatin1String("/samples");
        writeSampleData(folder);
        return planFor({folder}, {{.schema = schema}});
    });
}

void ImportSession::openCells(const QString &text)
{
    openPlan([text, schema = m_schema] {
        if (text.trimmed().isEmpty())
            throw Failure(Tr::tr("The clipboard holds no cells. Copy some in a spreadsheet first."));
        const QString folder =
            homeFolder() + QLatin1String("/pasted/") + QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz");
        const QString path = folder + QLatin1String("/pasted.tsv");
        makeFolder(folder);
        saveFile(path, text.toUtf8());
        // Spreadsheets separate cells by tabs, so a comma in a single column is no delimiter.
        return planFor({path}, {{.schema = schema, .read = {.delimiter = '\t', .encoding = QStringLiteral("UTF-8")}}});
    });
}

void ImportSession::usePattern(const QString &pattern)
{
    if (const TablePlan *plan = document.currentPlan())
        open({pattern.startsWith(u'/') ? pattern
                                       : pathIn(folderOf(plan->sources[document.current().source].path), pattern)});
}

void ImportSession::openPlan(std::function<Plan()> find, void (PlanDocument::*take)(Plan))
{
    emit openingStarted();
    refreshRemoteFiles();
    m_openings.emplace_back().start([find = std::move(find)](Job &) { return find(); },
                                    [this, take](Plan found) {
                                        const Destination destination = std::exchange(found.destination, {});
                                        const Result<bool> fits = attempt([&] {
                                            return requireDestination(destination, *m_connections.database()), true;
                                        });
                                        if (const auto *problem = std::get_if<Message>(&fits))
                                            m_notices.post(warning(problem->text));
                                        // A file may have changed since it was last opened.
                                        analyser.forget();
                                        (document.*take)(std::move(found));
                                    },
                                    m_notices.poster());
}

void ImportSession::chooseMode(LoadMode mode)
{
    if (document.chooseMode(mode))
        m_notices.post(note(Tr::tr("All selected tables now have this mode.")));
}

void ImportSession::recallChoices(const std::vector<TablePlan> &tables)
{
    std::ranges::copy(tables, std::back_inserter(m_recalling));
    using Recalled = std::vector<std::pair<TablePlan, TablePlan>>;
    m_recall.start(
        [tables = m_recalling, pool = m_connections.pool()](Job &job) {
            const Database &database = *pool->database();
            std::vector<std::optional<TablePlan>> chosen(database.isYetToBeCreated() ? 0 : tables.size());
            forEachSideBySide(database, chosen.size(), job, [&](size_t index) {
                pool->lend(job, [&](Connection &connection) {
                    Ledger ledger(connection, tables[index].schema);
                    chosen[index] = withPastChoices(ledger, tables[index]);
                    // Looking through every ledger for each file of a large folder would keep its load waiting.
                    if (!chosen[index] && tables.size() <= mostTargetsRecalled)
                        chosen[index] = withPastTarget(connection, tables[index]);
                });
            });
            Recalled recalled;
            for (size_t index = 0; std::optional<TablePlan> & plan : chosen) {
                if (plan)
                    recalled.emplace_back(tables[index], std::move(*plan));
                ++index;
            }
            return recalled;
        },
        [this](const Result<Recalled> &result) {
            m_recalling.clear();
            // A database that cannot be reached is reported by the lookup, and again by any load.
            if (const auto *recalled = std::get_if<Recalled>(&result); recalled && !recalled->empty()) {
                document.adoptChoices(*recalled);
                const auto &[before, after] = recalled->front();
                m_notices.post(
                    note(before.qualifiedName() != after.qualifiedName()
                             ? Tr::tr("%1 goes to %2, as such files did before.")
                                   .arg(after.sources.front().name(), after.qualifiedName())
                             : Tr::tr("%Ln table(s) took over the mode and the column choices of the last load.",
                                      nullptr, pluralCount(std::ssize(*recalled)))));
            }
            runWaiting();
        });
}

void ImportSession::whenSettled(std::function<void()> action)
{
    m_waiting.push_back(std::move(action));
    runWaiting();
}

void ImportSession::runWaiting()
{
    if (m_recall.isRunning() || analyser.awaitsKey())
        return;
    for (const auto &action : std::exchange(m_waiting, {}))
        action();
}

} // namespace ingot::models
