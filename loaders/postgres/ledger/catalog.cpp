#include "loaders/postgres/ledger/catalog.h"

#include "loaders/mapping/column_fill.h"
#include "loaders/mapping/ddl.h"
#include "loaders/mapping/format_inference.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <QJsonDocument>

namespace ingot {
namespace {

// Planning the description is a good part of a small load's time, so a new table is spared it.
constexpr auto searchQuery = R"(
SELECT oid, relkind, relname FROM pg_class WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = $1)
AND lower(relname) = lower($2::name) AND (relname = $2 OR relkind IN ('r', 'p')) ORDER BY relname <> $2)";

// A row for each column. Its first twelve values are the table's.
constexpr auto descriptionQuery = R"(
WITH RECURSIVE target AS (SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
                          WHERE nspname = $1 AND relname = $2 AND relkind IN ('r', 'p')),
facts AS MATERIALIZED (
SELECT row_security_active(c.oid), has_table_privilege(c.oid, 'SELECT'),
       pg_relation_size(c.oid) / current_setting('block_size')::bigint,
       EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = '_ingot_protect'),
       (SELECT json_agg(json_build_object('primary', i.indisprimary, 'unique', i.indisunique, 'columns',
            (SELECT json_agg(a.attname ORDER BY k.place) FROM unnest(i.indkey) WITH ORDINALITY k (number, place)
             JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = k.number WHERE k.place <= i.indnkeyatts)))
        FROM pg_index i WHERE i.indrelid = c.oid AND i.indisvalid AND i.indpred IS NULL AND i.indexprs IS NULL),
       pg_has_role(c.relowner, 'USAGE'),
       EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgtype & 3 = 3 AND tgtype & 20 <> 0 AND tgenabled <> 'D'
               AND tgname <> 'ts_insert_blocker'),
       c.relkind = 'r' AND EXISTS (SELECT FROM pg_inherits JOIN pg_class child ON child.oid = inhrelid
                                   WHERE inhparent = c.oid AND child.relnamespace::regnamespace::text <> '_timescaledb_internal'),
       concat_ws(' ', CASE WHEN has_any_column_privilege(c.oid, 'INSERT') THEN 'INSERT' END,
                 CASE WHEN has_table_privilege(c.oid, 'UPDATE') THEN 'UPDATE' END,
                 CASE WHEN has_table_privilege(c.oid, 'DELETE') THEN 'DELETE' END,
                 CASE WHEN has_table_privilege(c.oid, 'SELECT') THEN 'SELECT' END),
       EXISTS (SELECT FROM pg_inherits JOIN pg_class child ON child.oid = inhrelid
               WHERE inhparent = c.oid AND child.relnamespace::regnamespace::text = '_timescaledb_internal'),
       EXISTS (SELECT FROM pg_class known JOIN pg_namespace home ON home.oid = known.relnamespace
               WHERE home.nspname = '_timescaledb_catalog' AND known.relname = 'hypertable'
                 AND has_schema_privilege(home.oid, 'USAGE') AND has_table_privilege(known.oid, 'SELECT')),
       c.relhasrules
FROM pg_class c WHERE c.oid = (TABLE target)),
base AS (
    SELECT attnum, atttypid AS type, atttypmod AS modifier FROM pg_attribute WHERE attrelid = (TABLE target) AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT attnum, typbasetype, typtypmod FROM base JOIN pg_type t ON t.oid = base.type WHERE typtype = 'd')
SELECT facts.*, a.attname, format_type(base.type, base.modifier), format_type(a.atttypid, a.atttypmod), col_description(a.attrelid, a.attnum),
       pg_get_serial_sequence(a.attrelid::regclass::text, a.attname),
       (SELECT json_agg(enumlabel) FROM pg_enum WHERE enumtypid = base.type),
       a.attnotnull, a.atthasdef OR a.attidentity <> '', a.attgenerated <> '',
       EXISTS (SELECT FROM pg_depend WHERE refobjid = a.attrelid AND refobjsubid = a.attnum AND classid = 'pg_rewrite'::regclass),
       base.type, base.modifier
FROM facts LEFT JOIN (base JOIN pg_type t ON t.oid = base.type AND typtype <> 'd'
                      JOIN pg_attribute a ON a.attrelid = (TABLE target) AND a.attnum = base.attnum) ON true ORDER BY a.attnum)";

// The types of a type's elements, bounds or fields, each with its modifier. PostgreSQL 13 knows no multiranges.
constexpr auto typeQuery = R"(
SELECT format_type(t.oid, $2::int), t.typtype, t.typcategory, part.type, part.modifier, (SELECT typdelim FROM pg_type WHERE oid = part.type), 0::money::text
FROM pg_type t LEFT JOIN LATERAL (
    SELECT t.typbasetype AS type, t.typtypmod AS modifier, 0 AS place WHERE t.typtype = 'd'
    UNION ALL SELECT t.typelem, $2::int, 0 WHERE t.typtype = 'b' AND t.typcategory = 'A'
    UNION ALL SELECT rngsubtype, -1, 0 FROM pg_range WHERE rngtypid = t.oid
    UNION ALL SELECT rngtypid, -1, 0 FROM pg_range r WHERE to_jsonb(r)->>'rngmultitypid' = t.oid::text
    UNION ALL SELECT atttypid, atttypmod, attnum FROM pg_attribute WHERE attrelid = t.typrelid AND attnum > 0 AND NOT attisdropped
) part ON true WHERE t.oid = $1 ORDER BY part.place)";

// The last fifty loads, each with whether the ledger records the making of the table. Without loads, one row still
// tells that.
constexpr auto historyQuery = R"(
SELECT formats, changes ? 'created', reading->>'record_path', reading->'dialect'->>'delimiter', is_own
FROM (SELECT EXISTS (SELECT FROM %1 WHERE table_name = $1 AND changes ? 'created')) own (is_own)
LEFT JOIN (SELECT * FROM %1 WHERE table_name = $1 AND status = 'committed' ORDER BY load_id DESC LIMIT 50) l ON true
ORDER BY load_id DESC)";

/// With all that its name does not tell, down to the types within it.
SqlType readType(Connection &connection, const QString &oid, const QString &modifier)
{
    using Syntax = SqlType::Syntax;
    const Rows rows = connection.run(typeQuery, {oid, modifier});
    const QString kind = rows.text(0, 1);
    if (kind == u'd')
        return readType(connection, rows.text(0, 3), rows.text(0, 4));
    SqlType type = SqlType::named(rows.text(0, 0));
    if (type.kind != SqlType::Kind::Other)
        return type;
    if (type.syntax == Syntax::Money)
        type.detail = rows.text(0, 6).toStdString();
    if (type.syntax == Syntax::Unknown && (kind == u'e' || rows.text(0, 2) == u'S'))
        type.syntax = Syntax::Words;
    if (rows.text(0, 3).isEmpty())
        return type;
    if (kind != u'b')
        type.syntax = kind == u'r' ? Syntax::Range : kind == u'm' ? Syntax::Multirange : Syntax::Row;
    else if (rows.text(0, 5) != u',')
        type.syntax = Syntax::Unknown;
    type.parts.clear();
    for (int part = 0; part < rows.size(); ++part)
        type.parts.push_back(readType(connection, rows.text(part, 3), rows.text(part, 4)));
    return type;
}

QJsonArray arrayIn(const Rows &rows, int row, int column)
{
    return QJsonDocument::fromJson(rows.text(row, column).toUtf8()).array();
}

void readIndexes(const QJsonArray &indexes, TableInfo &table)
{
    for (const auto &entry : indexes) {
        const QJsonObject index = entry.toObject();
        const QStringList columns = index["columns"].toVariant().toStringList();
        table.indexedFirst += columns.value(0);
        if (index["unique"].toBool())
            table.uniqueKeys.push_back(columns);
        if (index["primary"].toBool())
            table.primaryKey = columns;
    }
}

void readColumns(Connection &connection, const Rows &rows, TableInfo &table)
{
    for (int row = 0; row < rows.size() && !rows.isNull(row, 12); ++row) {
        const QStringList labels = QVariant(arrayIn(rows, row, 17).toVariantList()).toStringList();
        table.columns.push_back({.name = rows.text(row, 12),
                                 .type = labels.isEmpty() ? SqlType::named(rows.text(row, 13)) : SqlType(),
                                 .typeName = rows.text(row, 14),
                                 .comment = rows.text(row, 15),
                                 .sequence = rows.text(row, 16),
                                 .enumLabels = labels,
                                 .notNull = rows.flag(row, 18),
                                 .hasDefault = rows.flag(row, 19),
                                 .generated = rows.flag(row, 20),
                                 .usedByView = rows.flag(row, 21)});
        if (SqlType &type = table.columns.back().type; type.kind == SqlType::Kind::Other)
            type = readType(connection, rows.text(row, 22), rows.text(row, 23));
    }
}

void readHistory(const Rows &loads, TableInfo &table)
{
    const ColumnInfo *mark = table.column("_load_id");
    table.madeByIngot = mark && mark->comment == ownTableMark && loads.flag(0, 4);
    std::map<std::pair<QString, char>, FormatEvidence> evidence;
    for (int load = 0; load < loads.size(); ++load) {
        const char delimiter = loads.text(load, 3).toLatin1().append('\0').front();
        for (const ColumnFill &fill : fillsFromRecord(arrayIn(loads, load, 0))) {
            table.recordedFormats.try_emplace(fill.name, fill.format);
            // Earlier loads that disagree settle nothing.
            FormatEvidence &proven = evidence[{fill.name, delimiter}];
            proven.add(FormatEvidence(fill.format));
            ValueFormat &format = table.formatsByWriter.try_emplace({fill.name, delimiter}, fill.format).first->second;
            format.decimalMark = proven.decimalMark();
            format.dateOrder = proven.dateOrder();
            if (load == 0 && !fill.sourceType.isEmpty())
                table.lastSourceTypes[fill.name] = fill.sourceType;
        }
        if (const QString path = loads.text(load, 2); !path.isEmpty())
            table.recordPaths += path;
        if (loads.flag(load, 1))
            break;
    }
}

/// Only columns that the last load did not find values in can be empty, which spares most tables the search.
void findEmptyColumns(Ledger &ledger, const QString &name, TableInfo &table)
{
    std::vector<ColumnInfo *> candidates;
    QStringList tests;
    for (ColumnInfo &column : table.columns) {
        if (column.type != SqlType() || isAuditColumn(column.name) || table.lastSourceTypes.contains(column.name))
            continue;
        candidates.push_back(&column);
        tests += QStringLiteral("EXISTS (SELECT FROM %1 WHERE %2 IS NOT NULL)")
                     .arg(quotedName(ledger.schema(), name), quotedName(column.name));
    }
    if (tests.isEmpty())
        return;
    const Rows filled = ledger.connection().run("SELECT " + tests.join(u','));
    for (size_t index = 0; index < candidates.size(); ++index)
        candidates[index]->holdsOnlyNulls = !filled.flag(0, static_cast<int>(index));
}

/// `history` is empty if there is no ledger.
TableInfo describeTable(Ledger &ledger, const QString &table, const Rows &found, const Later<Rows> &description,
                        const Later<Rows> &history)
{
    if (const QString actual = found.text(0, 2); actual != table) {
        throw refusal(Tr::tr("There is no table %1.%2, but there is %1.%3, which differs only in case.")
                          .arg(ledger.schema(), table, actual),
                      {{Tr::tr("Load into that"), Option::Table, actual.contains(u'.') ? quotedName(actual) : actual}});
    }
    const QString kind = found.text(0, 1);
    if ((kind != u'r' && kind != u'p') || table.startsWith(ownTablePrefix))
        throw refusal(
            Tr::tr("%1.%2 is not a table that can be loaded. Choose another name.").arg(ledger.schema(), table));
    const Rows facts = description();
    // TimescaleDB's catalog also knows a hypertable that has no chunks yet, or keeps them in another schema.
    constexpr auto listing = "SELECT FROM _timescaledb_catalog.hypertable WHERE schema_name = $1 AND table_name = $2";
    const bool listed = facts.flag(0, 10) && ledger.connection().findsRows(listing, {ledger.schema(), table});
    TableInfo info{.oid = found.text().toUInt(),
                   .partitioned = kind == u'p',
                   .rowSecurity = facts.flag(0, 0),
                   .protectedHistory = facts.flag(0, 3),
                   .readable = facts.flag(0, 1),
                   .owned = facts.flag(0, 5),
                   .rewritesRows = facts.flag(0, 6),
                   .hasRules = facts.flag(0, 11),
                   .hasChildren = facts.flag(0, 7) && !listed,
                   .isHypertable = listed || facts.flag(0, 9),
                   .privileges = facts.text(0, 8).split(u' '),
                   .pages = facts.number(0, 2)};
    readIndexes(arrayIn(facts, 0, 4), info);
    readColumns(ledger.connection(), facts, info);
    if (history)
        readHistory(history(), info);
    if (info.madeByIngot && info.readable)
        findEmptyColumns(ledger, table, info);
    return info;
}

} // namespace

Later<std::optional<TableInfo>> askForTableInfo(Ledger &ledger, const QString &table)
{
    Connection &connection = ledger.connection();
    const Later<Rows> search = connection.ask(searchQuery, {ledger.schema(), table});
    const Later<Rows> description = connection.askInCase(descriptionQuery, {ledger.schema(), table});
    const Later<Rows> history =
        ledger.exists() ? connection.askInCase(QString(historyQuery).arg(ledger.name()), {table}) : Later<Rows>();
    return [&ledger, table, search, description, history] {
        const Rows found = search();
        return found.isEmpty() ? std::nullopt
                               : std::optional(describeTable(ledger, table, found, description, history));
    };
}

} // namespace ingot
