#include "loaders/sources/byte_stream.h"

#include "loaders/base/tr.h"
#include "loaders/plan/address.h"
#include "loaders/sources/fetched_files.h"

#include <QFile>

namespace ingot {
namespace {

class FileStream : public ByteStream
{
public:
    FileStream(const QString &path, qint64 byteOffset) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !m_file.seek(byteOffset))
            throw unreadable(path, m_file.errorString());
    }

    size_t read(std::span<char> buffer) override
    {
        const qint64 size = m_file.read(buffer.data(), static_cast<qint64>(buffer.size()));
        if (size < 0)
            throw unreadable(m_file.fileName(), m_file.errorString());
        return static_cast<size_t>(size);
    }

private:
    QFile m_file;
};

class OffsetStream : public ByteStream
{
public:
    OffsetStream(ReadAtOffset read, qint64 byteOffset) : m_read(std::move(read)), m_offset(byteOffset) {}

    size_t read(std::span<char> buffer) override
    {
        const size_t size = m_read(m_offset, buffer);
        m_offset += static_cast<qint64>(size);
        return size;
    }

private:
    ReadAtOffset m_read;
    qint64 m_offset;
};

} // namespace

size_t ByteStream::fill(std::span<char> buffer)
{
    size_t filled = 0;
    while (filled < buffer.size()) {
        const size_t size = read(buffer.subspan(filled));
        if (size == 0)
            break;
        filled += size;
    }
    return filled;
}

std::string ByteStream::take(size_t size)
{
    std::string bytes(size, '\0');
    bytes.resize(fill(bytes));
    return bytes;
}

void ByteStream::skip(qint64 size)
{
    std::string block(static_cast<size_t>(std::min<qint64>(size, 256 << 10)), '\0');
    for (auto left = static_cast<size_t>(size); left > 0;) {
        const size_t skipped = read(std::span(block).first(std::min(left, block.size())));
        if (skipped == 0)
            return;
        left -= skipped;
    }
}

void ByteStream::forEachBlock(const std::function<void(std::string_view)> &visit)
{
    QByteArray block(256 << 10, Qt::Uninitialized);
    while (const size_t size = fill({block.data(), static_cast<size_t>(block.size())}))
        visit({block.constData(), size});
}

ByteSource fileBytes(const QString &path)
{
    if (isAddress(path))
        return isRemoteFile(path) ? fetchedFile(path)->bytes : memoryBytes({});
    return [path](qint64 byteOffset) { return std::make_unique<FileStream>(path, byteOffset); };
}

ByteSource memoryBytes(std::string bytes)
{
    return bytesReadBy(
        [all = std::make_shared<const std::string>(std::move(bytes))](qint64 offset, std::span<char> buffer) {
            return all->copy(buffer.data(), buffer.size(), std::min(static_cast<size_t>(offset), all->size()));
        });
}

ByteSource bytesReadBy(ReadAtOffset read)
{
    return [read = std::move(read)](qint64 byteOffset) { return std::make_unique<OffsetStream>(read, byteOffset); };
}

Failure damaged(const QString &name, const QString &cause)
{
    return Failure(Tr::tr("%1 is damaged or cut short: %2. Get a fresh copy of it.").arg(name, cause));
}

} // namespace ingot
