#include "models/warehouse/catalog_model.h"

#include "loaders/schema/ddl.h"
#include "loaders/schema/names.h"
#include "models/paged_model.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ingot::models {
namespace {

// Sizes come from the statistics where a lock would make pg_table_size() wait.
constexpr auto catalogQuery = R"(
SELECT n.nspname, c.relname, c.relkind IN ('v', 'm'),
       CASE WHEN c.oid IN (SELECT relation FROM pg_locks WHERE mode = 'AccessExclusiveLock' AND relation IS NOT NULL)
            THEN c.relpages * 8192::bigint ELSE pg_relation_size(c.oid) END,
       (SELECT json_agg(json_build_array(attname, format_type(atttypid, atttypmod)) ORDER BY attnum)::text
        FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped),
       EXISTS (SELECT FROM pg_description WHERE objoid = c.oid AND description = %1),
       EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = '_ingot_protect')
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm') AND NOT c.relispartition AND n.nspname !~ '^(pg_|information_schema$)'
  AND c.relname !~ '^_ingot_' AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT, INSERT')
ORDER BY n.nspname <> 'bronze', 1, 2)";

std::vector<CatalogTable> readCatalog(const Sql &sql, const Job &job)
{
    std::vector<CatalogTable> tables;
    if (sql.isUnborn())
        return tables;
    sql.read(QString::fromLatin1(catalogQuery).arg(quotedLiteral(ownTableMark)), job, [&](const QSqlQuery &row) {
        CatalogTable table{.schema = row.value(0).toString(),
                           .name = row.value(1).toString(),
                           .bytes = row.value(3).toLongLong(),
                           .isView = row.value(2).toBool(),
                           .madeByIngot = row.value(5).toBool(),
                           .isProtected = row.value(6).toBool()};
        for (const auto &column : QJsonDocument::fromJson(row.value(4).toString().toUtf8()).array())
            table.columns.push_back(
                {column.toArray().at(0).toString(), SqlType::named(column.toArray().at(1).toString()).name});
        table.prices = recognisePrices(table.columns);
        tables.push_back(std::move(table));
    });
    return tables;
}

} // namespace

QString CatalogTable::sqlName() const
{
    return quotedName(schema, name);
}

CatalogModel::CatalogModel(const Connections &connections) : m_reader(connections)
{
    connect(&connections, &Connections::contentChanged, this, &CatalogModel::refresh);
    connect(&connections, &Connections::databaseChanged, this, [this] {
        refresh();
        show({}, std::nullopt);
    });
    refresh();
}

void CatalogModel::refresh()
{
    m_reading.start([sql = m_reader.sql()](Job &job) { return readCatalog(sql, job); },
                    [this](std::vector<CatalogTable> tables) { show(std::move(tables), std::nullopt); },
                    [this](const Message &problem) { show({}, problem); });
}

void CatalogModel::show(std::vector<CatalogTable> tables, std::optional<Message> problem)
{
    beginResetModel();
    m_tables = std::move(tables);
    m_problem = std::move(problem);
    endResetModel();
}

int CatalogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_tables.size());
}

int CatalogModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CatalogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CatalogTable &table = m_tables[static_cast<size_t>(index.row())];
    if (index.column() == Size) {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == ToneRole)
            return static_cast<int>(Tone::Muted);
        return role == Qt::DisplayRole && table.bytes > 0 ? formatBytes(table.bytes) : QVariant();
    }
    if (role == IconRole)
        return table.isProtected ? "shield-lock" : table.prices ? "graph-up" : table.isView ? "eye" : "table";
    if (role == Qt::ToolTipRole)
        return plainToolTip(table.qualifiedName());
    return role == Qt::DisplayRole ? table.qualifiedName() : QVariant();
}

int CatalogModel::rowOf(const QString &qualifiedName) const
{
    const auto found = std::ranges::find(m_tables, qualifiedName, &CatalogTable::qualifiedName);
    return found == m_tables.end() ? -1 : static_cast<int>(found - m_tables.begin());
}

QStringList CatalogModel::schemas() const
{
    QStringList names;
    for (const CatalogTable &table : m_tables)
        names += table.schema;
    names.removeDuplicates();
    return names;
}

QStringList CatalogModel::tablesIn(const QString &schema) const
{
    QStringList names;
    for (const CatalogTable &table : m_tables) {
        if (table.schema == schema && !table.isView)
            names += table.name;
    }
    return names;
}

} // namespace ingot::models
