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

    /// Takes the values row by row, each as PostgreSQL prints it. NULL is an absent value.
    void add(std::optional<std::string_view> value);
    /// Returns once the file is on disk.
    void finish();

private:
    void appendSized(std::string_view bytes);
    void sendFrame();

    QString m_path;
    const Job &m_job;
    size_t m_width;
    size_t m_values = 0;
    std::string m_frame;
    ParquetHelper m_helper;
};

} // namespace ingot
