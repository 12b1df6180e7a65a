#include "loaders/export/lake_files.h"

#include "loaders/base/files.h"
#include "loaders/export/lake_column.h"
#include "loaders/sources/spooled_values.h"

#include <QDir>
#include <QUuid>

namespace ingot {

LakeFiles::LakeFiles(LakeStore &store, std::vector<std::pair<QString, QString>> columns, const Job &job)
    : m_store(store), m_folder(store.workFolder()), m_columns(std::move(columns)), m_job(job)
{
}

LakeFiles::~LakeFiles()
{
    m_writer.reset();
    for (const auto &[day, file] : m_files)
        QFile::remove(QDir(m_folder).filePath(file.path));
}

void LakeFiles::add(const QString &day, std::string_view row)
{
    if (!m_last || m_last->first != day)
        m_last = &*m_files.try_emplace(day).first;
    File &file = m_last->second;
    if (file.rows++ == 0) {
        file.path = QStringLiteral("%1=%2/part-%3.zstd.parquet")
                        .arg(lakePartitionColumn, day.isEmpty() ? QStringLiteral("__HIVE_DEFAULT_PARTITION__") : day,
                             QUuid::createUuid().toString(QUuid::WithoutBraces));
    }
    if (!m_first)
        open(*(m_first = &file));
    if (&file == m_first)
        m_writer->addRow(row);
    else
        appendValues(file.waiting, row);
}

void LakeFiles::open(const File &file)
{
    const QString path = QDir(m_folder).filePath(file.path);
    makeFolder(QFileInfo(path).path());
    m_writer = std::make_unique<ParquetWriter>(path, m_columns, m_job);
}

void LakeFiles::close(File &file)
{
    m_writer->finish();
    file.bytes = QFileInfo(QDir(m_folder).filePath(file.path)).size();
    m_store.take(file.path);
}

const std::map<QString, LakeFiles::File> &LakeFiles::finish()
{
    if (m_first)
        close(*m_first);
    std::string row;
    for (auto &[day, file] : m_files) {
        if (&file == m_first)
            continue;
        open(file);
        for (ValueReplay replay(file.waiting, 0); replay.offset() < file.waiting.size();) {
            replay.read(row);
            m_writer->addRow(row);
        }
        close(file);
    }
    return m_files;
}

} // namespace ingot
