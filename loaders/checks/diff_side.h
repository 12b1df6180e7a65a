#pragma once

#include "loaders/checks/row_comparison.h"
#include "loaders/mapping/column_fill.h"
#include "loaders/postgres/client/connection.h"

namespace ingot {

/// One side of a comparison, ready to be read: the records of files, or the rows of a table.
struct DiffSide {
    struct Column {
        QString name;
        SqlType type;
        QString unit;
        bool hasValues = true;
        QString header; ///< As its source spelt it, if that is known.
    };

    /// Without their audit columns.
    static DiffSide ofFiles(const QString &title, std::vector<FileFill> files);
    /// `rows` is what follows FROM. The connection must be in a transaction, and serve nothing else meanwhile.
    static DiffSide ofRows(const QString &title, Connection &connection, const QString &rows,
                           const std::vector<std::pair<QString, SqlType>> &columns,
                           const std::optional<TableInfo> &table);

    QString title;
    std::vector<Column> columns;
    std::vector<FileFill> files;
    Connection *connection = nullptr;
    QString rows;
    bool keepsFlawedRecords = false; ///< It has the raw text of records that could not be split, or may have.
};

/// By the key, or as whole rows without one. Throws Failure.
Comparison compareSides(const std::array<DiffSide, 2> &sides, const QStringList &key, Job &job,
                        const DifferenceTaker &take = {});

} // namespace ingot
