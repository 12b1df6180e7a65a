#pragma once

#include "loaders/sources/content.h"

namespace ingot {

/// Bytes that are unpacked as they are read. It throws Failure once they have grown past what any real file grows to.
class UnpackingStream : public ByteStream
{
public:
    explicit UnpackingStream(Content packed) : m_content(std::move(packed)) {}

    size_t read(std::span<char> buffer) final;
    qint64 packedBytes() const { return std::min(m_packedBytes, m_content.fileBytes.value_or(m_packedBytes)); }
    qint64 unpackedBytes() const { return m_unpackedBytes; }

protected:
    virtual size_t unpack(std::span<char> buffer) = 0;

    Content m_content;
    qint64 m_packedBytes = 0; ///< How many it has taken, in blocks of `packedBlockBytes`.

private:
    qint64 m_unpackedBytes = 0;
};

constexpr qint64 packedBlockBytes = 64 << 10;

/// Throws Failure if no real file grows so much.
void refuseExpansion(const QString &name, qint64 packedBytes, qint64 unpackedBytes);

/// Where the data grows suspiciously fast, a second stream runs ahead to see whether it passes the limit. So the
/// refusal comes before a gigabyte has been stored and parsed.
std::unique_ptr<ByteStream> scouted(std::function<std::unique_ptr<UnpackingStream>()> open);

} // namespace ingot
