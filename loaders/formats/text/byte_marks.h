#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace ingot {

/// Sets one bit in `marks` for each of the `words` × 64 bytes that is a line end or one of `wanted`.
void markBytes(const char *bytes, size_t words, std::array<char, 3> wanted, uint64_t *marks);

/// Walks the marked bytes in order. The caller marks a last byte, and stops there.
class MarkCursor
{
public:
    MarkCursor(const uint64_t *marks, size_t from) : m_marks(marks) { seek(from); }

    void seek(size_t position)
    {
        m_word = position / 64;
        m_bits = m_marks[m_word] & (~uint64_t{0} << position % 64);
    }

    size_t next()
    {
        while (m_bits == 0)
            m_bits = m_marks[++m_word];
        const size_t position = m_word * 64 + static_cast<size_t>(std::countr_zero(m_bits));
        m_bits &= m_bits - 1;
        return position;
    }

private:
    const uint64_t *m_marks;
    size_t m_word = 0;
    uint64_t m_bits = 0;
};

} // namespace ingot
