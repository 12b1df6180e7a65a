#pragma once

#include "loaders/mapping/table_info.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// What becomes of values that do not fit a column's new type.
enum class Unfit { Refuse, Rescue };

/// Gives columns of one of Ingot's tables other types, and keeps what it takes to undo that. The caller's transaction
/// holds the table. Everything throws Failure.
class Retyping
{
public:
    Retyping(Ledger &ledger, QString name, const TableInfo &table);

    /// Returns how many values were rescued.
    qint64 apply(const std::map<QString, QString> &typeByColumn, Unfit unfit);
    /// Of the last apply(). Returns what came back, in words.
    QString undo();

private:
    /// SQL that is true for the rows whose value would not keep its meaning; empty if there are none.
    QString unfitRows(const ColumnInfo &column, const SqlType &type, Unfit unfit) const;

    Ledger &m_ledger;
    Connection &m_connection;
    QString m_name;
    QString m_target;
    const TableInfo &m_table;
    QString m_kept; ///< The side table of former values.
};

/// A value of the column that would not come back the same from `type`, if there is one. Call within a transaction.
std::optional<QString> firstValueChangedBy(Connection &connection, const QString &quotedTable, const ColumnInfo &column,
                                           const SqlType &type);

} // namespace ingot
