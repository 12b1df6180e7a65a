#pragma once

#include "loaders/base/job.h"
#include "loaders/formats/tables/parquet_reader.h"

namespace ingot {

/// Writes one Parquet file through the Arrow helper. Everything throws Failure.
class ParquetWriter
{
public:
    /// Each column is a name and a type as Delta spells it.
    ParquetWriter(QString path, const std::vector<std::pair<QString, QString>> &columns, const Job &job);

    /// Takes a row of binary COPY, in the columns' types. Any further values are passed over.
    void addRow(std::string_view row);
    /// Returns once the file is on disk.
    void finish();

private:
    void appendSized(std::string_view bytes);
    void sendFrame();

    QString m_path;
    const Job &m_job;
    std::string m_frame;
    ParquetHelper m_helper;
};

} // namespace ingot
