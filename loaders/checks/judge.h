#pragma once

#include "loaders/postgres/client/connection.h"
#include "loaders/reports/check_result.h"

namespace ingot {

/// The rows that checks are run on, as queries.
struct CheckedRows {
    /// Among the judged rows, this column has the place of each row's file, from 0.
    static constexpr auto fileColumn = "_ingot_file";

    QString schema;
    QStringList columns; ///< Both queries have at least those that the rules name.
    QString judged;
    QString others; ///< The table's other rows, which only `unique` looks at. Empty if there are none.
    size_t files = 1;
};

/// Runs checks within the connection's transaction, which it keeps read-only meanwhile and leaves as it was.
/// Everything throws Failure.
class Judge
{
public:
    Judge(Connection &connection, CheckedRows rows) : m_connection(connection), m_rows(std::move(rows)) {}

    /// Has the server parse the rule, and reads no row. Throws a refusal that names the place of a mistake.
    /// A table that it refers to need not exist if it is among `expectedTables`.
    void requireSound(const Check &check, const QSet<QString> &expectedTables = {});

    /// For each file, a result for each check. One that cannot be run is not judged, and says why. But a refusal is
    /// thrown if one of `fresh` tries to write.
    std::vector<CheckResults> run(const Checks &checks, const Checks &fresh = {});

    /// SQL that is true for the judged rows that fail. For `unique`, that is all rows that share their value.
    QString failingSql(const Check &check);
    /// A query of the caller's own that holds such SQL.
    Rows readOnly(const QString &sql);

private:
    void refuseSideEffects(const QString &text, const Rule &rule);
    QString targetOf(const Rule &rule) const;
    /// A query for the rule's columns in the judged rows, and in the others, whose file is -1.
    QString valuesOfAll(const Rule &rule) const;
    /// Each row has a file, and then two counts for each of the checks.
    Rows count(const Checks &checks);

    Connection &m_connection;
    CheckedRows m_rows;
};

/// The qualified names of the tables that the checks refer to.
QStringList tablesReferredTo(const Checks &checks, const QString &schema);

} // namespace ingot
