#pragma once

#include "loaders/plan/source_file.h"

namespace ingot {

/// A source on its way into a plan.
struct FoundFile {
    SourceFile file;
    QString entity;       ///< What its table is called, after the system.
    bool isWhole = false; ///< It is known to be one table.
};

} // namespace ingot
