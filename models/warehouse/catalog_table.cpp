#include "models/warehouse/catalog_table.h"

#include "loaders/base/lists.h"
#include "loaders/mapping/ddl.h"
#include "loaders/values/names.h"

#include <QJsonDocument>

namespace ingot::models {

namespace {

// Sizes come from the statistics where a lock would make the functions wait.
constexpr auto catalogQuery = R"(
    WITH locked AS (SELECT relation FROM pg_locks WHERE mode = 'AccessExclusiveLock' AND relation IS NOT NULL)
    SELECT n.nspname, c.relname, c.relkind IN ('v', 'm'),
        CASE WHEN c.oid IN (TABLE locked) THEN c.relpages * 8192::bigint ELSE pg_table_size(c.oid) END,
        (SELECT json_agg(json_build_array(attname, format_type(atttypid, atttypmod)) ORDER BY attnum)::text
         FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped),
        EXISTS (SELECT FROM pg_description WHERE objoid = c.oid AND description = %1),
        EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = '_ingot_protect'),
        c.relkind IN ('r', 'm') AND NOT c.relhassubclass,
        CASE WHEN c.oid IN (TABLE locked) THEN c.relpages ELSE pg_relation_size(c.oid) / current_setting('block_size')::int END,
        c.reltuples::bigint
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND n.nspname !~ '^(pg_|information_schema$)'
        AND c.relname !~ '^_ingot_' AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT, INSERT')
    ORDER BY n.nspname <> 'bronze', 1, 2)";

} // namespace

QString CatalogTable::sqlName() const
{
    return query.isEmpty() ? quotedName(schema, name) : query;
}

QString CatalogTable::typeOf(const QString &column) const
{
    const auto found = std::ranges::find(columns, column, &NamedColumn::name);
    return found == columns.end() ? QString() : found->type;
}

QStringList CatalogTable::columnNames() const
{
    return textsOf(columns, &NamedColumn::name);
}

std::vector<CatalogTable> readCatalog(const Sql &sql, const Job &job)
{
    std::vector<CatalogTable> tables;
    if (sql.isYetToBeCreated())
        return tables;
    sql.read(QString::fromLatin1(catalogQuery).arg(quotedLiteral(ownTableMark)), job, [&](const QSqlQuery &row) {
        CatalogTable table{.schema = row.value(0).toString(),
                           .name = row.value(1).toString(),
                           .bytes = row.value(3).toLongLong(),
                           .pages = row.value(8).toLongLong(),
                           .estimatedRows = row.value(9).toLongLong(),
                           .isView = row.value(2).toBool(),
                           .hasRowAddresses = row.value(7).toBool(),
                           .madeByIngot = row.value(5).toBool(),
                           .isProtected = row.value(6).toBool()};
        for (const auto &column : QJsonDocument::fromJson(row.value(4).toString().toUtf8()).array())
            table.columns.push_back(
                {column.toArray().at(0).toString(), SqlType::named(column.toArray().at(1).toString()).name});
        tables.push_back(std::move(table));
    });
    return tables;
}

QStringList readLedgerSchemas(const Sql &sql, const Job &job)
{
    return sql.isYetToBeCreated() ? QStringList() : sql.texts(ledgerSchemasSql(), job);
}

std::vector<LoadReport> readLoadsOf(const Sql &sql, const CatalogTable &table, const Job &job)
{
    if (!readLedgerSchemas(sql, job).contains(table.schema))
        return {};
    return readLoads(sql, table.schema, loads::committedTo(table.schema, table.name, loads::Since::Creation, 500), job);
}

std::vector<LoadReport> readLoads(const Sql &sql, const QString &schema, const LoadQuery &query, const Job &job)
{
    KnownLoads none;
    return readLoads(sql, schema, query, none, job);
}

std::vector<LoadReport> readLoads(const Sql &sql, const QString &schema, const LoadQuery &query, KnownLoads &known,
                                  const Job &job)
{
    const QStringList digests = textsOf(known, [](const auto &entry) { return QString::number(entry.first); });
    std::vector<LoadReport> loads;
    KnownLoads found;
    // The offsets keep the server from working out a row's text, or its digest, twice.
    sql.read(
        QStringLiteral("SELECT digest, CASE WHEN digest <> ALL ('{%1}'::bigint[]) THEN entry END FROM (SELECT entry, "
                       "hashtextextended(entry, 0) AS digest FROM (%2 OFFSET 0) chosen (entry) OFFSET 0) digested")
            .arg(digests.join(u','), query.sql(schema)),
        job, [&](const QSqlQuery &row) {
            const qint64 digest = row.value(0).toLongLong();
            loads.push_back(row.isNull(1)
                                ? known.at(digest)
                                : fromLedgerRow(QJsonDocument::fromJson(row.value(1).toString().toUtf8()).object()));
            loads.back().schema = schema;
            found.emplace(digest, loads.back());
        });
    known = std::move(found);
    std::ranges::reverse(loads);
    return loads;
}

} // namespace ingot::models
