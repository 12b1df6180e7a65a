#include "loaders/sources/zip_directory.h"

#include <QtEndian>

namespace ingot {
namespace {

constexpr size_t zipEntryBytes = 46;
constexpr size_t zipEndBytes = 22;
constexpr size_t headerOffsetInEntry = 42;

template<typename Number>
size_t zipNumber(std::string_view bytes, size_t place)
{
    return qFromLittleEndian<Number>(bytes.data() + place);
}

/// The directory of a zip file whose one member takes its first `memberBytes`.
std::string directoryOfOne(std::string entry, qint64 memberBytes)
{
    qToLittleEndian<quint32>(0, entry.data() + headerOffsetInEntry);
    std::string end("PK\x05\x06\0\0\0\0\x01\0\x01", 11);
    end.resize(zipEndBytes);
    qToLittleEndian(static_cast<quint32>(entry.size()), end.data() + 12);
    qToLittleEndian(static_cast<quint32>(memberBytes), end.data() + 16);
    return entry + end;
}

} // namespace

ZipDirectory::ZipDirectory(Content zip) : m_zip(std::move(zip))
{
    const qint64 endOffset = m_zip.size() - qint64{zipEndBytes};
    const std::string end = m_zip.bytes(std::max<qint64>(endOffset, 0))->take(zipEndBytes);
    if (end.size() < zipEndBytes || !end.starts_with("PK\x05\x06"))
        return;
    const size_t listBytes = zipNumber<quint32>(end, 12);
    m_offset = static_cast<qint64>(zipNumber<quint32>(end, 16));
    if (m_offset + static_cast<qint64>(listBytes) != endOffset)
        return;
    const std::string list = m_zip.bytes(m_offset)->take(listBytes);
    std::map<qint64, std::string> entries;
    for (std::string_view rest = list; !rest.empty();) {
        if (rest.size() < zipEntryBytes || !rest.starts_with("PK\x01\x02"))
            return;
        const std::string_view entry = rest.substr(0, zipEntryBytes + zipNumber<quint16>(rest, 28) +
                                                          zipNumber<quint16>(rest, 30) + zipNumber<quint16>(rest, 32));
        const auto header = static_cast<qint64>(zipNumber<quint32>(entry, headerOffsetInEntry));
        if (header >= m_offset || !entries.emplace(header, entry).second)
            return;
        rest.remove_prefix(entry.size());
    }
    m_entries = std::move(entries);
}

std::optional<Content> ZipDirectory::memberAlone(qint64 dataOffset) const
{
    const auto following = m_entries.lower_bound(dataOffset);
    if (following == m_entries.begin())
        return std::nullopt;
    const qint64 start = std::prev(following)->first;
    const qint64 size = (following == m_entries.end() ? m_offset : following->first) - start;
    const ByteSource directory = memoryBytes(directoryOfOne(std::prev(following)->second, size));
    const auto read = [zip = m_zip.bytes, directory, start, size](qint64 offset, std::span<char> buffer) {
        if (offset >= size)
            return directory(offset - size)->read(buffer);
        return zip(start + offset)->read(buffer.first(std::min(buffer.size(), static_cast<size_t>(size - offset))));
    };
    return Content{.bytes = bytesReadBy(read), .name = m_zip.name, .fileBytes = m_zip.fileBytes};
}

} // namespace ingot
