#include "loaders/postgres/ledger/load_query.h"

#include "loaders/postgres/client/array_parameter.h"
#include "loaders/values/audit_columns.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

QString ofTableSince(const QString &table, loads::Since since)
{
    return QStringLiteral("table_name = %1 AND group_id >= (SELECT coalesce(max(group_id), 0) FROM loads WHERE "
                          "table_name = %1 AND (changes ? 'created' %2))")
        .arg(quotedLiteral(table),
             since == loads::Since::LastReplace ? "OR mode = 'replace' AND status = 'committed'" : "");
}

LoadQuery firstOf(const QString &condition, const char *order, int count)
{
    return {QStringLiteral("load_id = ANY (ARRAY(SELECT load_id FROM loads WHERE %1 ORDER BY load_id %2 LIMIT %3))")
                .arg(condition, order, QString::number(count))};
}

} // namespace

QString LoadQuery::sql(const QString &schema) const
{
    return QStringLiteral(
               "WITH loads AS NOT MATERIALIZED (TABLE %1._ingot_loads) SELECT CASE WHEN reading -> 'mark' IS NULL "
               "THEN to_json(l)::text ELSE (to_jsonb(l) #- '{reading,mark}')::text END FROM loads l "
               "WHERE %2 ORDER BY load_id")
        .arg(quotedName(schema), condition);
}

LoadQuery loads::withId(qint64 loadId)
{
    return {QStringLiteral("load_id = %1").arg(loadId)};
}

LoadQuery loads::ofGroup(qint64 groupId)
{
    return {QStringLiteral("group_id = %1").arg(groupId)};
}

LoadQuery loads::committedInGroup(qint64 groupId)
{
    return {QStringLiteral("group_id = %1 AND status = 'committed'").arg(groupId)};
}

LoadQuery loads::latest(int count)
{
    return firstOf(QStringLiteral("true"), "DESC", count);
}

LoadQuery loads::pageAfter(qint64 loadId, const QString &table)
{
    return firstOf(
        QStringLiteral("load_id > %1 AND %2 IN ('', table_name)").arg(QString::number(loadId), quotedLiteral(table)),
        "ASC", 2000);
}

LoadQuery loads::committedTo(const QString &schema, const QString &table, Since since, int count)
{
    return firstOf(QStringLiteral("%1 AND status = 'committed' AND to_regclass(%2) IS NOT NULL")
                       .arg(ofTableSince(table, since), quotedLiteral(quotedName(schema, table))),
                   "DESC", count);
}

LoadQuery loads::committedFrom(const QString &table, const QStringList &sources)
{
    return {QStringLiteral("table_name = %1 AND status = 'committed' AND source = ANY (%2)")
                .arg(quotedLiteral(table), quotedLiteral(arrayParameter(sources)))};
}

LoadQuery loads::latestFrom(const QString &table, const QStringList &sources)
{
    return {
        QStringLiteral("load_id = ANY (ARRAY(SELECT max(load_id) FROM loads WHERE table_name = %1 AND status IN "
                       "('committed', 'skipped') AND source = ANY (%2) GROUP BY source_path, source, sha256, status))")
            .arg(quotedLiteral(table), quotedLiteral(arrayParameter(sources)))};
}

LoadQuery loads::deliveriesLike(const QString &table, const QStringList &feeds, const QStringList &slices, size_t count)
{
    constexpr auto condition = R"(load_id = ANY (ARRAY(
        SELECT load_id FROM (
            SELECT load_id, feed, row_number() OVER (PARTITION BY slice, feed ORDER BY load_id DESC) AS of_feed,
                   row_number() OVER (PARTITION BY slice ORDER BY load_id DESC) AS of_slice
            FROM (SELECT load_id, reading #>> '{profile,feed}' AS feed, reading #>> '{profile,slice}' AS slice
                  FROM (SELECT * FROM loads WHERE %1 AND status = 'committed' ORDER BY load_id DESC LIMIT 5000) latest) l
            WHERE slice = ANY (%3) ) ranked
        WHERE of_slice <= %4 OR of_feed <= %4 AND feed = ANY (%2))))";
    return {QString(condition).arg(ofTableSince(table, Since::Creation), quotedLiteral(arrayParameter(feeds)),
                                   quotedLiteral(arrayParameter(slices)), QString::number(count))};
}

LoadQuery loads::latestOfEachFeed(const QString &schema)
{
    constexpr auto condition = R"(load_id = ANY (ARRAY(
SELECT load_id FROM (
    SELECT max(load_id) AS load_id, row_number() OVER (PARTITION BY table_name ORDER BY max(load_id) DESC) AS place
    FROM (SELECT * FROM loads WHERE status = 'committed' ORDER BY load_id DESC LIMIT 5000) latest
    WHERE to_regclass(%1 || '.' || quote_ident(table_name)) IS NOT NULL GROUP BY table_name, reading #>> '{profile,feed}'
) feeds WHERE place <= 3 ORDER BY load_id DESC LIMIT 300)))";
    return {QString(condition).arg(quotedLiteral(quotedName(schema)))};
}

LoadQuery loads::publishedAfter(const LoadReport &load)
{
    return {
        QStringLiteral("table_name = %1 AND status = 'committed' AND group_id <> %2 AND "
                       "(changes->>'published_at')::timestamptz > %3")
            .arg(quotedLiteral(load.table), QString::number(load.groupId), quotedLiteral(load.changes.publishedAt))};
}

LoadQuery loads::oneOfEachPrivacy(const QString &table, Since since)
{
    return {QStringLiteral("load_id IN (SELECT max(load_id) FROM loads WHERE %1 AND status IN ('committed', %2) GROUP "
                           "BY reading->'privacy', reading->'mask_key_check')")
                .arg(ofTableSince(table, since), since == Since::Creation ? "'undone'" : "NULL")};
}

LoadQuery loads::lackingRules(const QString &table, const QStringList &rules, qint64 exceptGroup)
{
    return {QStringLiteral("table_name = %1 AND group_id <> %2 AND status <> 'running' AND NOT coalesce(changes ? "
                           "'scrubbed', false) AND NOT coalesce(reading->'privacy' ?& %3::text[], false)")
                .arg(quotedLiteral(table), QString::number(exceptGroup), quotedLiteral(arrayParameter(rules)))};
}

QString sideTableName(SideTable purpose, qint64 groupId)
{
    constexpr std::array words{"kept_", "keys_", "stage_", "former_"};
    return ownTablePrefix + QLatin1String(words.at(static_cast<size_t>(purpose))) + QString::number(groupId);
}

QString ledgerSchemasSql()
{
    return QStringLiteral(
        "SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relname = '_ingot_loads' "
        "AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT') ORDER BY 1");
}

QString remoteNotesSql(const QString &schema)
{
    return QStringLiteral("SELECT DISTINCT source_path, reading->>'remote' FROM %1._ingot_loads WHERE source_path NOT "
                          "LIKE '/%' AND status IN ('committed', 'skipped') AND reading->'remote' ? 'unfolding'")
        .arg(quotedName(schema));
}

QString standingSourcesSql(const QString &schema)
{
    // A load that a later replace, or a later table of the same name, has displaced feeds nothing any more.
    return QStringLiteral(R"(
    SELECT table_name, source_system, source, sum(records)::bigint FROM (
        SELECT *, max(group_id) FILTER (WHERE mode = 'replace' OR changes ? 'created') OVER (PARTITION BY table_name) AS since
        FROM %1._ingot_loads WHERE status = 'committed') l
    WHERE group_id >= coalesce(since, 0) AND table_name IN (SELECT relname FROM pg_class WHERE relnamespace = %2::regnamespace)
    GROUP BY 1, 2, 3 ORDER BY 1, 2, 3)")
        .arg(quotedName(schema), quotedLiteral(quotedName(schema)));
}

} // namespace ingot
