#pragma once

#include "loaders/base/files.h"
#include "loaders/base/polymorphic.h"

#include <memory>
#include <span>
#include <string>

namespace ingot {

/// Bytes, read once from front to back by one thread.
class ByteStream : public Polymorphic
{
public:
    /// Returns how many bytes it stored, 0 at the end. Throws Failure.
    virtual size_t read(std::span<char> buffer) = 0;

    /// Stores fewer bytes than asked for only at the end.
    size_t fill(std::span<char> buffer);
    std::string take(size_t size);
    void skip(qint64 size);
    /// Hands all the remaining bytes to `visit`, a block at a time.
    void forEachBlock(const std::function<void(std::string_view)> &visit);
};

/// Opens the same content again and again, at any offset and from any thread.
using ByteSource = std::function<std::unique_ptr<ByteStream>(qint64 byteOffset)>;

ByteSource fileBytes(const QString &path);
ByteSource memoryBytes(std::string bytes);
/// Stores some of the bytes from an offset on, and returns how many; 0 at the end.
using ReadAtOffset = std::function<size_t(qint64 byteOffset, std::span<char> buffer)>;
ByteSource bytesReadBy(ReadAtOffset read);

Failure damaged(const QString &name, const QString &cause);

} // namespace ingot
