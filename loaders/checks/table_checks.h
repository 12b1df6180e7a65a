#pragma once

#include "loaders/checks/judge.h"
#include "loaders/mapping/table_rules.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// The checks of a table that has landed. All throw Failure.
class TableChecks
{
public:
    TableChecks(Ledger &ledger, QString table);

    /// Adds the plan's checks, and takes away those that it waives, by a transaction of its own. Returns what to tell
    /// the user.
    Messages change(const TablePlan &changes);
    /// The same within a transaction that holds the table, whose rules are given. Returns whether anything changed.
    bool store(const TablePlan &changes, TableRules rules, const QSet<QString> &expectedTables, Messages &messages);
    /// On all of its rows.
    CheckResults run();
    /// SQL that is true for the table's rows that fail.
    QString failingSql(const Check &check);

private:
    Judge judge();

    Ledger &m_ledger;
    QString m_table;
};

/// The name and the type of each column of a table or a view. Throws Failure if there is no such thing.
std::vector<std::pair<QString, SqlType>> readColumnTypes(Connection &connection, const QString &schema,
                                                         const QString &table);

} // namespace ingot
