#pragma once

#include "loaders/mapping/table_info.h"
#include "loaders/postgres/ledger/ledger.h"
#include "loaders/postgres/upkeep/retyping.h"

namespace ingot {

/// Changes to a table that Ingot made, each by one transaction. Any other table is refused. All throw Failure.
class TableAdmin
{
public:
    TableAdmin(Ledger &ledger, QString table);

    /// What dropping the table would take with it, in words.
    QString describeDrop();
    void drop();
    /// The ledger's loads follow the table, so that they can still be verified and undone.
    void rename(const QString &newName);
    /// Refuses a type in which any value would change, unless those are few and may be rescued. Returns how many were.
    qint64 rebuild(const std::map<QString, QString> &typeByColumn, Unfit unfit = Unfit::Refuse);
    /// Of the last one. Returns what came back, in words.
    QString undoRebuild();
    /// While it is on, the server refuses UPDATE, DELETE and TRUNCATE.
    void setProtected(bool isProtected);

private:
    TableInfo takeOwnTable();
    TableInfo takeUnprotectedTable();

    Ledger &m_ledger;
    Connection &m_connection;
    QString m_table;
    QString m_target;
};

} // namespace ingot
