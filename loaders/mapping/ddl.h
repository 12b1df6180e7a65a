#pragma once

#include "loaders/mapping/mapping.h"

namespace ingot {

/// On `_load_id`, this comment marks a table as made by Ingot.
inline const QString ownTableMark = QStringLiteral("Ingot: the load's row in _ingot_loads");

struct IndexDefinition {
    QString name;
    QStringList columns;
    bool unique = false;
};

/// The indexes that the plan needs and the table does not have yet.
std::vector<IndexDefinition> neededIndexes(const TablePlan &plan, const Mapping &mapping);

/// `table` is quoted. It fails if the table exists, so that one which someone else has just made takes no load.
QString createTableSql(const TablePlan &plan, const Mapping &mapping, const QString &table,
                       const QStringList &leftOut = {});
QStringList alterTableSql(const TablePlan &plan, const Mapping &mapping);
/// The comments that the load sets, by column: those of new columns, and of any whose unit it changes.
std::vector<std::pair<QString, QString>> columnComments(const Mapping &mapping);
QStringList commentSql(const TablePlan &plan, const Mapping &mapping);
/// `name` is quoted. It fails if the name is taken, so that no index goes missing in silence.
QString indexSql(const TablePlan &plan, const IndexDefinition &index, const QString &name);

/// The quoted name of the function that the trigger of protectionSql() calls.
QString refusingFunction(const QString &schema);
QString protectionSql(const QString &schema, const QString &quotedTable);
/// All of it as a script that can be run twice.
QString ddlScript(const TablePlan &plan, const Mapping &mapping);

} // namespace ingot
