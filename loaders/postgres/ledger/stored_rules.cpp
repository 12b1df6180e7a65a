#include "loaders/postgres/ledger/stored_rules.h"

#include "loaders/values/names.h"

#include <QJsonDocument>

namespace ingot {
namespace {

constexpr auto rulesTable = "_ingot_rules";

// Unlike the ledger's rows, these must also reach a role that may only insert.
constexpr auto rulesDefinition = R"(
CREATE TABLE %1 (table_name text NOT NULL, target regclass NOT NULL, rules jsonb NOT NULL,
                 set_by name NOT NULL DEFAULT current_user, set_at timestamptz NOT NULL DEFAULT clock_timestamp());
COMMENT ON TABLE %1 IS 'Ingot masks, scopes and checks, format 1';
ALTER TABLE %1 ENABLE ROW LEVEL SECURITY;
CREATE POLICY readers ON %1 FOR SELECT USING (has_any_column_privilege(target::oid, 'INSERT, SELECT')
    OR pg_has_role(to_regrole(quote_ident(set_by)), 'USAGE'));
CREATE POLICY writers ON %1 FOR INSERT WITH CHECK (has_any_column_privilege(target::oid, 'INSERT') AND set_by = current_user);
CREATE POLICY replacers ON %1 FOR DELETE USING (has_any_column_privilege(target::oid, 'INSERT'));
GRANT SELECT, INSERT, DELETE ON %1 TO PUBLIC;
)";

// Where there may be rules: a query for those of every schema.
constexpr auto storesQuery = R"(
SELECT string_agg(format('SELECT *, %L::boolean AS is_here FROM %I.%I', nspname = %1, nspname, relname), ' UNION ALL ' ORDER BY c.oid)
FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
WHERE relname = '%2' AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT'))";

// The latest rules of the table itself, of each table that it is a partition of, and of its name. Checks are
// about one table's columns, so they do not go by the name.
constexpr auto rulesQuery = R"(
WITH stored AS (%1)
(SELECT DISTINCT ON (target) rules FROM stored
 WHERE target = to_regclass($2) OR target IN (SELECT pg_partition_ancestors(to_regclass($2))) ORDER BY target, set_at DESC)
UNION ALL
(SELECT rules - 'checks' FROM stored WHERE is_here AND (table_name = $1 OR to_regclass($2) IS NULL
     AND regexp_replace(table_name, '(19|20)\d\d[\d_wq]*', '#')
         IN (SELECT regexp_replace(unnest(ARRAY[$1, $3]::text[]), '(19|20)\d\d[\d_wq]*', '#')))
 ORDER BY set_at DESC LIMIT 1))";

/// Format 1 of the ledger kept the rules only in each load's plan, and a later load could forget them. So each
/// column's latest mask binds, and so does the latest scope.
TableRules rulesOfPastLoads(Ledger &ledger, const QString &table)
{
    TableRules rules;
    for (const LoadReport &load : ledger.select(loads::oneOfEachPrivacy(table, loads::Since::Creation))) {
        if (!load.reading.contains("privacy"))
            continue;
        const TablePlan plan = planOf(load);
        for (const auto &[column, mask] : plan.read.privacy.masks)
            rules.privacy.setMask(column, mask);
        if (!plan.read.privacy.scope.empty())
            rules.privacy.scope = plan.read.privacy.scope;
        for (const auto &format : load.formats)
            rules.clearColumns += matchKey(format.toObject()["column"].toString());
    }
    rules.clearColumns.removeDuplicates();
    return rules;
}

} // namespace

Later<TableRules> RulesReader::ask()
{
    Connection &connection = m_ledger.connection();
    const Later<Rows> stores = connection.ask(QString(storesQuery).arg(quotedLiteral(m_ledger.schema()), rulesTable));
    const bool hasLedger = m_ledger.exists();
    if (!m_stores)
        m_stores = stores().text();
    const Later<Rows> stored = m_stores->isEmpty() ? Later<Rows>([] { return Rows(); })
                                                   : connection.ask(QString(rulesQuery).arg(*m_stores),
                                                                    {m_table, quotedName(m_ledger.schema(), m_table),
                                                                     m_formerName.isEmpty() ? m_table : m_formerName});
    const Later<Rows> pastRules =
        hasLedger
            ? connection.ask(QStringLiteral("SELECT FROM %1 WHERE table_name = $1 AND reading ? 'privacy' LIMIT 1")
                                 .arg(m_ledger.name()),
                             {m_table})
            : Later<Rows>([] { return Rows(); });
    return [this, stores, stored, pastRules] {
        if (const QString present = stores().text(); std::exchange(m_stores, present) != present)
            return ask()();
        if (!pastRules().isEmpty() && stored().isEmpty())
            return rulesOfPastLoads(m_ledger, m_table);
        TableRules rules;
        for (const QString &json : stored().texts())
            rules.tighten(tableRulesFromJson(QJsonDocument::fromJson(json.toUtf8()).object()));
        return rules;
    };
}

TableRules readTableRules(Ledger &ledger, const QString &table)
{
    return RulesReader(ledger, table).ask()();
}

void writeTableRules(Ledger &ledger, const QString &table, const TableRules &rules)
{
    ledger.connection().run(
        QStringLiteral("WITH earlier AS (DELETE FROM %1 WHERE table_name = $1 AND target = $2::regclass) "
                       "INSERT INTO %1 (table_name, target, rules) VALUES ($1, $2::regclass, $3)")
            .arg(ledger.requireTable(rulesTable, QString::fromLatin1(rulesDefinition))),
        {table, quotedName(ledger.schema(), table),
         QString::fromUtf8(QJsonDocument(toJson(rules)).toJson(QJsonDocument::Compact))});
}

void redirectChecks(Ledger &ledger, const QString &table, const QString &newName)
{
    Connection &connection = ledger.connection();
    const QString store = quotedName(ledger.schema(), QString::fromLatin1(rulesTable));
    if (!ledger.hasTable(rulesTable))
        return;
    const Rows checked = connection.run(
        QStringLiteral("SELECT DISTINCT relname FROM %1 JOIN pg_class c ON c.oid = target WHERE rules ? 'checks' "
                       "AND relnamespace = $1::regnamespace AND has_any_column_privilege(c.oid, 'INSERT')")
            .arg(store),
        {quotedName(ledger.schema())});
    for (const QString &other : checked.texts()) {
        TableRules rules = readTableRules(ledger, other);
        const Checks before = rules.checks;
        for (Check &check : rules.checks)
            succeeds([&] { check.rule = withTableRenamed(check.rule, ledger.schema(), table, newName); });
        if (rules.checks != before)
            writeTableRules(ledger, other, rules);
    }
}

} // namespace ingot
