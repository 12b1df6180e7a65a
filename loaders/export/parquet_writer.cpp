#include "loaders/export/parquet_writer.h"

#include "loaders/base/files.h"

#include <QtEndian>

namespace ingot {

ParquetWriter::ParquetWriter(QString path, const std::vector<std::pair<QString, QString>> &columns, const Job &job)
    : m_path(std::move(path)), m_job(job), m_helper(m_path, {QStringLiteral("--write"), m_path})
{
    for (const auto &[name, type] : columns) {
        appendSized(name.toStdString());
        appendSized(type.toStdString());
    }
    sendFrame();
}

void ParquetWriter::appendSized(std::string_view bytes)
{
    const quint32 size = qToLittleEndian(static_cast<quint32>(bytes.size()));
    m_frame.append(reinterpret_cast<const char *>(&size), sizeof size) += bytes;
}

void ParquetWriter::addRow(std::string_view row)
{
    m_frame += row;
    if (m_frame.size() > 50'000)
        sendFrame();
}

void ParquetWriter::sendFrame()
{
    const quint32 size = qToLittleEndian(static_cast<quint32>(m_frame.size()));
    m_helper.write(reinterpret_cast<const char *>(&size), sizeof size);
    m_helper.write(m_frame.data(), std::ssize(m_frame));
    m_frame.clear();
    while (m_helper.bytesToWrite() > 0) {
        m_job.throwIfCancelled();
        if (!m_helper.waitForBytesWritten(50) && m_helper.state() == QProcess::NotRunning)
            throw unwritable(m_path, m_helper.complaint());
    }
}

void ParquetWriter::finish()
{
    if (!m_frame.empty())
        sendFrame();
    sendFrame();
    while (m_helper.state() != QProcess::NotRunning && !m_helper.waitForFinished(50))
        m_job.throwIfCancelled();
    if (m_helper.hasFailed())
        throw unwritable(m_path, m_helper.complaint());
}

} // namespace ingot
