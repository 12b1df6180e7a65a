#include "loaders/sources/zip_directory.h"

#include <QtEndian>

namespace ingot {
namespace {

constexpr size_t zipEntryBytes = 46;
constexpr size_t zipEndBytes = 22;
constexpr size_t headerOffsetInEntry = 42;
constexpr size_t seeZip64 = 0xFFFF'FFFF;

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

struct ZipList {
    size_t offset = 0;
    size_t bytes = 0;
};

/// Absent unless the list reaches exactly to the records that close the file.
std::optional<ZipList> listOfZip(const Content &zip)
{
    constexpr size_t locatorBytes = 20;
    constexpr size_t zip64EndBytes = 56;
    constexpr size_t tailBytes = zip64EndBytes + locatorBytes + zipEndBytes + 0xFFFF;
    const auto tailOffset = static_cast<size_t>(std::max<qint64>(0, zip.size() - qint64{tailBytes}));
    const std::string tail = zip.bytes(static_cast<qint64>(tailOffset))->take(tailBytes);
    size_t end = tail.rfind("PK\x05\x06");
    if (end == std::string::npos || end + zipEndBytes > tail.size() ||
        end + zipEndBytes + zipNumber<quint16>(tail, end + 20) != tail.size())
        return std::nullopt;
    ZipList list{zipNumber<quint32>(tail, end + 16), zipNumber<quint32>(tail, end + 12)};
    if (end >= zip64EndBytes + locatorBytes && tail.compare(end - locatorBytes, 4, "PK\x06\x07") == 0) {
        end -= zip64EndBytes + locatorBytes;
        list = {zipNumber<quint64>(tail, end + 48), zipNumber<quint64>(tail, end + 40)};
    }
    end += tailOffset;
    return list.offset <= end && list.bytes == end - list.offset ? std::optional(list) : std::nullopt;
}

/// An offset past 4 GB stands in an extra field, behind any sizes that are as large.
size_t headerOffsetOf(std::string_view entry)
{
    const size_t offset = zipNumber<quint32>(entry, headerOffsetInEntry);
    const size_t place = 4 + (zipNumber<quint32>(entry, 20) == seeZip64 ? 8U : 0U) +
                         (zipNumber<quint32>(entry, 24) == seeZip64 ? 8U : 0U);
    for (size_t field = zipEntryBytes + zipNumber<quint16>(entry, 28);
         offset == seeZip64 && field + place + 8 <= entry.size(); field += 4 + zipNumber<quint16>(entry, field + 2)) {
        if (zipNumber<quint16>(entry, field) == 1)
            return zipNumber<quint64>(entry, field + place);
    }
    return offset;
}

} // namespace

ZipDirectory::ZipDirectory(Content zip) : m_zip(std::move(zip))
{
    constexpr size_t mostListBytes = 256 << 20;
    const std::optional<ZipList> place = listOfZip(m_zip);
    if (!place || place->bytes > mostListBytes)
        return;
    m_offset = static_cast<qint64>(place->offset);
    const std::string list = m_zip.bytes(m_offset)->take(place->bytes);
    std::map<qint64, Entry> entries;
    for (std::string_view rest = list; !rest.empty();) {
        if (rest.size() < zipEntryBytes || !rest.starts_with("PK\x01\x02"))
            return;
        const std::string_view entry = rest.substr(0, zipEntryBytes + zipNumber<quint16>(rest, 28) +
                                                          zipNumber<quint16>(rest, 30) + zipNumber<quint16>(rest, 32));
        const size_t header = headerOffsetOf(entry);
        const Entry listed{std::string(entry), m_offset + (entry.data() - list.data())};
        if (header >= place->offset || !entries.emplace(static_cast<qint64>(header), listed).second)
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
    if (size >= qint64{seeZip64})
        return std::nullopt;
    const ByteSource directory = memoryBytes(directoryOfOne(std::prev(following)->second.bytes, size));
    const auto read = [zip = m_zip.bytes, directory, start, size](qint64 offset, std::span<char> buffer) {
        if (offset >= size)
            return directory(offset - size)->read(buffer);
        return zip(start + offset)->read(buffer.first(std::min(buffer.size(), static_cast<size_t>(size - offset))));
    };
    return Content{.bytes = bytesReadBy(read), .name = m_zip.name, .fileBytes = m_zip.fileBytes};
}

std::optional<qint64> ZipDirectory::deflate64EntryOf(qint64 dataOffset) const
{
    constexpr size_t deflate64 = 9;
    const auto following = m_entries.lower_bound(dataOffset);
    if (following == m_entries.begin())
        return std::nullopt;
    const Entry &entry = std::prev(following)->second;
    const bool isEncrypted = (zipNumber<quint16>(entry.bytes, 8) & 1) != 0;
    // libunarr takes a size of 0 on trust, so a member that has a checksum all the same is left to be refused.
    const bool belied = zipNumber<quint32>(entry.bytes, 24) == 0 && zipNumber<quint32>(entry.bytes, 16) != 0;
    return zipNumber<quint16>(entry.bytes, 10) == deflate64 && !isEncrypted && !belied ? std::optional(entry.offset)
                                                                                       : std::nullopt;
}

} // namespace ingot
