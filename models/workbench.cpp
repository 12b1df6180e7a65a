#include "models/workbench.h"

#include "loaders/base/files.h"
#include "loaders/formats/parts/dated_files.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/postgres/ledger/landed_files.h"
#include "loaders/sources/fetched_files.h"
#include "models/secrets.h"
#include "models/tr.h"

namespace ingot::models {

Workbench::Workbench(DatabasePointer database, const QString &schema)
    : connections(std::move(database), notices), imports(connections, scans, notices, schema),
      queue(connections, scans), reviewer(imports, connections, scans, queue), m_draft(imports.document, notices)
{
    connect(&queue, &LoadQueue::fixApplied, &imports.document, &PlanDocument::applyFixFor);
    connect(&queue, &LoadQueue::landed, &imports.document, &PlanDocument::noteLoaded);
    connect(&imports.document, &PlanDocument::sourcesChanged, this, [this] {
        releaseScans();
        if (imports.document.plan().tables.empty() && !queue.hasUnended())
            forgetRemoteFiles();
    });
    // What has ended belongs to the files that were open then.
    connect(&imports.document, &PlanDocument::sourcesChanged, &queue, [this] {
        if (!queue.hasUnended())
            queue.clearEnded();
    });
    connect(&queue, &LoadQueue::batchEnded, this, [this] { releaseScans(); });
    // A refused file counts as loaded too, so that the corrected file replaces it when it is opened.
    connect(&queue, &LoadQueue::refused, &imports, [this](const TablePlan &plan) {
        if (plan.sources.size() == 1)
            imports.document.noteLoaded(plan);
    });
    for (const auto signal : {&PlanDocument::planEdited, &PlanDocument::currentChanged}) {
        connect(&imports.document, signal, this, [this] {
            if (const TablePlan *plan = imports.document.currentPlan())
                queue.discardReviewsOf(*plan);
            withMaskKey(imports.document.plan().tables, [] {});
        });
    }
    // The table itself may hash a column.
    connect(&imports.analyser, &PlanAnalyser::analysisChanged, this, [this] {
        if (imports.analyser.analysis() && imports.analyser.analysis()->awaitsMaskKey())
            withMaskKey({imports.analyser.analysis()->plan}, [] {});
    });
    connect(&imports, &ImportSession::openingStarted, &keyring, &Keyring::startAfresh);
    connect(&queue, &LoadQueue::batchStarted, &keyring, &Keyring::startAfresh);
    connect(&imports, &ImportSession::opened, this, [this](const QString &path) {
        preferences.addRecent(path);
        emit recentsChanged();
    });
    connect(&connections, &Connections::databaseChanged, this, [this] {
        preferences.setLastConnection(connections.database()->isPrivate() ? QString()
                                                                          : connections.database()->label());
    });
}

Workbench::~Workbench()
{
    m_reading.cancel();
    m_exporting.cancel();
    forgetRemoteFiles();
}

void Workbench::open(const QStringList &paths)
{
    if (paths.size() != 1 || !isAddress(paths.front())) {
        imports.open(paths);
        return;
    }
    const QString address = sourcePathOf(paths.front());
    const RemoteSource *saved = sources.at(address);
    if (!saved && placeOf(address) == Place::Web)
        imports.open({address});
    else
        open(saved ? RemoteSource{saved->name, address == identityOf(address) ? saved->address : address,
                                  saved->headers, saved->nextPage}
                   : RemoteSource{.address = address});
}

void Workbench::open(const RemoteSource &source)
{
    if (source.place() == Place::Web)
        imports.openRemote({source});
    else
        emit sourceWanted(source);
}

bool Workbench::askAgainFor(const TablePlan &plan)
{
    const Keyring::Uses uses = variablesSentBy(plan);
    keyring.askAgain(uses);
    if (uses.empty()) {
        const QString &address = plan.sources.front().path;
        const RemoteSource *saved = sources.at(address);
        emit loginWanted(saved ? *saved
                               : RemoteSource{{}, address, plan.read.remote.headers, plan.read.remote.nextPage});
    }
    return !uses.empty();
}

void Workbench::load(const std::vector<TableId> &tables)
{
    imports.whenSettled([this, tables] {
        const Database &database = *connections.database();
        const Plan batch{.tables = imports.document.plansOf(tables),
                         .destination = {database.isPrivate() ? QString() : database.label()}};
        if (batch.tables.empty())
            return;
        queue.add(batch.tables, imports.document.plan().tables);
        const QString first = batch.tables.front().qualifiedName();
        preferences.setLastBatch(
            recipeText(batch, QStringLiteral("/")),
            batch.tables.size() == 1
                ? first
                : Tr::tr("%1 and %Ln more", nullptr, pluralCount(std::ssize(batch.tables) - 1)).arg(first));
        emit recentsChanged();
    });
}

void Workbench::releaseScans(size_t spare)
{
    QSet<QString> wanted = sourceIdsOf(imports.document.plan().tables);
    for (int row = 0; row < queue.rowCount(); ++row) {
        if (queue.entry(row).stage != LoadQueue::Stage::Ended)
            wanted += sourceIdsOf({&queue.entry(row).request.plan, 1});
    }
    m_releasing.start([this, wanted, spare](Job &) { return scans.keepOnly(wanted, spare), true; },
                      [](bool /*released*/) {}, notices.poster());
}

void Workbench::run(std::function<Plan()> read)
{
    keyring.startAfresh();
    m_reading.add(
        [read = std::move(read), database = connections.database()](Job &) {
            refreshRemoteFiles();
            const LandedFiles landed(database);
            Plan plan = read();
            requireDestination(std::exchange(plan.destination, {}), *database);
            const Messages warnings = takeLaterFiles(plan);
            return std::pair(plan, warnings);
        },
        [this](const std::pair<Plan, Messages> &found) {
            const Plan &plan = found.first;
            std::ranges::for_each(found.second, notices.poster());
            if (imports.document.plan().tables.empty())
                imports.document.show(plan);
            withMaskKey(plan.tables, [this, plan] { queue.add(plan.tables); });
        },
        notices.poster());
}

void Workbench::runRecipe(const QString &path)
{
    run([path] { return readRecipe(path); });
}

void Workbench::repeatLastBatch()
{
    run([text = preferences.lastBatch()] {
        Plan plan = planFromRecipe(text, QStringLiteral("/"), Tr::tr("The last batch"));
        for (TablePlan &table : plan.tables)
            table.takesLaterFiles = table.takesLaterFiles.value_or(false);
        return plan;
    });
}

void Workbench::runAgain(const Feed &feed)
{
    run([feed] {
        return planFromRecipe(recipeText(feed.plan(), QStringLiteral("/")), QStringLiteral("/"), feed.name);
    });
}

void Workbench::exportScripts(ScriptDialect dialect, const QString &folder)
{
    m_exporting.add([plan = imports.document.plan(), dialect,
                     folder](Job &job) { return ingot::exportScripts(plan, dialect, folder, job); },
                    [this, folder](const QStringList &files) {
                        notices.post(note(Tr::tr("Saved %1 in %2.").arg(files.join(", "), folder)));
                    },
                    notices.poster());
}

void Workbench::sendBack(const TablePlan &plan, const QString &path)
{
    sendBack(plan.schema, [this, plan, path](Ledger &ledger) { return ingot::sendBack(ledger, plan, scans, path); });
}

void Workbench::sendBack(const LoadReport &load, const QString &path)
{
    sendBack(load.schema, [id = load.loadId, path](Ledger &ledger) { return ingot::sendBack(ledger, id, path); });
}

void Workbench::sendBack(const QString &schema, const std::function<SentBack(Ledger &)> &write)
{
    m_exporting.add(
        [schema, write, database = connections.database()](Job &job) {
            Connection connection(database, job);
            Ledger ledger(connection, schema);
            return write(ledger);
        },
        [this](const SentBack &sent) {
            std::ranges::for_each(sent.warnings, notices.poster());
            notices.post(note(sent.summary()));
        },
        notices.poster());
}

void Workbench::withMaskKey(const std::vector<TablePlan> &tables, const std::function<void()> &then)
{
    const bool lacksKey = maskKey().isEmpty() && std::ranges::any_of(tables, [](const TablePlan &table) {
                              return table.read.privacy.hashes();
                          });
    if (!lacksKey || std::exchange(m_askedKeychain, true)) {
        then();
        return;
    }
    fetchMaskKey(this, [this, then] {
        if (maskKey().isEmpty())
            emit maskKeyWanted();
        imports.analyser.reread();
        then();
    });
}

void Workbench::useMaskKey(const QString &key)
{
    constexpr qsizetype shortestSafeKey = 16;
    storeMaskKey(key, this, [this, isShort = key.size() < shortestSafeKey](bool isKept) {
        QStringList warnings;
        if (isShort)
            warnings += Tr::tr("A key this short can be guessed, and the hashed values with it. Choose "
                               "a longer one before you load.");
        if (!isKept)
            warnings += Tr::tr("No keychain took the mask key, so it holds only until Ingot closes. Keep "
                               "it safe: the same key must hash later loads.");
        notices.post(warnings.isEmpty() ? note(Tr::tr("The mask key is in the keychain."))
                                        : warning(warnings.join(u' ')));
    });
    imports.analyser.reread();
}

void Workbench::saveRecipe(const Plan &plan, const QString &path)
{
    m_saving.add(
        [plan, path, database = connections.database()](Job &) {
            Plan saved = plan;
            saved.destination = destinationOf(*database);
            return ingot::saveRecipe(std::move(saved), path), true;
        },
        [this, path](bool) {
            preferences.addRecent(path);
            notices.post(note(Tr::tr("Saved %1. A scheduler runs it with: ingot load %1").arg(path)));
            emit recentsChanged();
        },
        notices.poster());
}

void Workbench::save(const QString &path, std::function<QByteArray()> content)
{
    m_saving.add([path, content = std::move(content)](Job &) { return saveFile(path, content()), true; },
                 [this, path](bool) { notices.post(note(Tr::tr("Saved %1.").arg(path))); }, notices.poster());
}

} // namespace ingot::models
