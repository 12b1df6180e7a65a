#pragma once

#include "loaders/postgres/client/connection.h"

namespace ingot {

/// Refuses, naming the constraint, a change to a table that would change other rows too.
class CascadeGuard
{
public:
    /// Make it once the table is locked.
    CascadeGuard(Connection &connection, QString quotedTable);

    /// For deleting the rows `t` that meet the condition.
    void checkDelete(const QString &condition) const;
    /// `changes(columns)` is SQL that is true for the rows `t` in which one of them will change.
    void checkUpdate(const std::function<QString(const QStringList &)> &changes) const;

private:
    enum class Action { Delete, Update };

    void check(Action action, const std::function<QString(const QStringList &)> &affected) const;

    Connection &m_connection;
    QString m_table;
    Later<Rows> m_references;
};

} // namespace ingot
