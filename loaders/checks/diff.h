#pragma once

#include "loaders/checks/row_comparison.h"
#include "loaders/plan/plan.h"
#include "loaders/postgres/client/database.h"

namespace ingot {

/// Something that can be compared: files, a table, or one load of a table.
struct Comparand {
    /// A path that exists is a file or a folder, `load:7` is a load, and anything else is a table.
    /// `reading` says how files are read. Throws Failure.
    static Comparand named(const QString &name, const QString &schema,
                           const std::function<TablePlan(const QString &path)> &reading = {});

    QString title;
    std::optional<TablePlan> files;
    QString schema;
    QString table;
    qint64 loadId = 0;
};

/// Files that are compared with a table are read as they would land in it, under its masks and scope. Files alone need
/// no database. Throws Failure.
Comparison diff(const std::array<Comparand, 2> &comparands, const QStringList &key, const DatabasePointer &database,
                Job &job, const DifferenceTaker &take = {});

} // namespace ingot
