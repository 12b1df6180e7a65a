#include "loaders/formats/dbase/memo_file.h"

#include "loaders/formats/byte_cursor.h"
#include "loaders/formats/row_writer.h"
#include "loaders/formats/text/tokenizer.h"

namespace ingot::dbase {

MemoFile::MemoFile(const Content &table, bool isFoxPro)
{
    const QStringList suffixes = isFoxPro ? QStringList{"fpt", "dbt"} : QStringList{"dbt", "fpt"};
    for (const QString &suffix : suffixes) {
        if (std::optional<Content> file = table.companion && !m_file.bytes ? table.companion(suffix) : std::nullopt) {
            m_file = std::move(*file);
            m_isFoxPro = suffix == u"fpt";
        }
    }
    if (!m_file.bytes) {
        throw Failure(Tr::tr("%1 keeps its long values in a .%2 file of the same name, which is missing. Put that "
                             "beside it.")
                          .arg(table.name, suffixes.front()));
    }
    m_bytesAllowed = 8 * m_file.size() + (1 << 20);
    ByteCursor header(bytesAt(0, 22), m_file.name);
    // Only dBase III has the version 3 here, and its blocks have one size.
    if (m_isFoxPro)
        m_blockBytes = qFromBigEndian<quint16>(header.skip(6).take(2).data());
    else if (header.skip(16).read<quint8>() != 3)
        m_blockBytes = header.skip(3).read<quint16>();
    m_blockBytes = m_blockBytes == 0 ? 512 : m_blockBytes;
}

std::string_view MemoFile::valueAt(qint64 block)
{
    const std::optional<std::string_view> value = block > 0 ? findValue(block * m_blockBytes) : std::nullopt;
    m_bytesAllowed -= value ? std::ssize(*value) : 0;
    if (!value || m_bytesAllowed < 0)
        throw damaged(m_file.name, Tr::tr("it lacks a value that its table points to"));
    return *value;
}

std::string_view MemoFile::bytesAt(qint64 byteOffset, size_t size)
{
    if (byteOffset < m_windowOffset || byteOffset + static_cast<qint64>(size) > m_windowOffset + std::ssize(m_window)) {
        m_window = m_file.bytes(byteOffset)->take(std::max<size_t>(size, 16 << 10));
        m_windowOffset = byteOffset;
    }
    return std::string_view(m_window).substr(static_cast<size_t>(byteOffset - m_windowOffset), size);
}

std::optional<std::string_view> MemoFile::findValue(qint64 byteOffset)
{
    const std::string_view head = bytesAt(byteOffset, 8);
    if (m_isFoxPro || head.starts_with("\xFF\xFF\x08")) {
        if (head.size() < 8)
            return std::nullopt;
        const size_t size =
            m_isFoxPro ? qFromBigEndian<quint32>(head.data() + 4) : qFromLittleEndian<quint32>(head.data() + 4) - 8;
        const std::string_view value = bytesAt(byteOffset + 8, size <= maxRecordBytes ? size : 0);
        return value.size() == size ? std::optional(value) : std::nullopt;
    }
    for (size_t size = 512; size < 2 * maxRecordBytes; size *= 2) {
        const std::string_view text = bytesAt(byteOffset, size);
        if (const size_t end = text.find('\x1A'); end != std::string_view::npos)
            return text.substr(0, end);
        if (text.size() < size)
            return std::nullopt;
    }
    throw recordTooLarge(m_file.name);
}

} // namespace ingot::dbase
