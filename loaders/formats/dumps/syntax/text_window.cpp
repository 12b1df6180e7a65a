#include "loaders/formats/dumps/syntax/text_window.h"

#include "loaders/formats/row_writer.h"
#include "loaders/formats/text/tokenizer.h"

#include <cstring>

namespace ingot::dumps {

TextWindow::TextWindow(const ByteSource &bytes, qint64 byteOffset, QString name, const Job &job)
    : m_stream(bytes(byteOffset)), m_name(std::move(name)), m_job(job), m_bufferOffset(byteOffset)
{
}

bool TextWindow::holds(size_t place, std::string_view text)
{
    return has(place + text.size() - 1) && view(place, place + text.size()) == text;
}

size_t TextWindow::find(char byte, size_t place)
{
    for (; has(place); place = m_end - m_start) {
        if (const size_t found = view(0, m_end - m_start).find(byte, place); found != std::string_view::npos)
            return found;
    }
    return m_end - m_start;
}

size_t TextWindow::lineEnd()
{
    size_t end = 0;
    while (has(end) && at(end) != '\n' && at(end) != '\r')
        ++end;
    return end;
}

std::optional<std::string_view> TextWindow::takeLine()
{
    if (!has(0))
        return std::nullopt;
    const size_t end = find('\n', 0);
    const std::string_view line = view(0, end);
    drop(std::min(end + 1, m_end - m_start));
    return line.ends_with('\r') ? line.substr(0, end - 1) : line;
}

bool TextWindow::refill(size_t place)
{
    while (m_start + place >= m_end && !m_hasEnded) {
        m_job.throwIfCancelled();
        // Bytes take twice their room as hexadecimal digits.
        if (place > 2 * maxRecordBytes)
            throw recordTooLarge(m_name);
        std::memmove(m_buffer.data(), m_buffer.data() + m_start, m_end - m_start);
        m_bufferOffset += static_cast<qint64>(m_start);
        m_end -= std::exchange(m_start, 0);
        m_buffer.resize(std::max({m_buffer.size(), m_end + m_end / 2, size_t{64} << 10}));
        m_end += m_stream->fill(std::span(m_buffer).subspan(m_end));
        m_hasEnded = m_end < m_buffer.size();
    }
    return m_start + place < m_end;
}

} // namespace ingot::dumps
