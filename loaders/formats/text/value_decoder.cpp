#include "loaders/formats/text/value_decoder.h"

#include "loaders/formats/text/text_content.h"
#include "loaders/formats/text/text_encoding.h"

namespace ingot {

void EncodingSample::add(std::string_view value)
{
    if (!isFull() && !isAsciiRun(value))
        m_lines.append(startOf(value, 4096)) += '\n';
}

bool EncodingSample::isFull() const
{
    return m_lines.size() >= 64 << 10;
}

void EncodingSample::settle(SourceLayout &layout, const QString &declared, const Job &job) const
{
    if (!layout.encoding.isEmpty())
        return;
    // Programs declare these by default, whatever they then write.
    const bool isDefault = declared == u"windows-1252" || declared == u"ISO-8859-1" || declared == u"cp437";
    if (!declared.isEmpty() && !(isDefault && !m_lines.empty() && isValidUtf8(m_lines))) {
        layout.encoding = declared;
        return;
    }
    const TextContent likeliest = textContentByWholeFile(memoryBytes(m_lines), job);
    layout.encoding = likeliest.encoding;
    layout.undecodedValue = likeliest.undecodedValue;
    std::ranges::copy(likeliest.messages, std::back_inserter(layout.messages));
}

ValueDecoder::ValueDecoder(const QString &encoding)
{
    if (encoding == utf8Name)
        return;
    // This refuses an unknown name in the same words as for a text file.
    decodedBytes(memoryBytes({}), encoding);
    m_decoder.emplace(encoding.toUtf8().constData(), QStringDecoder::Flag::Stateless);
}

std::string_view ValueDecoder::decoded(std::string_view bytes)
{
    if (!m_decoder || isAsciiRun(bytes))
        return bytes;
    const QString text = m_decoder->decode(QByteArrayView(bytes.data(), std::ssize(bytes)));
    if (m_decoder->hasError()) {
        m_decoder->resetState();
        return bytes;
    }
    m_text = text.toUtf8();
    return {m_text.constData(), static_cast<size_t>(m_text.size())};
}

} // namespace ingot
