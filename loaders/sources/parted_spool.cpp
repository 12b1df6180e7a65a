#include "loaders/sources/parted_spool.h"

#include "loaders/base/lists.h"

namespace ingot {

void PartedSpool::append(size_t part, std::string_view bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_chunks.at(part).emplace_back(m_spool.size(), bytes.size());
    m_spool.append(bytes);
}

std::string PartedSpool::read(size_t part) const
{
    std::string bytes(sumOf(m_chunks.at(part), [](const auto &chunk) { return chunk.second; }), '\0');
    std::span<char> rest(bytes);
    for (const auto &[start, size] : m_chunks.at(part)) {
        for (size_t done = 0; done < size;)
            done += m_spool.read(start + static_cast<qint64>(done), rest.subspan(done, size - done));
        rest = rest.subspan(size);
    }
    return bytes;
}

} // namespace ingot
