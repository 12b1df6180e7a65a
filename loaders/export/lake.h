#pragma once

#include "loaders/postgres/client/connection.h"

namespace ingot {

struct LakeExport {
    QString table;
    QString folder;
    qint64 version = 0;
    qint64 rows = 0;
    qint64 rowsWritten = 0;
    qint64 filesAdded = 0;
    qint64 filesRemoved = 0;
    Messages messages;

    QString summary() const;
};

/// Makes `lake/table/` a Delta table that equals the table, writing only the files whose rows changed, by one commit.
/// After a new mask or scope, it also erases every earlier version. Throws Failure, and the lake then reads as before
/// or equals the table. `lake` is a folder or an `s3://` address.
LakeExport exportToLake(Connection &connection, const QString &schema, const QString &table, const QString &lake);

} // namespace ingot
