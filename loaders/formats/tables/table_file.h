#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/sources/content.h"

namespace ingot {

/// What a database says about one of its tables. Columns go by their headers.
struct DeclaredKeys {
    struct Relation {
        QStringList columns;
        QString table;
        QStringList targetColumns;
    };

    std::vector<QStringList> keys; ///< The primary one first.
    std::vector<Relation> relations;
};

/// A file of named tables with declared columns: a database, a dump, or a statistics file with its value labels. Each
/// table is a part. Making one reads nothing, and any thread may call it. Everything throws Failure.
class TableFile : public Polymorphic
{
public:
    /// With their numbers of records, in the file's order. No two have the same matchKey().
    virtual std::vector<RecordPlace> tables(const Job &job) = 0;
    /// `table` is a place among tables(). It sets the layout's `format`.
    virtual void read(size_t table, RowWriter &rows) = 0;
    virtual DeclaredKeys keysOf(size_t /*table*/, const Job & /*job*/) { return {}; }
};

/// The name of the part that a file is about, where its other parts only describe that one.
inline const QString mainPartName = QStringLiteral("(data)");

/// The part in which a statistics file says what its codes mean.
inline const QString labelsPartName = QStringLiteral("value labels");

/// A statistics file has this column only if it has kinds of missing value, so its lack says that there are none.
inline const QString missingKindsColumn = QStringLiteral("missing_values");
bool isOfStatisticsFile(const SourceLayout &layout);

/// Whether the table is called otherwise than its file.
bool hasOwnName(const RecordPlace &table, const Content &content);

/// The place of the part that is read if none is named: the main one, or else the largest.
size_t defaultPartOf(const std::vector<RecordPlace> &tables);

/// Reads that part, or the default one.
void readTableFile(const Content &content, const QString &part, RowWriter &rows);

} // namespace ingot
