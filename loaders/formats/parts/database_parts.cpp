#include "loaders/formats/parts/database_parts.h"

#include "loaders/base/current_job.h"
#include "loaders/base/lists.h"
#include "loaders/formats/databases/source_database.h"
#include "loaders/plan/address.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

QStringList wantedTablesOf(const QString &address, const std::vector<DatabaseTable> &tables,
                           const BatchOptions &options)
{
    QStringList parts = textsOf(options.wantedParts(), [&](const QString &typed) {
        return itemWith(tables, &DatabaseTable::part, typed) ? typed : findTable(address, typed, currentJob()).part;
    });
    parts.removeDuplicates();
    if (!parts.isEmpty())
        return parts;
    for (const DatabaseTable &table : tables) {
        if (!table.isView)
            parts += table.part;
    }
    if (parts.isEmpty())
        throw Failure(Tr::tr("%1 holds no table.").arg(leafNameOf(address)));
    if (parts.size() > 1 && options.defaults.tableChosen)
        throw Failure(Tr::tr("%1 has several tables. Name one with --from: %2.")
                          .arg(leafNameOf(address), parts.mid(0, 12).join(", ")));
    return parts;
}

/// Tables whose names differ only in their signs, or past the longest name, must not land in one. All of the catalog
/// decides, so that a table gets the same name whichever others are loaded with it.
QHash<QString, QString> entitiesOf(std::vector<DatabaseTable> tables, const QString &system)
{
    std::ranges::stable_partition(tables,
                                  [](const DatabaseTable &table) { return normalisedName(table.part) == table.part; });
    const qsizetype room = std::max<qsizetype>(8, maxNameBytes - 5 - system.toUtf8().size());
    NameRegistry names;
    QSet<QString> taken;
    QHash<QString, QString> entities;
    for (const DatabaseTable &table : tables) {
        QString &entity = entities[table.part] = names.claim(normalisedName(table.part));
        if (taken.contains(tableName(system, entity)))
            entity = names.claim(QString::fromUtf8(entity.toUtf8().left(room)).remove(QChar::ReplacementCharacter));
        taken.insert(tableName(system, entity));
    }
    return entities;
}

} // namespace

std::vector<FoundFile> partsOfDatabase(const QString &address, const BatchOptions &options)
{
    const QString system = normalisedName(fileStem(leafNameOf(address)));
    const bool isQuery = !options.defaults.read.remote.query.isEmpty();
    if (isQuery && !options.wantedParts().isEmpty())
        throw Failure(Tr::tr("Give either --from or --from-query, not both."));
    if (isQuery || !options.unfolds)
        return {{{address, system}, QStringLiteral("query"), true}};
    const std::vector<DatabaseTable> tables = listTables(address, currentJob());
    const QHash<QString, QString> entities = entitiesOf(tables, options.system.value_or(system));
    std::vector<FoundFile> found;
    for (const QString &part : wantedTablesOf(address, tables, options))
        found.push_back({{.path = address, .system = system, .part = part}, entities.value(part, part), true});
    return found;
}

} // namespace ingot
