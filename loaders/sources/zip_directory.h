#pragma once

#include "loaders/sources/content.h"

#include <map>

namespace ingot {

/// The list at a zip file's end. libarchive can only walk from the first member on, so this cuts a member out as a zip
/// file of its own. Any thread may call it. Throws Failure.
class ZipDirectory
{
public:
    /// It stays empty for a file with anything unusual about its end.
    explicit ZipDirectory(Content zip);

    /// A zip file of the one member whose data starts at that offset.
    std::optional<Content> memberAlone(qint64 dataOffset) const;
    /// Where the list has that member, if it is packed with Deflate64 and not encrypted.
    std::optional<qint64> deflate64EntryOf(qint64 dataOffset) const;

private:
    struct Entry {
        std::string bytes;
        qint64 offset = 0;
    };

    Content m_zip;
    std::map<qint64, Entry> m_entries; ///< By the offset of the member's header.
    qint64 m_offset = 0;
};

} // namespace ingot
