#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace ingot {

/// One bit for each of 64 bytes.
struct ByteMarks {
    uint64_t all = 0; ///< Line ends, delimiters, quotes and escapes.
    uint64_t quotes = 0;
    uint64_t lineEnds = 0;
    uint64_t unusual = 0; ///< NUL, and what is not ASCII.
};

struct MarkedBytes {
    char delimiter;
    char quote;
    char escape;
};

/// `bytes` has 64 for each of the marks.
void markBytes(const char *bytes, MarkedBytes wanted, std::span<ByteMarks> marks);

/// Where the first byte stands that PostgreSQL cannot keep as text, or else the text's size.
size_t storableSize(std::string_view text, const ByteMarks *marks);

/// Walks the marked bytes in order. The caller marks a last byte, and stops there.
class MarkCursor
{
public:
    MarkCursor(const ByteMarks *marks, size_t from) : m_marks(marks) { seek(from); }

    void seek(size_t position)
    {
        m_word = position / 64;
        m_bits = m_marks[m_word].all & (~uint64_t{0} << position % 64);
    }

    size_t next()
    {
        while (m_bits == 0)
            m_bits = m_marks[++m_word].all;
        const size_t position = m_word * 64 + static_cast<size_t>(std::countr_zero(m_bits));
        m_bits &= m_bits - 1;
        return position;
    }

private:
    const ByteMarks *m_marks;
    size_t m_word = 0;
    uint64_t m_bits = 0;
};

} // namespace ingot
