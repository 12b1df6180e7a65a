#include "models/import/import_session.h"

#include "loaders/files.h"
#include "loaders/home.h"
#include "loaders/host.h"
#include "loaders/plan_builder.h"
#include "loaders/postgres/past_choices.h"
#include "loaders/recipe.h"
#include "loaders/sample_data.h"
#include "loaders/schema/key_suggestion.h"
#include "loaders/schema/names.h"
#include "models/tr.h"

#include <QFileInfo>

#include <ranges>

namespace ingot::models {
namespace {

bool readsSameFiles(const TablePlan &left, const TablePlan &right)
{
    return left.sources == right.sources && left.read == right.read;
}

QSet<QString> sourceIdsOf(const Plan &plan)
{
    QSet<QString> ids;
    for (const TablePlan &table : plan.tables) {
        for (const SourceFile &file : table.sources)
            ids.insert(file.id());
    }
    return ids;
}

void removeSources(Plan &plan, const QSet<QString> &paths)
{
    const auto isAmongThem = [&](const SourceFile &file) { return paths.contains(file.id()); };
    std::erase_if(plan.passedOver, isAmongThem);
    for (TablePlan &table : plan.tables)
        std::erase_if(table.sources, isAmongThem);
    std::erase_if(plan.tables, [](const TablePlan &table) { return table.sources.empty(); });
}

} // namespace

ImportSession::ImportSession(Connections &connections, ScanCache &cache, Notices &notices, QString schema)
    : m_connections(connections), m_cache(cache), m_notices(notices), m_schema(std::move(schema))
{
    connect(&connections, &Connections::contentChanged, this, &ImportSession::lookUp);
    connect(&connections, &Connections::databaseChanged, this, [this] {
        m_target = {};
        lookUp();
    });
}

const TablePlan *ImportSession::currentPlan() const
{
    return m_table < m_plan.tables.size() ? &m_plan.tables[m_table] : nullptr;
}

std::optional<double> ImportSession::scanProgress() const
{
    return m_scan.isRunning() ? std::optional(m_scan.job()->phaseFraction()) : std::nullopt;
}

QStringList ImportSession::columnNames() const
{
    QStringList names;
    if (!m_analysis || !m_analysis->mapping)
        return names;
    for (const MappedColumn &column : m_analysis->mapping->columns) {
        if (column.included)
            names += column.name;
    }
    return names;
}

void ImportSession::open(const QStringList &paths)
{
    openPlan([paths, schema = m_schema] { return planOfPaths(paths, schema); });
    for (const QString &path : paths | std::views::take(5))
        emit opened(QDir::cleanPath(QDir::current().absoluteFilePath(path)));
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
        QDir().mkpath(folder);
        saveFile(path, text.toUtf8());
        // Spreadsheets separate cells by tabs, so a comma in a single column is no delimiter.
        return planFor({path}, {{.schema = schema, .read = {.delimiter = '\t', .encoding = QStringLiteral("UTF-8")}}});
    });
}

void ImportSession::planDocuments()
{
    if (m_plan.passedOver.empty())
        return;
    const QString folder = m_plan.passedOver.front().id().section(u'/', -2, -2);
    merge({{{.sources = m_plan.passedOver,
             .schema = m_schema,
             .table = tableName(folder, QStringLiteral("files")),
             .read = {.wholeFiles = true}}}});
}

void ImportSession::usePattern(const QString &pattern)
{
    if (const TablePlan *plan = currentPlan())
        open({QFileInfo(plan->sources[m_source].path).dir().filePath(pattern)});
}

void ImportSession::openPlan(std::function<Plan()> find)
{
    m_openings.emplace_back(std::make_unique<Task>())
        ->start([find = std::move(find)](Job &) { return find(); }, [this](Plan plan) { merge(std::move(plan)); },
                m_notices.poster());
}

void ImportSession::merge(Plan added)
{
    QSet<QString> paths = sourceIdsOf(added);
    for (const SourceFile &file : added.passedOver)
        paths.insert(file.id());
    removeSources(m_plan, paths);
    std::ranges::move(added.passedOver, std::back_inserter(m_plan.passedOver));
    m_plan.interviews.merge(added.interviews);
    // Today's file takes the place of yesterday's, which has had its turn; files opened together stay together.
    for (const TablePlan &table : added.tables)
        std::erase_if(m_plan.tables, [&](const TablePlan &open) {
            return open.qualifiedName() == table.qualifiedName() && m_loaded.contains(open.qualifiedName());
        });
    std::optional<std::pair<size_t, size_t>> first;
    std::vector<TablePlan> fresh;
    for (TablePlan &table : added.tables) {
        m_loaded.remove(table.qualifiedName());
        const auto same = std::ranges::find(m_plan.tables, table.qualifiedName(), &TablePlan::qualifiedName);
        const bool joins = same != m_plan.tables.end() && !table.chosenMode;
        first = first.value_or(joins ? std::pair<size_t, size_t>(same - m_plan.tables.begin(), same->sources.size())
                                     : std::pair<size_t, size_t>(m_plan.tables.size(), 0));
        if (joins)
            std::ranges::move(table.sources, std::back_inserter(same->sources));
        else
            fresh.push_back(m_plan.tables.emplace_back(std::move(table)));
    }
    addStandingMasks();
    m_history = {};
    m_analysis = nullptr;
    emit sourcesChanged();
    std::apply([this](size_t table, size_t source) { select(table, source); },
               first.value_or(std::pair<size_t, size_t>()));
    recallChoices(std::move(fresh));
}

void ImportSession::show(Plan plan)
{
    m_plan = std::move(plan);
    m_history = {};
    emit sourcesChanged();
    select(0, 0);
}

void ImportSession::recover(Plan plan)
{
    removeSources(plan, sourceIdsOf(m_plan));
    Plan both = m_plan;
    both.add(std::move(plan));
    show(std::move(both));
}

void ImportSession::close(const QStringList &files)
{
    removeSources(m_plan, {files.begin(), files.end()});
    m_history = {};
    emit sourcesChanged();
    select(std::min(m_table, std::max<size_t>(m_plan.tables.size(), 1) - 1), 0);
}

void ImportSession::select(size_t table, size_t source)
{
    m_table = table;
    m_source = source;
    m_keyScans.clear();
    m_keys.cancel();
    m_suggestedKeys.clear();
    emit currentChanged();
    if (!currentPlan()) {
        m_glance.cancel();
        m_scan.cancel();
        publish(nullptr);
        return;
    }
    if (m_target.table != currentPlan()->qualifiedName())
        lookUp();
    analyse();
}

void ImportSession::edit(const std::function<void(TablePlan &)> &change)
{
    if (!currentPlan())
        return;
    TablePlan &plan = m_plan.tables[m_table];
    PlanHistory::State earlier{m_plan, m_table, m_source};
    const TablePlan &before = earlier.plan.tables[m_table];
    change(plan);
    std::erase_if(plan.columns, [](const auto &entry) { return entry.second == ColumnChoice(); });
    if (plan == before)
        return;
    if (plan.mode() == LoadMode::Upsert && before.mode() != LoadMode::Upsert && plan.key.isEmpty() &&
        !m_suggestedKeys.empty())
        plan.key = m_suggestedKeys.front();
    m_history.noteEdit(std::move(earlier));
    emit planEdited();
    analyse();
}

void ImportSession::chooseMode(LoadMode mode)
{
    if (m_selected.size() < 2 || (mode != LoadMode::Append && mode != LoadMode::Replace)) {
        edit([mode](TablePlan &plan) { plan.chosenMode = mode; });
        return;
    }
    m_history.noteEdit({m_plan, m_table, m_source});
    for (size_t table = 0; table < m_plan.tables.size(); ++table) {
        if (table == m_table || std::ranges::count(m_selected, table) > 0)
            m_plan.tables[table].chosenMode = mode;
    }
    m_notices.post(note(Tr::tr("All selected tables now have this mode.")));
    emit planEdited();
    analyse();
}

void ImportSession::goTo(PlanHistory::State state)
{
    const bool regroups =
        !std::ranges::equal(state.plan.tables, m_plan.tables, {}, &TablePlan::qualifiedName, &TablePlan::qualifiedName);
    m_plan = std::move(state.plan);
    if (regroups)
        emit sourcesChanged();
    select(state.table, state.source);
    emit planEdited();
}

void ImportSession::setTarget(const QString &schema, const QString &table)
{
    if (!currentPlan() || (currentPlan()->schema == schema && currentPlan()->table == table))
        return;
    m_history.noteEdit({m_plan, m_table, m_source});
    TablePlan moved = m_plan.tables[m_table];
    std::tie(moved.schema, moved.table, moved.tableChosen) = std::tuple(schema, table, true);
    const auto same = std::ranges::find(m_plan.tables, moved.qualifiedName(), &TablePlan::qualifiedName);
    size_t place = m_table;
    size_t source = m_source;
    if (same == m_plan.tables.end() || m_loaded.contains(moved.qualifiedName())) {
        const auto replaced = static_cast<size_t>(same - m_plan.tables.begin());
        m_plan.tables[m_table] = moved;
        if (m_loaded.remove(moved.qualifiedName()) && same != m_plan.tables.end()) {
            m_plan.tables.erase(same);
            place -= replaced < m_table ? 1 : 0;
        }
        recallChoices({moved});
    } else {
        source += same->sources.size();
        same->tableChosen = true;
        std::ranges::move(moved.sources, std::back_inserter(same->sources));
        place = static_cast<size_t>(same - m_plan.tables.begin());
        place -= place > m_table ? 1 : 0;
        m_plan.tables.erase(m_plan.tables.begin() + static_cast<ptrdiff_t>(m_table));
    }
    emit sourcesChanged();
    select(place, source);
}

void ImportSession::applyFixFor(const TablePlan &queued, const Fix &fix)
{
    const auto open = std::ranges::find(m_plan.tables, queued);
    if (open == m_plan.tables.end())
        return;
    fix.apply(*open);
    // An override is for the one load that it was given for.
    open->force = open->again = false;
    if (open->mode() == LoadMode::Append)
        open->chosenMode = queued.chosenMode;
    emit planEdited();
    analyse();
}

void ImportSession::noteLoaded(const TablePlan &plan)
{
    if (std::ranges::any_of(m_plan.tables, [&](const TablePlan &open) { return open.sources == plan.sources; }))
        m_loaded.insert(plan.qualifiedName());
}

void ImportSession::recallChoices(std::vector<TablePlan> tables)
{
    std::ranges::move(tables, std::back_inserter(m_recalling));
    using Recalled = std::vector<std::pair<TablePlan, TablePlan>>;
    m_recall.start(
        [tables = m_recalling, database = m_connections.database()](Job &job) {
            Recalled recalled;
            Connection connection(database, job);
            for (const TablePlan &table : database->isUnborn() ? std::vector<TablePlan>() : tables) {
                Ledger ledger(connection, table.schema);
                if (std::optional<TablePlan> chosen = withPastChoices(ledger, table))
                    recalled.emplace_back(table, std::move(*chosen));
            }
            return recalled;
        },
        [this](const Result<Recalled> &result) {
            m_recalling.clear();
            // A database that cannot be reached is reported by the lookup, and again by any load.
            if (const auto *recalled = std::get_if<Recalled>(&result); recalled && !recalled->empty()) {
                for (const auto &[before, after] : *recalled)
                    std::ranges::replace(m_plan.tables, before, after);
                addStandingMasks();
                m_history = {};
                m_notices.post(note(Tr::tr("%Ln table(s) took over the mode and the column choices of the last load.",
                                           nullptr, pluralCount(std::ssize(*recalled)))));
                emit planEdited();
                analyse();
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
    const TablePlan *plan = currentPlan();
    const bool awaitsKey = plan && plan->mode() == LoadMode::Upsert && plan->key.isEmpty() &&
                           (m_glance.isRunning() || m_scan.isRunning() || m_keys.isRunning());
    if (m_recall.isRunning() || awaitsKey)
        return;
    for (const auto &action : std::exchange(m_waiting, {}))
        action();
}

void ImportSession::lookUp()
{
    if (!currentPlan())
        return;
    m_lookup.start([database = m_connections.database(),
                    plan = *currentPlan()](Job &job) { return lookUpTarget(database, plan, job); },
                   [this](TargetLookup target) {
                       m_target = std::move(target);
                       analyse();
                   },
                   m_notices.poster());
}

void ImportSession::maskFiles(const std::vector<SourceFile> &files, const QString &column, Mask mask)
{
    QSet<QString> ids;
    for (const SourceFile &file : files)
        m_masksByFile[*ids.insert(file.id())].setMask(column, mask);
    for (TablePlan &table : m_plan.tables) {
        if (std::ranges::any_of(table.sources, [&](const SourceFile &file) { return ids.contains(file.id()); }))
            table.read.privacy.setMask(column, mask);
    }
    m_history = {};
    emit planEdited();
    analyse();
}

void ImportSession::addStandingMasks()
{
    for (TablePlan &table : m_plan.tables) {
        for (const SourceFile &file : table.sources) {
            if (const auto standing = m_masksByFile.find(file.id()); standing != m_masksByFile.end())
                table.read.privacy.masks.insert(standing->second.masks.begin(), standing->second.masks.end());
        }
    }
}

void ImportSession::reread()
{
    m_analysis = nullptr;
    m_scan.cancel();
    analyse();
}

void ImportSession::analyse()
{
    if (!currentPlan())
        return;
    const TablePlan &plan = *currentPlan();
    if (m_analysis && m_analysis->complete && readsSameFiles(m_analysis->plan, plan)) {
        m_scan.cancel();
        analyseWholeFiles();
        return;
    }
    m_glance.start([this, plan, source = m_source,
                    target = m_target](Job &) { return analyseQuickly(plan, source, target, m_cache); },
                   [this](AnalysisPointer analysis) { publish(std::move(analysis)); }, m_notices.poster());
    // An edit that does not change how the files read must not restart their scan.
    if (m_scan.isRunning() && m_scanningFor && readsSameFiles(*m_scanningFor, plan))
        return;
    m_scanningFor = plan;
    m_scan.start(
        [this, plan](Job &job) {
            // The first rows are painted meanwhile, on a machine whose every core the scan would take.
            host::runAtLowPriority([&] { m_cache.scanAll(plan, job); });
            return true;
        },
        [this](const Result<bool> & /*scanned*/) { analyseWholeFiles(); });
    emit scanStarted();
}

void ImportSession::analyseWholeFiles()
{
    m_glance.start([this, plan = *currentPlan(), source = m_source,
                    target = m_target](Job &job) { return analyseFully(plan, source, target, m_cache, job); },
                   [this](AnalysisPointer analysis) { publish(std::move(analysis)); }, m_notices.poster());
}

void ImportSession::publish(AnalysisPointer analysis)
{
    m_analysis = std::move(analysis);
    emit analysisChanged();
    suggestKeys();
    runWaiting();
}

void ImportSession::suggestKeys()
{
    const bool wanted =
        m_analysis && m_analysis->complete && m_analysis->mapping && m_analysis->plan.mode() == LoadMode::Upsert;
    if (!wanted || m_analysis->mapping->scans == m_keyScans)
        return;
    m_keyScans = m_analysis->mapping->scans;
    m_keys.start([analysis = m_analysis](Job &job) { return ingot::suggestKeys(analysis->mapping.value(), job); },
                 [this](std::vector<QStringList> keys) {
                     m_suggestedKeys = std::move(keys);
                     emit suggestedKeysChanged();
                     if (!m_suggestedKeys.empty() && currentPlan()->key.isEmpty()) {
                         // Not the user's step, so Undo passes over it.
                         m_plan.tables[m_table].key = m_suggestedKeys.front();
                         emit planEdited();
                         analyse();
                     }
                     runWaiting();
                 },
                 m_notices.poster());
}

} // namespace ingot::models
