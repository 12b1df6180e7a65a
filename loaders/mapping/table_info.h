#pragma once

#include "loaders/base/lists.h"
#include "loaders/values/sql_type.h"
#include "loaders/values/value_format.h"

#include <map>
#include <vector>

namespace ingot {

/// In Ingot's tables, a column's comment is its header, and then any label and unit: `amt [label: Amount] [unit: $]`.
struct ColumnComment {
    QString header;
    QString unit;
    QString label;

    static ColumnComment of(const QString &comment);
    QString text() const;
};

struct ColumnInfo {
    QString name;
    SqlType type;     ///< A domain has its base type, and an enum is text.
    QString typeName; ///< As declared.
    QString comment;
    QString sequence; ///< The quoted name of the sequence that it owns, if any.
    QStringList enumLabels;
    bool notNull = false;
    bool hasDefault = false;
    bool generated = false;
    bool usedByView = false;
    bool holdsOnlyNulls = false; ///< Looked up for the text columns of Ingot's own tables.
};

/// What the catalog and the ledger say about a table that exists.
struct TableInfo {
    quint32 oid = 0;
    bool madeByIngot = false;
    bool partitioned = false;
    bool rowSecurity = false;
    bool protectedHistory = false;
    bool readable = true;
    bool owned = true;
    bool rewritesRows = false; ///< It has a trigger that runs before each row is written.
    bool hasRules = false;     ///< An INSERT would follow them, and a COPY does not.
    bool hasChildren = false;  ///< By inheritance, not as partitions or chunks.
    bool isHypertable = false; ///< TimescaleDB keeps its rows in chunks.
    QStringList privileges;
    qint64 pages = 0;
    std::vector<ColumnInfo> columns;
    QStringList primaryKey;
    std::vector<QStringList> uniqueKeys;
    QStringList indexedFirst;                       ///< Columns that lead an index.
    std::map<QString, ValueFormat> recordedFormats; ///< The latest of earlier loads, by column.
    /// By column and delimiter, because a file with another delimiter comes from another writer.
    std::map<std::pair<QString, char>, ValueFormat> formatsByWriter;
    std::map<QString, QString> lastSourceTypes; ///< What the last load's files held, by column.
    QStringList recordPaths;                    ///< Where earlier documents had their records, the latest first.

    /// Whether a query can find the rows that a transaction has just added.
    bool showsNewRows() const { return readable && !rowSecurity && !isHypertable; }
    const ColumnInfo *column(const QString &name) const { return itemWith(columns, &ColumnInfo::name, name); }
};

} // namespace ingot
