#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

// Free of Qt, because the helpers use it too.
namespace ingot {

/// Bytes that are gathered a few at a time, for which std::string is too slow.
class ByteBuffer
{
public:
    /// Where that many more bytes go.
    [[gnu::always_inline]] char *extend(size_t size)
    {
        if (m_size + size > m_bytes.size()) [[unlikely]]
            grow(size);
        return m_bytes.data() + std::exchange(m_size, m_size + size);
    }
    void append(std::string_view bytes) { bytes.copy(extend(bytes.size()), bytes.size()); }
    /// As it lies in memory.
    void appendPlain(const auto &value) { std::memcpy(extend(sizeof value), &value, sizeof value); }

    char *data() { return m_bytes.data(); }
    size_t size() const { return m_size; }
    std::string_view bytes() const { return {m_bytes.data(), m_size}; }
    void truncate(size_t size) { m_size = size; }
    void clear() { m_size = 0; }

private:
    [[gnu::noinline]] void grow(size_t size)
    {
        m_bytes.resize(m_size + size + std::min<size_t>(m_size + 256, 1 << 20));
    }

    std::vector<char> m_bytes;
    size_t m_size = 0;
};

} // namespace ingot
