#include "models/import/plan_document.h"

#include "loaders/plan/address.h"
#include "loaders/values/names.h"

namespace ingot::models {
namespace {

std::optional<SourceFile> firstFileOf(const Plan &plan)
{
    return plan.tables.empty() ? std::nullopt : std::optional(plan.tables.front().sources.front());
}

void dropFiles(Plan &plan, const QSet<QString> &files)
{
    const auto isAmongThem = [&](const SourceFile &file) { return files.contains(file.id()); };
    std::erase_if(plan.passedOver, isAmongThem);
    for (TablePlan &table : plan.tables)
        std::erase_if(table.sources, isAmongThem);
}

bool hasNoFiles(const TablePlan &table)
{
    return table.sources.empty();
}

void removeSources(Plan &plan, const QSet<QString> &files)
{
    dropFiles(plan, files);
    std::erase_if(plan.tables, hasNoFiles);
}

} // namespace

QSet<QString> sourceIdsOf(std::span<const TablePlan> tables)
{
    QSet<QString> ids;
    for (const TablePlan &table : tables) {
        for (const SourceFile &file : table.sources)
            ids.insert(file.id());
    }
    return ids;
}

const TablePlan *PlanDocument::currentPlan() const
{
    return current().table < plan().tables.size() ? &plan().tables[current().table] : nullptr;
}

std::vector<TablePlan> PlanDocument::plansOf(const std::vector<TableId> &tables) const
{
    std::vector<TablePlan> plans;
    for (size_t place = 0; place < plan().tables.size(); ++place) {
        if (std::ranges::count(tables, m_now.ids[place]) > 0)
            plans.push_back(plan().tables[place]);
    }
    return plans;
}

std::optional<FilePlace> PlanDocument::placeOf(const SourceFile &file) const
{
    const auto isIt = [&](const SourceFile &open) { return open.path == file.path && open.id() == file.id(); };
    for (size_t table = 0; table < plan().tables.size(); ++table) {
        const std::vector<SourceFile> &sources = plan().tables[table].sources;
        if (const auto found = std::ranges::find_if(sources, isIt); found != sources.end())
            return FilePlace{table, static_cast<size_t>(found - sources.begin())};
    }
    return std::nullopt;
}

/// Whether a table was opened with just this plan, and still has the same files.
bool PlanDocument::hasOpened(const TablePlan &table) const
{
    for (size_t place = 0; place < plan().tables.size(); ++place) {
        if (*m_now.asOpened[place] == table && plan().tables[place].sources == table.sources)
            return true;
    }
    return false;
}

void PlanDocument::addTables(Plan added)
{
    static quint64 opened = 0;
    for (const TablePlan &table : added.tables) {
        m_now.ids.push_back(TableId{++opened});
        m_now.asOpened.push_back(std::make_shared<const TablePlan>(table));
    }
    m_now.plan.add(std::move(added));
}

void PlanDocument::removeTables(const std::function<bool(const TablePlan &)> &isUnwanted)
{
    for (size_t place = tables().size(); place > 0; --place) {
        if (isUnwanted(tables()[place - 1]))
            removeTable(place - 1);
    }
}

void PlanDocument::removeTable(size_t place)
{
    const auto offset = static_cast<ptrdiff_t>(place);
    tables().erase(tables().begin() + offset);
    m_now.ids.erase(m_now.ids.begin() + offset);
    m_now.asOpened.erase(m_now.asOpened.begin() + offset);
}

void PlanDocument::removeFiles(const QSet<QString> &files)
{
    dropFiles(m_now.plan, files);
    removeTables(hasNoFiles);
}

void PlanDocument::addFiles(Plan found)
{
    const std::optional<SourceFile> first = firstFileOf(found);
    for (TablePlan &table : found.tables)
        regroup(table);
    const QSet<QString> wereOpen = sourceIdsOf(plan().tables);
    for (const TablePlan &table : found.tables) {
        if (!wereOpen.contains(sourceIdsOf({&table, 1})))
            makeWayFor(table);
        m_loaded.remove(table.qualifiedName());
    }
    removeSources(found, sourceIdsOf(plan().tables));
    if (!found.tables.empty())
        forgetHistory();
    // Of the files that are left, only those that were passed over can be open.
    QSet<QString> files = sourceIdsOf(found.tables);
    for (const SourceFile &file : found.passedOver)
        files.insert(file.id());
    if (!files.isEmpty())
        removeFiles(files);

    std::vector<TablePlan> fresh;
    for (TablePlan &table : std::exchange(found.tables, {})) {
        const auto same = std::ranges::find(tables(), table.qualifiedName(), &TablePlan::qualifiedName);
        if (same == tables().end())
            fresh.push_back(found.tables.emplace_back(std::move(table)));
        else
            std::ranges::move(table.sources, std::back_inserter(same->sources));
    }
    addTables(std::move(found));
    showOpened(first, fresh);
}

void PlanDocument::addRemote(Plan found)
{
    const auto withoutLogin = [](SourceFile file) {
        file.path = identityOf(file.path);
        return file.id();
    };
    QHash<QString, std::pair<QString, const RemoteOptions *>> ways;
    for (const TablePlan &table : found.tables) {
        for (const SourceFile &file : table.sources)
            ways.insert(withoutLogin(file), {file.path, &table.read.remote});
    }
    for (TablePlan &table : tables()) {
        for (SourceFile &file : table.sources) {
            if (const auto [path, remote] = ways.value(withoutLogin(file)); remote) {
                RemoteOptions &open = table.read.remote;
                std::tie(file.path, open.headers, open.query) = std::tie(path, remote->headers, remote->query);
                open.nextPage = remote->nextPage.isEmpty() ? open.nextPage : remote->nextPage;
            }
        }
    }
    forgetHistory();
    addFiles(std::move(found));
}

void PlanDocument::addRecipe(Plan recipe)
{
    const std::optional<SourceFile> first = firstFileOf(recipe);
    if (std::ranges::all_of(recipe.tables, [this](const TablePlan &table) { return hasOpened(table); })) {
        showOpened(first, {});
        return;
    }
    removeFiles(sourceIdsOf(recipe.tables));
    for (const TablePlan &table : recipe.tables)
        makeWayFor(table);
    forgetHistory();
    addTables(recipe);
    showOpened(first, recipe.tables);
}

void PlanDocument::planDocuments(const QString &schema)
{
    if (plan().passedOver.empty())
        return;
    const QString folder = plan().passedOver.front().id().section(u'/', -2, -2);
    addFiles({{{.sources = plan().passedOver,
                .schema = schema,
                .table = tableName(folder, QStringLiteral("files")),
                .read = {.wholeFiles = true}}}});
}

/// Open files that a new pattern matches leave their tables, and bring their choices along.
void PlanDocument::regroup(TablePlan &table)
{
    QSet<QString> moved;
    const TablePlan *origin = nullptr;
    for (const SourceFile &file : table.sources) {
        const auto place = file.pattern.isEmpty() ? std::nullopt : placeOf(file);
        const TablePlan *open = place ? &tables()[place->table] : nullptr;
        if (!open || open->sources[place->source].pattern == file.pattern)
            continue;
        moved.insert(file.id());
        origin = !origin || open == currentPlan() ? open : origin;
    }
    if (origin) {
        std::tie(table.read, table.typing, table.columns) = std::tie(origin->read, origin->typing, origin->columns);
        removeFiles(moved);
    }
}

/// If the open files of that table have been loaded, they are closed, so that today's file replaces yesterday's.
void PlanDocument::makeWayFor(const TablePlan &table)
{
    if (m_loaded.remove(table.qualifiedName()))
        removeTables([&](const TablePlan &open) { return open.qualifiedName() == table.qualifiedName(); });
}

void PlanDocument::showOpened(const std::optional<SourceFile> &first, const std::vector<TablePlan> &fresh)
{
    addMasksOfFiles();
    emit sourcesChanged();
    select((first ? placeOf(*first) : std::nullopt).value_or(FilePlace()));
    emit targetsChosen(fresh);
}

void PlanDocument::show(Plan shown)
{
    m_now = {};
    recover(std::move(shown));
}

void PlanDocument::recover(Plan recovered)
{
    removeSources(recovered, sourceIdsOf(plan().tables));
    addTables(std::move(recovered));
    forgetHistory();
    emit sourcesChanged();
    select({});
}

void PlanDocument::close(const QStringList &files)
{
    removeFiles({files.begin(), files.end()});
    forgetHistory();
    emit sourcesChanged();
    select({std::min(current().table, std::max<size_t>(plan().tables.size(), 1) - 1), 0});
}

void PlanDocument::select(FilePlace place)
{
    m_now.current = place;
    m_suggestedKeys.clear();
    emit currentChanged();
}

void PlanDocument::edit(const std::function<void(TablePlan &)> &change)
{
    if (!currentPlan())
        return;
    TablePlan &plan = tables()[current().table];
    State earlier = m_now;
    const TablePlan &before = earlier.plan.tables[current().table];
    change(plan);
    std::erase_if(plan.columns, [](const auto &entry) { return entry.second == ColumnChoice(); });
    if (plan == before)
        return;
    if (plan.mode() == LoadMode::Upsert && before.mode() != LoadMode::Upsert && plan.key.isEmpty() &&
        !m_suggestedKeys.empty())
        plan.key = m_suggestedKeys.front();
    const bool takesOtherPart =
        !std::ranges::equal(plan.sources, before.sources, {}, &SourceFile::part, &SourceFile::part);
    noteEdit(std::move(earlier));
    if (takesOtherPart) {
        emit sourcesChanged();
        select(current());
    }
    emit planEdited();
}

void PlanDocument::editAll(const std::function<void(size_t, TablePlan &)> &change)
{
    State earlier = m_now;
    for (size_t place = 0; place < tables().size(); ++place)
        change(place, tables()[place]);
    if (tables() == earlier.plan.tables)
        return;
    noteEdit(std::move(earlier));
    emit planEdited();
}

bool PlanDocument::chooseMode(LoadMode mode)
{
    if (!currentPlan() || m_selected.size() < 2 || (mode != LoadMode::Append && mode != LoadMode::Replace)) {
        edit([mode](TablePlan &plan) { plan.chosenMode = mode; });
        return false;
    }
    noteEdit(m_now);
    for (size_t place = 0; place < tables().size(); ++place) {
        if (place == current().table || std::ranges::count(m_selected, m_now.ids[place]) > 0)
            tables()[place].chosenMode = mode;
    }
    emit planEdited();
    return true;
}

void PlanDocument::setTarget(const QString &schema, const QString &table)
{
    if (!currentPlan() || (currentPlan()->schema == schema && currentPlan()->table == table))
        return;
    noteEdit(m_now);
    TablePlan moved = tables()[current().table];
    std::tie(moved.schema, moved.table, moved.tableChosen) = std::tuple(schema, table, true);
    moved.waivers = {};
    const auto same = std::ranges::find(tables(), moved.qualifiedName(), &TablePlan::qualifiedName);
    size_t place = current().table;
    size_t source = current().source;
    if (same == tables().end() || m_loaded.contains(moved.qualifiedName())) {
        const auto replaced = static_cast<size_t>(same - tables().begin());
        tables()[current().table] = moved;
        if (m_loaded.remove(moved.qualifiedName()) && same != tables().end()) {
            removeTable(replaced);
            place -= replaced < current().table ? 1 : 0;
        }
        emit targetsChosen({moved});
    } else {
        source += same->sources.size();
        same->tableChosen = true;
        std::ranges::move(moved.sources, std::back_inserter(same->sources));
        place = static_cast<size_t>(same - tables().begin());
        place -= place > current().table ? 1 : 0;
        removeTable(current().table);
    }
    emit sourcesChanged();
    select({place, source});
}

void PlanDocument::noteEdit(State before)
{
    constexpr size_t mostSteps = 50;
    if (m_earlier.size() == mostSteps)
        m_earlier.erase(m_earlier.begin());
    m_earlier.push_back(std::move(before));
    m_later.clear();
}

void PlanDocument::forgetHistory()
{
    m_earlier.clear();
    m_later.clear();
}

void PlanDocument::step(std::vector<State> &from, std::vector<State> &to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_now, std::move(from.back())));
    from.pop_back();
    if (!std::ranges::equal(to.back().plan.tables, tables(), {}, &TablePlan::qualifiedName,
                            &TablePlan::qualifiedName) ||
        sourceIdsOf(to.back().plan.tables) != sourceIdsOf(tables()))
        emit sourcesChanged();
    select(current());
    emit planEdited();
}

void PlanDocument::maskFiles(const std::vector<SourceFile> &files, const QString &column, Mask mask)
{
    QSet<QString> ids;
    for (const SourceFile &file : files)
        m_masksByFile[*ids.insert(file.id())].setMask(column, mask);
    for (TablePlan &table : tables()) {
        if (std::ranges::any_of(table.sources, [&](const SourceFile &file) { return ids.contains(file.id()); }))
            table.read.privacy.setMask(column, mask);
    }
    forgetHistory();
    emit planEdited();
}

void PlanDocument::addMasksOfFiles()
{
    for (TablePlan &table : tables()) {
        for (const SourceFile &file : table.sources) {
            if (const auto masked = m_masksByFile.find(file.id()); masked != m_masksByFile.end())
                table.read.privacy.masks.insert(masked->second.masks.begin(), masked->second.masks.end());
        }
    }
}

void PlanDocument::adoptChoices(const std::vector<std::pair<TablePlan, TablePlan>> &replacements)
{
    for (const auto &[before, after] : replacements)
        std::ranges::replace(tables(), before, after);
    addMasksOfFiles();
    forgetHistory();
    const auto hasMoved = [](const auto &pair) {
        return pair.first.qualifiedName() != pair.second.qualifiedName() || pair.first.sources != pair.second.sources;
    };
    if (std::ranges::any_of(replacements, hasMoved)) {
        const std::optional<SourceFile> shown =
            currentPlan() ? std::optional(currentPlan()->sources[current().source]) : std::nullopt;
        for (const auto &[before, after] : replacements) {
            // The files that were loaded into that table make way, as they do for a file of its own name.
            if (const QString target = after.qualifiedName();
                before.qualifiedName() != target && m_loaded.remove(target))
                removeTables([&, moved = after](const TablePlan &open) {
                    return open.qualifiedName() == target && open.sources != moved.sources;
                });
        }
        emit sourcesChanged();
        select((shown ? placeOf(*shown) : std::nullopt).value_or(FilePlace()));
    }
    emit planEdited();
}

void PlanDocument::offerKeys(std::vector<QStringList> keys)
{
    m_suggestedKeys = std::move(keys);
    emit suggestedKeysChanged();
    if (m_suggestedKeys.empty() || !currentPlan()->key.isEmpty())
        return;
    // The user did not take this step, so Undo passes over it.
    tables()[current().table].key = m_suggestedKeys.front();
    emit planEdited();
}

void PlanDocument::applyFixFor(const TablePlan &queued, const Fix &fix)
{
    const auto open = std::ranges::find(tables(), queued);
    if (open == tables().end())
        return;
    applyFix(fix, *open);
    // An override is for the one load that it was given for.
    open->force = open->again = false;
    open->waivers = {};
    if (open->mode() == LoadMode::Append)
        open->chosenMode = queued.chosenMode;
    emit planEdited();
}

void PlanDocument::noteLoaded(const TablePlan &plan)
{
    for (TablePlan &open : tables()) {
        if (open.sources == plan.sources) {
            m_loaded.insert(plan.qualifiedName());
            open.waivers = {};
        }
    }
}

void PlanDocument::dropWaivers()
{
    for (TablePlan &table : tables())
        table.waivers = {};
}

} // namespace ingot::models
