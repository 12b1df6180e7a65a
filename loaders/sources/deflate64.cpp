#include "loaders/sources/deflate64.h"

#include "loaders/base/home.h"
#include "loaders/base/tr.h"

#include <QTemporaryFile>

#include <unarr.h>

namespace ingot {
namespace {

/// libunarr reads only files. The name of a copy is removed at once, and its content stays while it is open.
ar_stream *openedAsFile(const Content &zip)
{
    if (!zip.plainPath.isEmpty())
        return ar_open_file(QFile::encodeName(zip.plainPath).constData());
    makeFolder(homeFolder());
    QTemporaryFile copy(homeFolder() + QLatin1String("/zip-XXXXXX"));
    bool isWritten = copy.open();
    zip.bytes(0)->forEachBlock([&](std::string_view block) {
        isWritten = isWritten && copy.write(block.data(), std::ssize(block)) == std::ssize(block);
    });
    if (!isWritten || !copy.flush())
        throw unwritable(homeFolder(), copy.errorString());
    return ar_open_file(QFile::encodeName(copy.fileName()).constData());
}

class Deflate64Stream : public UnpackingStream
{
public:
    Deflate64Stream(const Content &zip, qint64 entryOffset, qint64 dataOffset)
        : UnpackingStream(zip), m_file(openedAsFile(zip), ar_close), m_zip(nullptr, ar_close_archive),
          m_dataOffset(dataOffset)
    {
        if (!m_file)
            throw unreadable(zip.name, qt_error_string());
        m_zip.reset(ar_open_zip_archive(m_file.get(), false));
        if (!m_zip || !ar_parse_entry_at(m_zip.get(), entryOffset))
            throw failure();
        m_bytesLeft = ar_entry_get_size(m_zip.get());
    }

private:
    size_t unpack(std::span<char> buffer) override
    {
        const size_t size = std::min(buffer.size(), m_bytesLeft);
        // The checksum is compared with the last byte.
        if (size > 0 && !ar_entry_uncompress(m_zip.get(), buffer.data(), size))
            throw failure();
        m_bytesLeft -= size;
        m_packedBytes = ((ar_tell(m_file.get()) - m_dataOffset) / packedBlockBytes + 1) * packedBlockBytes;
        return size;
    }

    Failure failure() const { return damaged(m_content.name, QStringLiteral("Deflate64")); }

    std::unique_ptr<ar_stream, decltype(&ar_close)> m_file;
    std::unique_ptr<ar_archive, decltype(&ar_close_archive)> m_zip;
    qint64 m_dataOffset;
    size_t m_bytesLeft = 0;
};

} // namespace

std::unique_ptr<UnpackingStream> deflate64Member(const Content &zip, qint64 entryOffset, qint64 dataOffset)
{
    return std::make_unique<Deflate64Stream>(zip, entryOffset, dataOffset);
}

} // namespace ingot
