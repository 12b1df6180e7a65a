#pragma once

#include "loaders/mapping/table_info.h"
#include "loaders/postgres/ledger/ledger.h"

namespace ingot {

/// The way back into the table for the rows that a load displaced. The table's columns may have been renamed, dropped
/// or given other types since. Everything throws Failure.
class Restoration
{
public:
    /// `loads` were published together. Throws a refusal, whose text is a reason, unless every kept value would come
    /// back unchanged and into the column that it came from.
    Restoration(Ledger &ledger, const TableInfo &table, const std::vector<LoadReport> &loads);

    /// SQL that is true for the rows `t` that will be corrected in place, which an upsert's are.
    QString correctsInPlace() const;
    /// Returns how many rows were put back.
    qint64 apply() const;

private:
    /// A column of the kept rows, and the table's column that it is today.
    struct KeptColumn {
        QString name;
        QString typeName;
        const ColumnInfo *target = nullptr;
    };

    void requireUnchangedValues(const KeptColumn &column) const;
    QString rowsAsTheTableHasThem() const;

    Connection &m_connection;

    QString m_target;
    QString m_kept;
    std::vector<KeptColumn> m_columns;
    QStringList m_key;      ///< An upsert's, by today's names.
    QStringList m_restored; ///< The columns that are written.
};

} // namespace ingot
