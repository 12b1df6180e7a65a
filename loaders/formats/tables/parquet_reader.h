#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/formats/tables/helper_program.h"

namespace ingot {

/// Reads Parquet or Arrow through a helper, because Arrow cannot share a process with libpq. Throws Failure.
void readParquet(const Content &content, RowWriter &rows);

/// A run of the program that links Arrow.
class ParquetHelper : public HelperProgram
{
public:
    /// Throws Failure, naming the file, if there is no such program.
    ParquetHelper(const QString &fileName, const QStringList &arguments);
};

} // namespace ingot
