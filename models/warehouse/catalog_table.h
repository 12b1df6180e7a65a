#pragma once

#include "loaders/postgres/ledger/load_query.h"
#include "models/warehouse/sql_reader.h"

namespace ingot::models {

struct NamedColumn {
    QString name;
    QString type;

    bool operator==(const NamedColumn &) const = default;
};

struct CatalogTable {
    QString schema;
    QString name;
    std::vector<NamedColumn> columns;
    qint64 bytes = 0;
    qint64 pages = 0; ///< Of a table that holds all of its rows itself.
    qint64 estimatedRows = -1;
    bool isView = false;
    bool hasRowAddresses = false; ///< Its rows can be found by `ctid`.
    bool madeByIngot = false;
    bool isProtected = false;
    QString query; ///< Stands in for the name, where the rows are the result of a query.

    QString qualifiedName() const { return schema + u'.' + name; }
    QString sqlName() const;
    /// Empty if there is no such column.
    QString typeOf(const QString &column) const;
    bool hasColumn(const QString &column) const { return !typeOf(column).isEmpty(); }
    QStringList columnNames() const;
    bool isTraceable() const { return hasColumn("_load_id") && hasColumn("_row"); }
};

/// The tables and views that the role can see, without Ingot's own. These throw Failure.
std::vector<CatalogTable> readCatalog(const Sql &sql, const Job &job);
/// The schemas whose ledger the role can read.
QStringList readLedgerSchemas(const Sql &sql, const Job &job);
/// A table's latest committed loads, the newest first.
std::vector<LoadReport> readLoadsOf(const Sql &sql, const CatalogTable &table, const Job &job);
/// The newest first.
std::vector<LoadReport> readLoads(const Sql &sql, const QString &schema, const LoadQuery &query, const Job &job);
/// Loads that were read before, by the digest of their row.
using KnownLoads = std::map<qint64, LoadReport>;
/// The same, but the server sends only the rows that are not `known`. Those become the ones that it has found.
std::vector<LoadReport> readLoads(const Sql &sql, const QString &schema, const LoadQuery &query, KnownLoads &known,
                                  const Job &job);

} // namespace ingot::models
