#pragma once

#include "loaders/scan/column_summary.h"
#include "models/warehouse/catalog_table.h"

namespace ingot::models {

/// One test of a row. The text may start with `=`, `!=`, `<`, `<=`, `>` or `>=`, be `null` or `not null`, or be an SQL
/// condition. Any other, and whatever follows a leading `~`, is looked for within the value, ignoring case.
struct RowCondition {
    QString column; ///< Empty: any column.
    QString text;
    bool isFromCell = false; ///< Its value is data, whatever it looks like.
    QString sql;             ///< If Ingot wrote the test itself. The text then only describes it.

    /// Whether it is an SQL condition, which names its own columns.
    bool isExpression(const CatalogTable &table) const;
    QString describe() const { return column.isEmpty() ? text : QStringLiteral("%1: %2").arg(column, text); }
    bool operator==(const RowCondition &) const = default;
};

RowCondition conditionFor(const ValueRange &range);

/// Which of a table's rows to show, and in what order.
struct RowQuery {
    std::vector<RowCondition> conditions;
    qint64 loadId = 0;
    bool onlyRescued = false;
    QString sortColumn;
    Qt::SortOrder sortOrder = Qt::AscendingOrder;

    bool isFiltered() const { return !conditions.empty() || loadId > 0 || onlyRescued; }
    bool operator==(const RowQuery &) const = default;
};

/// Throws Failure for a condition that cannot be run.
QString whereSql(const CatalogTable &table, const RowQuery &query);
/// Empty where the rows come as stored. No two rows tie, so that pages fit together.
QString orderSql(const CatalogTable &table, const RowQuery &query, bool reversed = false);
/// All of it as a SELECT.
QString selectSql(const CatalogTable &table, const RowQuery &query);

} // namespace ingot::models
