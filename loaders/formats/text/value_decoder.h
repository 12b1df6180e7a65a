#pragma once

#include "loaders/formats/record_source.h"

#include <QStringDecoder>

#include <cstring>

namespace ingot {

/// Like isAscii(), but eight bytes at a time.
inline bool isAsciiRun(std::string_view text)
{
    quint64 bits = 0;
    for (quint64 word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        bits |= word;
    }
    for (const char byte : text)
        bits |= static_cast<quint8>(byte);
    return (bits & 0x8080'8080'8080'8080) == 0;
}

/// The values of a file that show its encoding, for a format that has binary data between its texts.
class EncodingSample
{
public:
    void add(std::string_view value);
    bool isFull() const;
    /// Sets the layout's encoding, unless it has one: that which the file declares, or else the likeliest.
    void settle(SourceLayout &layout, const QString &declared, const Job &job) const;

private:
    std::string m_lines;
};

/// Turns single values into UTF-8.
class ValueDecoder
{
public:
    /// Throws Failure for an unknown encoding.
    explicit ValueDecoder(const QString &encoding);

    /// Holds until the next call. Bytes that the encoding cannot explain stay as they are, so that they are rescued.
    std::string_view decoded(std::string_view bytes);

private:
    std::optional<QStringDecoder> m_decoder; ///< Absent for UTF-8.
    QByteArray m_text;
};

} // namespace ingot
