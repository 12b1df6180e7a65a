#include "loaders/sources/archive_handle.h"

#include "loaders/base/host.h"
#include "loaders/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

namespace ingot {
namespace {

QString memberNameOf(QByteArrayView stored)
{
    QString name = stored.isValidUtf8() ? QString::fromUtf8(stored) : QString(QStringDecoder("IBM437").decode(stored));
    while (name.startsWith(u"./") || name.startsWith(u'/'))
        name.remove(0, 1);
    return name;
}

std::optional<ArchiveHandle::Member> memberOf(archive_entry *entry)
{
    const QString name = memberNameOf(archive_entry_pathname(entry));
    const qint64 bytes = archive_entry_size(entry);
    if (archive_entry_filetype(entry) == AE_IFLNK) {
        const QString target = QString::fromUtf8(archive_entry_symlink(entry));
        const QString folder = target.startsWith(u'/') ? QString() : name.left(name.lastIndexOf(u'/') + 1);
        return ArchiveHandle::Member{name, 0, QDir::cleanPath(folder + target), true};
    }
    if (archive_entry_hardlink(entry) && bytes == 0)
        return ArchiveHandle::Member{name, 0, memberNameOf(archive_entry_hardlink(entry))};
    // What was packed from a pipe or a device may carry that as its type.
    const bool isFile =
        archive_entry_filetype(entry) == AE_IFREG || (archive_entry_filetype(entry) != AE_IFDIR && bytes > 0);
    return isFile ? std::optional(ArchiveHandle::Member{name, bytes}) : std::nullopt;
}

Failure encryptedArchive(const QString &name)
{
    return Failure(Tr::tr("%1 is encrypted. Unpack it with its password, and load the files.").arg(name));
}

} // namespace

ArchiveHandle::ArchiveHandle(Content content, Kind kind)
    : UnpackingStream(std::move(content)), m_kind(kind), m_handle(archive_read_new(), archive_read_free)
{
    // libarchive converts names to the thread's locale, and gives none where that cannot hold them.
    const auto locale = host::usePlainLocale();
    archive *handle = m_handle.get();
    if (kind == Kind::Compressed) {
        archive_read_support_filter_zstd(handle);
        archive_read_support_filter_bzip2(handle);
        archive_read_support_filter_xz(handle);
        archive_read_support_format_raw(handle);
        archive_read_support_format_empty(handle);
    } else {
        // Only the directory at a zip's end shows that none of it is missing.
        if (kind == Kind::Zip) {
            archive_read_support_format_zip_seekable(handle);
        } else if (kind == Kind::SevenZip) {
            archive_read_support_format_7zip(handle);
        } else {
            archive_read_support_format_tar(handle);
            // Tar files that were joined have a closing block in the middle.
            archive_read_set_format_option(handle, "tar", "read_concatenated_archives", "1");
        }
        archive_read_set_seek_callback(handle, seek);
        archive_read_set_skip_callback(handle, [](archive *from, void *self, la_int64_t size) -> la_int64_t {
            // Reading its last byte shows whether a skipped member is all there.
            return size > 1 && seek(from, self, size - 1, SEEK_CUR) >= 0 ? size - 1 : 0;
        });
    }
    archive_read_set_read_callback(handle, supply);
    archive_read_set_callback_data(handle, this);
    if (archive_read_open1(handle) != ARCHIVE_OK)
        throw failure();
}

std::ptrdiff_t ArchiveHandle::supply(archive * /*handle*/, void *self, const void **block)
{
    auto &reader = *static_cast<ArchiveHandle *>(self);
    try {
        if (!reader.m_stream)
            reader.m_stream = reader.m_content.bytes(reader.m_offset);
        const auto size = static_cast<std::ptrdiff_t>(reader.m_stream->fill(reader.m_block));
        *block = reader.m_block.data();
        reader.m_offset += size;
        reader.m_packedBytes += size;
        return size;
    } catch (...) {
        reader.m_sourceFailure = caughtFailure().message;
        return -1;
    }
}

int64_t ArchiveHandle::seek(archive * /*handle*/, void *self, int64_t offset, int whence)
{
    auto &reader = *static_cast<ArchiveHandle *>(self);
    try {
        const qint64 base = whence == SEEK_END ? reader.m_content.size() : whence == SEEK_CUR ? reader.m_offset : 0;
        reader.m_stream.reset();
        return reader.m_offset = std::max<qint64>(0, base + offset);
    } catch (...) {
        reader.m_sourceFailure = caughtFailure().message;
        return ARCHIVE_FATAL;
    }
}

std::optional<ArchiveHandle::Member> ArchiveHandle::nextMember()
{
    const auto locale = host::usePlainLocale();
    for (archive_entry *entry = nullptr;;) {
        const int result = archive_read_next_header(m_handle.get(), &entry);
        m_hasEnded = result == ARCHIVE_EOF;
        if (m_hasEnded)
            return std::nullopt;
        // A warning is about a name that could not be converted.
        if (result != ARCHIVE_OK && result != ARCHIVE_WARN)
            throw failure();
        m_encrypted = archive_entry_is_encrypted(entry) != 0;
        if (std::optional<Member> member = memberOf(entry)) {
            m_bytesLeft = member->bytes;
            return member;
        }
    }
}

qint64 ArchiveHandle::position() const
{
    return archive_filter_bytes(m_handle.get(), -1);
}

size_t ArchiveHandle::unpack(std::span<char> buffer)
{
    if (m_kind != Kind::SevenZip)
        return unpackMember(buffer);
    while (m_bytesLeft == 0) {
        if (m_hasEnded || !nextMember())
            return 0;
    }
    const size_t size = unpackMember(buffer);
    m_bytesLeft -= static_cast<qint64>(size);
    if (size == 0 || m_bytesLeft < 0)
        throw failure();
    return size;
}

size_t ArchiveHandle::unpackMember(std::span<char> buffer)
{
    if (m_encrypted)
        throw encryptedArchive(m_content.name);
    // libarchive reports a wrong checksum only as a warning, but that result is negative too.
    const la_ssize_t size = archive_read_data(m_handle.get(), buffer.data(), buffer.size());
    if (size < 0)
        throw failure();
    // The bzip2 filter ends without a word at whatever is not the start of another stream.
    if (size == 0 && m_kind == Kind::Compressed &&
        m_content.bytes(position())->take(64 << 10).find_first_not_of('\0') != std::string::npos)
        throw damaged(m_content.name, Tr::tr("the compressed data ends early"));
    return static_cast<size_t>(size);
}

Failure ArchiveHandle::failure() const
{
    if (m_sourceFailure)
        return Failure(*m_sourceFailure);
    if (m_kind == Kind::SevenZip && archive_read_has_encrypted_entries(m_handle.get()) > 0)
        return encryptedArchive(m_content.name);
    const QString cause = QString::fromUtf8(archive_error_string(m_handle.get())).simplified();
    // libarchive has no code for a method that it lacks.
    static const QRegularExpression lackedMethod(
        "^Unsupported ZIP compression|(Unknown|Unexpected) codec|many filters");
    if (cause.contains(lackedMethod))
        return Failure(
            Tr::tr("%1 is packed in a way that Ingot does not read (%2). Unpack it first.").arg(m_content.name, cause));
    return damaged(m_content.name, cause.isEmpty() ? Tr::tr("it ends early") : cause);
}

} // namespace ingot
