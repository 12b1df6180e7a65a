#include "loaders/formats/databases/sql_dialect.h"

#include "loaders/base/message.h"
#include "loaders/base/tr.h"

#include <QRegularExpression>

namespace ingot {
namespace {

// The locks show what was read. The catalog's rows are those of the snapshot, whereas its functions tell of the
// present. An xmax within the horizon marks a row of the catalog that was replaced since. A new partition has no rows
// to show.
const QString alteredInPostgresSql = QStringLiteral(R"(
SELECT present.identity
FROM (SELECT DISTINCT relation FROM pg_locks WHERE pid = pg_backend_pid() AND relation >= 16384) held
CROSS JOIN pg_identify_object('pg_class'::regclass, relation, 0) present
CROSS JOIN age(mod(txid_snapshot_xmin(txid_current_snapshot()), 4294967296)::text::xid) horizon
LEFT JOIN pg_class c ON c.oid = relation LEFT JOIN pg_namespace n ON n.oid = relnamespace
WHERE present.type IN ('table', 'view', 'materialized view') AND CASE
    WHEN c.oid IS NULL THEN pg_get_partition_constraintdef(relation) IS NULL
    ELSE present.identity <> quote_ident(nspname) || '.' || quote_ident(relname)
        OR pg_relation_filenode(relation) <> relfilenode
        OR current_setting('server_version_num')::int >= 140000
            AND has_column_privilege(relation, (relnatts + 1)::int2, 'SELECT') IS NOT NULL
        OR EXISTS (SELECT FROM pg_inherits WHERE inhparent = relation AND age(xmax) <= horizon)
        OR EXISTS (SELECT FROM pg_rewrite WHERE ev_class = relation AND age(xmax) <= horizon)
        OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = relation AND (age(xmax) <= horizon
            OR atttypid >= 16384 AND EXISTS (SELECT FROM pg_enum WHERE age(xmax) <= horizon))) END
ORDER BY (nspname, relname) IS DISTINCT FROM (%1, %2), 1)");

SqlDialect postgresDialect()
{
    return {.family = SqlDialect::Family::Postgres,
            // The last two settings keep the order of a table's rows the same from one reading to the next.
            .beginning = {"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", QStringLiteral(R"(
SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres'; SET LOCAL TimeZone = 'UTC';
SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex'; SET LOCAL standard_conforming_strings = on;
SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN ('jit', 'synchronize_seqscans',
    'max_parallel_workers_per_gather'); SAVEPOINT ingot)")},
            .recovery = QStringLiteral("ROLLBACK TO SAVEPOINT ingot"),
            .tablesSql = QStringLiteral(R"(
SELECT nspname, c.relname, size.rows, size.bytes, obj_description(c.oid, 'pg_class'), (c.relkind = 'v')::int,
       (nspname = 'public')::int
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace, LATERAL (
    SELECT sum(CASE WHEN reltuples > 0 THEN reltuples::bigint ELSE pg_stat_get_live_tuples(oid) END) AS rows,
           sum(pg_table_size(oid)) AS bytes
    FROM pg_class WHERE relkind IN ('r', 'm')
        AND oid = ANY (c.oid || ARRAY(SELECT inhrelid FROM pg_inherits WHERE inhparent = c.oid))) size
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND nspname !~ '^(pg_|information_schema$)'
    AND has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT')
ORDER BY 1, 2)"),
            .keysSql = QStringLiteral(R"(
SELECT conname, upper(contype::text), a.attname, nspname, relname, f.attname
FROM pg_constraint k CROSS JOIN generate_subscripts(conkey, 1) place
JOIN pg_attribute a ON a.attrelid = conrelid AND a.attnum = conkey[place]
LEFT JOIN pg_attribute f ON f.attrelid = confrelid AND f.attnum = confkey[place]
LEFT JOIN pg_class c ON c.oid = confrelid LEFT JOIN pg_namespace n ON n.oid = relnamespace
WHERE conrelid = (quote_ident(%1) || '.' || quote_ident(%2))::regclass AND contype IN ('p', 'u', 'f')
ORDER BY contype <> 'p', conname, place)"),
            .commentsSql = QStringLiteral(R"(
SELECT attname, col_description(attrelid, attnum) FROM pg_attribute
WHERE attrelid = (quote_ident(%1) || '.' || quote_ident(%2))::regclass AND attnum > 0)"),
            .alteredSql = alteredInPostgresSql};
}

SqlDialect mySqlDialect()
{
    return {.family = SqlDialect::Family::MySql,
            .quotes = QStringLiteral("``"),
            // IS NULL would also find the dates of zeros.
            .isNull = QStringLiteral("<=> NULL"),
            .beginning = {"SET time_zone = '+00:00', net_write_timeout = 3600, sql_select_limit = 18446744073709551615",
                          "SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
                          "SET @ingot_began = NOW()", "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY"},
            .recovery = QStringLiteral("DO 0"),
            .tablesSql = QStringLiteral(R"(
SELECT table_schema, table_name, table_rows, data_length, IF(table_type = 'VIEW', '', table_comment),
       table_type = 'VIEW', DATABASE() IS NOT NULL
FROM information_schema.tables
WHERE table_type <> 'SEQUENCE' AND (table_schema = DATABASE() OR DATABASE() IS NULL
    AND table_schema NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema'))
ORDER BY 1, 2)"),
            .keysSql = QStringLiteral(R"(
SELECT constraint_name, IF(referenced_table_name IS NOT NULL, 'F', IF(constraint_name = 'PRIMARY', 'P', 'U')),
       column_name, referenced_table_schema, referenced_table_name, referenced_column_name
FROM information_schema.key_column_usage WHERE table_schema = %1 AND table_name = %2
ORDER BY constraint_name <> 'PRIMARY', 1, 2, ordinal_position)"),
            .commentsSql = QStringLiteral("SELECT column_name, column_comment FROM information_schema.columns "
                                          "WHERE table_schema = %1 AND table_name = %2"),
            .alteredSql = QStringLiteral("SELECT table_name FROM information_schema.tables WHERE table_schema = %1 "
                                         "AND table_name = %2 AND create_time > @ingot_began")};
}

SqlDialect sqlServerDialect()
{
    return {.family = SqlDialect::Family::SqlServer,
            .quotes = QStringLiteral("[]"),
            .count = QStringLiteral("COUNT_BIG"),
            .tablesSql = QStringLiteral(R"(
SELECT s.name, o.name,
       (SELECT SUM(p.rows) FROM sys.partitions p WHERE p.object_id = o.object_id AND p.index_id < 2),
       (SELECT SUM(u.used_pages) * 8192 FROM sys.partitions p JOIN sys.allocation_units u
        ON u.container_id = p.partition_id WHERE p.object_id = o.object_id AND p.index_id < 2),
       CAST(e.value AS nvarchar(4000)), CASE WHEN o.type = 'V' THEN 1 ELSE 0 END, CASE WHEN s.name = 'dbo' THEN 1 ELSE 0 END
FROM sys.objects o JOIN sys.schemas s ON s.schema_id = o.schema_id
LEFT JOIN sys.extended_properties e
    ON e.class = 1 AND e.major_id = o.object_id AND e.minor_id = 0 AND e.name = 'MS_Description'
WHERE o.type IN ('U', 'V') AND o.is_ms_shipped = 0 ORDER BY 1, 2)"),
            .commentsSql = QStringLiteral(R"(
SELECT COL_NAME(major_id, minor_id), CAST(value AS nvarchar(4000)) FROM sys.extended_properties
WHERE class = 1 AND name = 'MS_Description' AND minor_id > 0
    AND major_id = OBJECT_ID(QUOTENAME(%1) + '.' + QUOTENAME(%2)))")};
}

} // namespace

QString decimalTypeName(qint64 precision, qint64 scale)
{
    return precision >= 1 && precision <= 1000 && scale >= 0 && scale <= precision
               ? QStringLiteral("numeric(%1,%2)").arg(precision).arg(scale)
               : QStringLiteral("numeric");
}

SqlDialect SqlDialect::of(Family family)
{
    return family == Family::Postgres    ? postgresDialect()
           : family == Family::MySql     ? mySqlDialect()
           : family == Family::SqlServer ? sqlServerDialect()
                                         : SqlDialect();
}

QString SqlDialect::quoted(const QString &name) const
{
    return quotes.front() + QString(name).replace(quotes.back(), QString(2, quotes.back())) + quotes.back();
}

QString SqlDialect::literal(const QString &text) const
{
    // What a backslash means in MySQL depends on the server's mode.
    if (family == Family::MySql && text.contains(u'\\'))
        return QStringLiteral("_utf8mb4 X'%1'").arg(QString::fromLatin1(text.toUtf8().toHex()));
    return QLatin1String(family == Family::SqlServer ? "N'" : "'") + QString(text).replace(u'\'', "''") + u'\'';
}

QString SqlDialect::literal(const QString &text, const SourceColumn &column) const
{
    static const QRegularExpression numeral(R"(\A-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\z)");
    if (column.shape == SourceColumn::Shape::Bytes) {
        const char *form = family == Family::Postgres ? "'\\x%1'" : family == Family::SqlServer ? "0x%1" : "X'%1'";
        return QString::fromLatin1(form).arg(QString::fromLatin1(QByteArray::fromHex(text.toLatin1()).toHex()));
    }
    // Only with the T does SQL Server read a datetime in one way in every language.
    if (family == Family::SqlServer && column.type == u"timestamp")
        return literal(QString(text).replace(u' ', u'T'));
    // PostgreSQL gives a quoted value the column's type, whereas MySQL would compare it as a float.
    if (family == Family::Postgres || !column.isNumber())
        return literal(text);
    if (!numeral.match(text).hasMatch())
        throw Failure(
            Tr::tr("The values of %1 cannot tell which rows are new. Choose another column.").arg(column.name));
    return text;
}

QString SqlDialect::select(const QString &columnsAndRest, qint64 mostRows) const
{
    const QString most = QString::number(mostRows);
    return family == Family::SqlServer ? QStringLiteral("SELECT TOP (%1) %2").arg(most, columnsAndRest)
           : family == Family::Other   ? QLatin1String("SELECT ") + columnsAndRest
                                       : QStringLiteral("SELECT %1 LIMIT %2").arg(columnsAndRest, most);
}

} // namespace ingot
