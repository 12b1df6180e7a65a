#pragma once

#include <cstdint>
#include <fstream>
#include <stdexcept>
#include <string>

namespace ingot::library_helper {

inline std::runtime_error cutOff()
{
    return std::runtime_error("it is cut off");
}

/// A file that is only ever read, through a buffer.
class InputFile
{
public:
    explicit InputFile(const std::string &path)
    {
        m_file.pubsetbuf(m_buffer.data(), std::ssize(m_buffer));
        if (m_file.open(path, std::ios::in | std::ios::binary) == nullptr)
            throw std::runtime_error("it cannot be opened");
        m_position = m_size = m_file.pubseekoff(0, std::ios::end);
    }

    int64_t size() const { return m_size; }

    /// Stores fewer bytes than asked for only at the end.
    int64_t read(int64_t offset, void *bytes, int64_t size)
    {
        if (offset < 0 || offset >= m_size)
            return 0;
        if (offset != m_position)
            m_file.pubseekpos(offset);
        const int64_t stored = m_file.sgetn(static_cast<char *>(bytes), size);
        m_position = offset + stored;
        return stored;
    }

    std::string bytesAt(int64_t offset, int64_t size)
    {
        if (size < 0 || offset < 0 || size > m_size - offset)
            throw cutOff();
        std::string bytes(static_cast<size_t>(size), '\0');
        if (read(offset, bytes.data(), size) != size)
            throw cutOff();
        return bytes;
    }

private:
    std::string m_buffer = std::string(32 << 10, '\0');
    std::filebuf m_file;
    int64_t m_size = 0;
    int64_t m_position = 0;
};

/// The unsigned number in those bytes. Throws if they are not all there.
inline uint64_t numberIn(std::string_view bytes, size_t offset, size_t size, bool isBigEndian = false)
{
    if (offset > bytes.size() || size > bytes.size() - offset)
        throw std::runtime_error("it ends in the middle of a value");
    uint64_t number = 0;
    for (size_t byte = 0; byte < size; ++byte)
        number |= uint64_t{static_cast<uint8_t>(bytes[offset + byte])} << (isBigEndian ? size - 1 - byte : byte) * 8;
    return number;
}

} // namespace ingot::library_helper
