#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/sources/content.h"

#include <QProcess>

namespace ingot {

/// Reads through the helper program, because Arrow cannot share a process with libpq. Throws Failure.
void readParquet(const Content &content, RowWriter &rows);

/// A run of the program that links Arrow, which ends with this at the latest.
class ParquetHelper : public QProcess
{
public:
    /// Throws Failure, naming the file, if there is no such program.
    ParquetHelper(const QString &fileName, const QStringList &arguments);
    ~ParquetHelper() override;
    Q_DISABLE_COPY_MOVE(ParquetHelper)

    bool hasFailed() const { return exitStatus() != NormalExit || exitCode() != 0; }
    QString complaint() { return QString::fromUtf8(readAllStandardError()).simplified().left(300); }
};

} // namespace ingot
