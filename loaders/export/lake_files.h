#pragma once

#include "loaders/export/lake_store.h"
#include "loaders/export/parquet_writer.h"
#include "loaders/sources/spool.h"

#include <map>

namespace ingot {

/// Writes a Parquet file for each day, from rows that come in any order. Those of the first day go straight into their
/// file, and the others wait in spools. The files are deleted with this, unless they are kept. Throws Failure.
class LakeFiles
{
public:
    struct File {
        QString path; ///< Within the folder.
        qint64 rows = 0;
        qint64 bytes = 0;
        Spool waiting;
    };

    /// Each column is a name and a type as Delta spells it. The store must outlive this.
    LakeFiles(LakeStore &store, std::vector<std::pair<QString, QString>> columns, const Job &job);
    ~LakeFiles();
    Q_DISABLE_COPY_MOVE(LakeFiles)

    /// Takes a row of binary COPY. The day is empty for a row that has none.
    void add(const QString &day, std::string_view row);
    /// Returns the files by their days, once they are all in the store.
    const std::map<QString, File> &finish();
    void keep() { m_files.clear(); }

private:
    void open(const File &file);
    void close(File &file);

    LakeStore &m_store;
    QString m_folder;
    std::vector<std::pair<QString, QString>> m_columns;
    const Job &m_job;
    std::map<QString, File> m_files;
    std::pair<const QString, File> *m_last = nullptr;
    File *m_first = nullptr;
    std::unique_ptr<ParquetWriter> m_writer;
};

} // namespace ingot
