#pragma once

#include "loaders/base/job.h"
#include "loaders/sources/byte_stream.h"

namespace ingot::dumps {

/// A window on a stream, which grows only for a token or a line that does not fit. Places count from its start.
class TextWindow
{
public:
    TextWindow(const ByteSource &bytes, qint64 byteOffset, QString name, const Job &job);

    bool has(size_t place) { return m_start + place < m_end || refill(place); }
    /// NUL beyond the end.
    char at(size_t place) { return has(place) ? m_buffer[m_start + place] : '\0'; }
    bool holds(size_t place, std::string_view text);
    /// The place of the next such byte, or of the end.
    size_t find(char byte, size_t place);
    /// The place of the first CR or LF, or of the end.
    size_t lineEnd();
    /// Holds until a later place is asked for.
    std::string_view view(size_t place, size_t end) const { return {m_buffer.data() + m_start + place, end - place}; }
    void drop(size_t size) { m_start += size; }
    /// Takes a line, and gives it without its end. Absent at the end of the stream.
    std::optional<std::string_view> takeLine();
    qint64 byteOffset() const { return m_bufferOffset + static_cast<qint64>(m_start); }
    const QString &name() const { return m_name; }

private:
    bool refill(size_t place);

    std::unique_ptr<ByteStream> m_stream;
    QString m_name;
    const Job &m_job;
    std::string m_buffer;
    size_t m_start = 0;
    size_t m_end = 0;
    qint64 m_bufferOffset;
    bool m_hasEnded = false;
};

} // namespace ingot::dumps
