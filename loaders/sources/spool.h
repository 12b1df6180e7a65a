#pragma once

#include "loaders/sources/byte_stream.h"

namespace ingot {

/// Bytes that are written once and then read at any offset. Beyond the first few, they lie in a ScratchFile.
/// One thread appends; reads need the same lock until the appending is over. Throws Failure.
class Spool
{
public:
    Spool() = default;
    ~Spool();
    Q_DISABLE_COPY_MOVE(Spool)

    void append(std::string_view bytes);
    /// Ends the appending.
    void seal();
    qint64 size() const { return m_size; }
    size_t read(qint64 byteOffset, std::span<char> buffer) const;

private:
    struct SharedFile;

    void writeTail();

    std::shared_ptr<SharedFile> m_shared;
    std::vector<qint64> m_blocks; ///< Where each block lies in the file.
    std::string m_tail;
    qint64 m_size = 0;
    size_t m_bytesKept = 0; ///< How much of it counts against the memory that sealed spools may hold.
};

/// Seals the spool.
ByteSource spoolBytes(std::shared_ptr<Spool> spool);

/// Makes a stream that can only be read forward into a source. The stream is opened on first need, and read only
/// as far as anyone has asked.
ByteSource spooled(std::function<std::unique_ptr<ByteStream>()> open);

} // namespace ingot
