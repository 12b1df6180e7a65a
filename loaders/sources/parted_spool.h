#pragma once

#include "loaders/sources/spool.h"

#include <mutex>

namespace ingot {

/// Bytes in parts, of which one at a time fits in memory. Any thread may append. Throws Failure.
class PartedSpool
{
public:
    explicit PartedSpool(size_t parts) : m_chunks(parts) {}

    void append(size_t part, std::string_view bytes);
    /// Only once nothing is appended any more.
    std::string read(size_t part) const;

private:
    std::mutex m_mutex;
    Spool m_spool;
    std::vector<std::vector<std::pair<qint64, size_t>>> m_chunks;
};

} // namespace ingot
