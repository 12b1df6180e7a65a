#include "loaders/postgres/load/table_structure.h"

#include "loaders/mapping/ddl.h"

namespace ingot {
namespace {

QStringList partitionSql(const LoadContext &load)
{
    const QDate day = load.startedAt.toUTC().date();
    const QString bounds = QStringLiteral("FOR VALUES FROM ('%1 00:00:00+00') TO ('%2 00:00:00+00')")
                               .arg(day.toString(Qt::ISODate), day.addDays(1).toString(Qt::ISODate));
    if (load.connection.findsRows("SELECT FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid "
                                  "WHERE inhparent = to_regclass($1) AND pg_get_expr(relpartbound, c.oid) = $2",
                                  {load.target(), bounds}))
        return {};
    // The load's number keeps the name apart from the partitions of a table that had this name before.
    const QString partition = quotedName(
        load.plan.schema, QStringLiteral("_ingot_day_%1_%2").arg(day.toString("yyyyMMdd")).arg(load.groupId));
    // Attaching, unlike PARTITION OF, does not shut the table's readers out.
    QStringList statements{
        QStringLiteral("CREATE TABLE %1 (LIKE %2 INCLUDING CONSTRAINTS INCLUDING GENERATED)")
            .arg(partition, load.target()),
        QStringLiteral("ALTER TABLE %1 ATTACH PARTITION %2 %3").arg(load.target(), partition, bounds)};
    if (load.mapping.existing && load.mapping.existing->protectedHistory)
        statements += protectionSql(load.plan.schema, partition);
    return statements;
}

/// A table that was renamed keeps its indexes, under the names that a new table of its old name would want.
QString freeIndexName(const LoadContext &load, const QString &wanted)
{
    if (load.connection.run("SELECT to_regclass($1)", {quotedName(load.plan.schema, wanted)}).isNull())
        return wanted;
    return cutToBytes("load_" + QString::number(load.groupId) + u'_' + wanted);
}

TableChanges columnChangesOf(const Mapping &mapping)
{
    TableChanges changes;
    for (const MappedColumn &column : mapping.columns) {
        if (column.included && column.change == MappedColumn::Change::Added)
            changes.addedColumns += column.name;
        else if (column.included && column.change == MappedColumn::Change::Retyped)
            changes.formerTypes[column.name] = mapping.existing.value().column(column.name)->type.name;
    }
    for (const auto &[name, comment] : columnComments(mapping)) {
        if (!changes.addedColumns.contains(name))
            changes.formerComments[name] = mapping.existing.value().column(name)->comment;
    }
    return changes;
}

} // namespace

Later<TableChanges> prepareTable(const LoadContext &load, const QString &filledAs)
{
    const std::optional<TableInfo> &existing = load.mapping.existing;
    QStringList statements;
    if (existing) {
        statements = alterTableSql(load.plan, load.mapping);
    } else {
        statements += filledAs.isEmpty()
                          ? createTableSql(load.plan, load.mapping, load.target())
                          : QStringLiteral("ALTER TABLE %1 RENAME TO %2").arg(filledAs, quotedName(load.plan.table));
    }
    for (const QString &comment : commentSql(load.plan, load.mapping))
        statements += load.ledger.storable(comment, u"U+");
    if (existing ? existing->madeByIngot && existing->partitioned : load.plan.extras.partitionByIngestionDate)
        statements += partitionSql(load);
    if (!statements.isEmpty())
        load.connection.post(statements.join(u';'));
    // Loads are numbered before they wait for the table, so only the time tells which of two came later.
    const Later<Rows> stamp =
        load.connection.ask("SELECT clock_timestamp(), pg_current_xact_id()::xid, $1::regclass::oid, "
                            "string_agg(attnum::text, ' ' ORDER BY attnum) "
                            "FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped",
                            {load.target()});
    return [&load, stamp] {
        TableChanges changes = load.mapping.existing ? columnChangesOf(load.mapping) : TableChanges{.created = true};
        const Rows now = stamp();
        changes.add({.tableOid = now.number(0, 2),
                     .columnNumbers = now.text(0, 3),
                     .publishedAt = now.text(0, 0),
                     .transactions = {now.text(0, 1)}});
        return changes;
    };
}

TableChanges createIndexes(const LoadContext &load)
{
    TableChanges changes;
    for (const IndexDefinition &index : neededIndexes(load.plan, load.mapping)) {
        const QString name = freeIndexName(load, index.name);
        try {
            load.connection.run(indexSql(load.plan, index, quotedName(name)));
        } catch (const ServerFailure &failure) {
            if (failure.message.sqlState != QLatin1String("23505"))
                throw;
            throw keyNotUnique(load, failure.detail);
        }
        changes.addedIndexes += name;
    }
    return changes;
}

Failure keyNotUnique(const LoadContext &load, const QString &example)
{
    return refusal(Tr::tr("The key %1 repeats among the rows that %2 already holds (%3). Add a column to the key.")
                       .arg(load.mapping.key.join(", "), load.plan.qualifiedName(), example));
}

void advanceSequences(const LoadContext &load)
{
    if (!load.mapping.existing)
        return;
    for (const ColumnInfo &column : load.mapping.existing->columns) {
        const auto fills = [&](const FileFill &file) { return file.find(column.name) != nullptr; };
        if (column.sequence.isEmpty() || !column.type.isNumber() || std::ranges::none_of(load.files, fills))
            continue;
        load.connection.run(
            QStringLiteral("SELECT setval(seqrelid, top) FROM pg_sequence, (SELECT max(%1)::bigint FROM %2) m (top) "
                           "WHERE seqrelid = $1::regclass AND seqincrement > 0 "
                           "AND top > coalesce(pg_sequence_last_value(seqrelid), seqstart - 1)")
                .arg(quotedName(column.name), load.target()),
            {column.sequence});
    }
}

QString privateTableSql(const LoadContext &load, SideTable purpose, const QString &query)
{
    const QString quotedTable = load.sideTable(purpose);
    // Row security without a policy hides every row from all but the owner, whatever is granted now or later.
    QString statements =
        QStringLiteral("CREATE TABLE %1 AS %2; ALTER TABLE %1 ENABLE ROW LEVEL SECURITY").arg(quotedTable, query);
    if (load.mapping.existing && !load.mapping.existing->owned) {
        statements +=
            QStringLiteral(
                "; ALTER TABLE %1 FORCE ROW LEVEL SECURITY; CREATE POLICY while_permitted ON %1 TO CURRENT_USER "
                "USING (has_table_privilege(to_regclass(%2), 'SELECT'))")
                .arg(quotedTable, quotedLiteral(load.target()));
    }
    return statements;
}

} // namespace ingot
