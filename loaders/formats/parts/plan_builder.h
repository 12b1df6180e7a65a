#pragma once

#include "loaders/plan/plan.h"

namespace ingot {

/// What applies to every file of a batch.
struct BatchOptions {
    TablePlan defaults; ///< Copied into each table's plan. A table that is named here takes every file.
    std::optional<QString> system;
    std::optional<QString> sheet; ///< Of each workbook, instead of all that hold something.
    QString part;                 ///< Of each file or sheet that holds several tables, instead of all of them.
    bool unfolds = true;          ///< Archives give their members, workbooks their sheets, and reports their parts.
    QStringList tables;           ///< Like `part`, for several. They are mostly those of a database.

    QStringList wantedParts() const { return part.isEmpty() ? tables : tables + QStringList{part}; }
};

/// Finds the files under `paths`, and groups them by the table that each belongs in. A path may be a file pattern
/// such as `prices/{symbol}.csv`. Reads folders, and the start of each file. It may also be an address, with or
/// without its secrets, whose files are fetched under the currentJob(). Throws Failure if a database cannot be asked.
Plan planFor(const QStringList &paths, const BatchOptions &options = {});

/// The deepest folder that holds all of the plan's sources, of which there must be one.
QString commonFolderOf(const Plan &plan);

} // namespace ingot
