#include "loaders/sources/compression.h"

#include "loaders/base/tr.h"
#include "loaders/sources/archive_handle.h"
#include "loaders/sources/spool.h"

#include <zlib.h>

namespace ingot {
namespace {

/// Gzip is read through zlib, because libarchive does not check gzip's checksums.
class GzipStream : public UnpackingStream
{
public:
    explicit GzipStream(const Content &content) : UnpackingStream(content), m_stored(content.bytes(0))
    {
        inflateInit2(&m_zlib, 16 + MAX_WBITS);
    }
    ~GzipStream() override { inflateEnd(&m_zlib); }
    Q_DISABLE_COPY_MOVE(GzipStream)

private:
    size_t unpack(std::span<char> buffer) override
    {
        m_zlib.next_out = reinterpret_cast<Bytef *>(buffer.data());
        m_zlib.avail_out = static_cast<uInt>(buffer.size());
        while (m_zlib.avail_out == buffer.size() && hasInput()) {
            // Tape tools pad the last member with zeros.
            if (m_betweenMembers && *m_zlib.next_in == 0) {
                ++m_zlib.next_in;
                --m_zlib.avail_in;
                continue;
            }
            const int result = inflate(&m_zlib, Z_NO_FLUSH);
            if (result != Z_OK && result != Z_STREAM_END)
                throw damaged(m_content.name, QString::fromLatin1(m_zlib.msg ? m_zlib.msg : "gzip"));
            m_betweenMembers = result == Z_STREAM_END;
            if (m_betweenMembers)
                inflateReset(&m_zlib);
        }
        if (m_zlib.avail_out == buffer.size() && !m_betweenMembers)
            throw damaged(m_content.name, Tr::tr("the compressed data ends early"));
        return buffer.size() - m_zlib.avail_out;
    }

    bool hasInput()
    {
        if (m_zlib.avail_in == 0) {
            m_zlib.avail_in = static_cast<uInt>(m_stored->read(m_input));
            m_zlib.next_in = reinterpret_cast<Bytef *>(m_input.data());
            m_packedBytes += m_zlib.avail_in;
        }
        return m_zlib.avail_in > 0;
    }

    std::unique_ptr<ByteStream> m_stored;
    std::string m_input = std::string(packedBlockBytes, '\0');
    z_stream m_zlib{};
    bool m_betweenMembers = false;
};

} // namespace

std::optional<ByteSource> decompressed(const Content &content)
{
    const std::string head = content.bytes(0)->take(10);
    if (head.starts_with("\x1F\x8B"))
        return spooled(std::bind_front(scouted, [content] { return std::make_unique<GzipStream>(content); }));
    const bool isBzip2 =
        head.size() == 10 && head.starts_with("BZh") && (head.substr(4) == "1AY&SY" || head.substr(4, 1) == "\x17");
    const bool isZstd = head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("\x50\x2A\x4D\x18");
    if (!isBzip2 && !isZstd &&
        !head.starts_with("\xFD"
                          "7zXZ"))
        return std::nullopt;
    return spooled(std::bind_front(scouted, [content] {
        auto handle = std::make_unique<ArchiveHandle>(content, ArchiveHandle::Kind::Compressed);
        handle->nextMember();
        return handle;
    }));
}

} // namespace ingot
