#include "loaders/checks/table_checks.h"

#include "loaders/base/tr.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/values/names.h"

namespace ingot {

std::vector<std::pair<QString, SqlType>> readColumnTypes(Connection &connection, const QString &schema,
                                                         const QString &table)
{
    const Rows rows = connection.run("SELECT attname, CASE WHEN typtype = 'd' THEN format_type(typbasetype, NULL) ELSE "
                                     "format_type(atttypid, NULL) END FROM pg_attribute "
                                     "JOIN pg_type t ON t.oid = atttypid WHERE attrelid = to_regclass($1) AND attnum > "
                                     "0 AND NOT attisdropped ORDER BY attnum",
                                     {quotedName(schema, table)});
    if (rows.isEmpty())
        throw Failure(Tr::tr("%1 does not exist.").arg(schema + u'.' + table));
    std::vector<std::pair<QString, SqlType>> columns;
    for (int row = 0; row < rows.size(); ++row)
        columns.emplace_back(rows.text(row, 0), SqlType::named(rows.text(row, 1)));
    return columns;
}

TableChecks::TableChecks(Ledger &ledger, QString table) : m_ledger(ledger), m_table(std::move(table)) {}

Judge TableChecks::judge()
{
    const auto columns = readColumnTypes(m_ledger.connection(), m_ledger.schema(), m_table);
    return {m_ledger.connection(),
            {m_ledger.schema(), textsOf(columns, [](const auto &column) { return column.first; }),
             QStringLiteral("SELECT *, 0 AS %1 FROM %2")
                 .arg(CheckedRows::fileColumn, quotedName(m_ledger.schema(), m_table))}};
}

Messages TableChecks::change(const TablePlan &changes)
{
    Transaction transaction(m_ledger.connection());
    m_ledger.holdTable(m_table);
    const TableRules rules = readTableRules(m_ledger, m_table);
    for (const QString &rule : changes.waivers.uncheck) {
        if (!hasRule(rules.checks, rule))
            throw Failure(Tr::tr("%1 has no check %2.").arg(m_ledger.schema() + u'.' + m_table, quotedValue(rule)));
    }
    Messages messages;
    store(changes, rules, {}, messages);
    transaction.commit();
    return messages;
}

bool TableChecks::store(const TablePlan &changes, TableRules rules, const QSet<QString> &expectedTables,
                        Messages &messages)
{
    const Checks checks = checksOf(withTableRules(changes, rules), rules, messages);
    if (checks == rules.checks)
        return false;
    Checks fresh = checks;
    std::erase_if(fresh, [&](const Check &check) { return hasRule(rules.checks, check.rule); });
    Judge trial = judge();
    for (const Check &check : fresh)
        trial.requireSound(check, expectedTables);
    // Only running a rule shows whether it would write.
    trial.run(fresh, fresh);
    rules.checks = checks;
    writeTableRules(m_ledger, m_table, rules);
    return true;
}

CheckResults TableChecks::run()
{
    const Transaction transaction(m_ledger.connection(), QStringLiteral("READ ONLY"));
    const Checks checks = readTableRules(m_ledger, m_table).checks;
    return checks.empty() ? CheckResults() : judge().run(checks).front();
}

QString TableChecks::failingSql(const Check &check)
{
    const Transaction transaction(m_ledger.connection(), QStringLiteral("READ ONLY"));
    return judge().failingSql(check);
}

} // namespace ingot
