#pragma once

#include "loaders/sources/expansion.h"

struct archive;

namespace ingot {

/// One forward pass of libarchive over content. As a stream, it reads the current member, and in a 7z file all the
/// later ones too. Throws Failure.
class ArchiveHandle : public UnpackingStream
{
public:
    enum class Kind { Zip, Tar, SevenZip, Compressed };
    struct Member {
        QString name;
        qint64 bytes = 0;
        QString linksTo; ///< The name of the member that holds the bytes, if this is a link.
        bool isSymbolic = false;
    };

    ArchiveHandle(Content content, Kind kind);

    /// The next file or link.
    std::optional<Member> nextMember();
    /// How far into the archive it has read.
    qint64 position() const;

private:
    size_t unpack(std::span<char> buffer) override;
    size_t unpackMember(std::span<char> buffer);
    static std::ptrdiff_t supply(archive *handle, void *self, const void **block);
    static int64_t seek(archive *handle, void *self, int64_t offset, int whence);
    Failure failure() const;

    Kind m_kind;
    std::unique_ptr<ByteStream> m_stream;
    std::string m_block = std::string(packedBlockBytes, '\0');
    qint64 m_offset = 0;
    qint64 m_bytesLeft = 0; ///< Of the current member.
    bool m_hasEnded = false;
    bool m_encrypted = false;
    std::optional<Message> m_sourceFailure; ///< It waits here, because an exception must not pass through C code.
    std::unique_ptr<archive, int (*)(archive *)> m_handle;
};

} // namespace ingot
