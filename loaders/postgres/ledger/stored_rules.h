#pragma once

#include "loaders/mapping/table_rules.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// The table's masks, scope and checks, from `_ingot_rules`. They follow a table that is renamed or moved, and hold for
/// its partitions. Masks and scope also pass to a new table whose name is the same, or differs only in a date, since
/// the same feed fills that. Throws Failure.
TableRules readTableRules(Ledger &ledger, const QString &table);

/// Asks for one table's rules, as often as need be. From the second time on, that takes one round trip and not two.
class RulesReader
{
public:
    /// `formerName` is the table that the same records went to while they were their file's only ones.
    RulesReader(Ledger &ledger, QString table, QString formerName = {})
        : m_ledger(ledger), m_table(std::move(table)), m_formerName(std::move(formerName))
    {
    }

    /// The reader must outlive the result.
    Later<TableRules> ask();

private:
    Ledger &m_ledger;
    QString m_table;
    QString m_formerName;
    std::optional<QString> m_stores; ///< A query for the rules of every schema; empty if none has any.
};

/// Call within a transaction that holds the table, which must exist. Throws Failure.
void writeTableRules(Ledger &ledger, const QString &table, const TableRules &rules);

/// Makes the checks in the schema that refer to a table follow its new name.
void redirectChecks(Ledger &ledger, const QString &table, const QString &newName);

} // namespace ingot
