#include "loaders/formats/dbase/dbase_header.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/byte_cursor.h"
#include "loaders/formats/dbase/code_page.h"
#include "loaders/formats/unread_formats.h"

namespace ingot::dbase {
namespace {

constexpr std::string_view versions = "\x02\x03\x04\x05\x30\x31\x32\x43\x63\x7B\x83\x8B\x8C\x8E\xB3\xCB\xE5\xF5\xFB";
constexpr std::string_view columnTypes = "CNFDLMGPWBIYTVQO@+0";

bool isAmong(char byte, std::string_view bytes)
{
    return bytes.find(byte) != std::string_view::npos;
}

std::string_view untilNul(std::string_view text)
{
    return text.substr(0, text.find('\0'));
}

bool isLevel7(std::string_view head)
{
    // dBase IV used the version 4 too, and has the type of its first column where this has the name of a driver.
    return (head[0] & 7) == 4 && (head.size() <= 43 || !isAmong(head[43], columnTypes));
}

bool hasRightSize(const Column &column)
{
    if (column.isMemo())
        return column.bytes == 4 || column.bytes == 10;
    if (isAmong(column.type, "I+"))
        return column.bytes == 4;
    return !isAmong(column.type, "BYTO@") || column.bytes == 8;
}

Column columnOf(std::string_view entry, const Header &header, bool hasFlags, size_t &nextBit)
{
    const size_t nameBytes = header.isLevel7 ? 32 : 11;
    const size_t sizeAt = header.isLevel7 ? 33 : 16;
    Column column{.name = std::string(trimmed(untilNul(entry.substr(0, nameBytes)))),
                  .type = entry[nameBytes],
                  .bytes = static_cast<quint8>(entry[sizeAt]),
                  .decimals = static_cast<quint8>(entry[sizeAt + 1])};
    // FoxPro's B is a double, and dBase's is a binary memo.
    if (column.type == 'B' && column.bytes != 8)
        column.type = 'G';
    const int flags = hasFlags ? entry[18] : 0;
    column.isBinary = isAmong(column.type, "GPWQ") || ((flags & 4) != 0 && isAmong(column.type, "CMV"));
    if (isAmong(column.type, "VQ"))
        column.lengthBit = nextBit++;
    if ((flags & 2) != 0 && column.type != '0')
        column.nullBit = nextBit++;
    return column;
}

/// Returns whether the columns fill a record.
bool placeColumns(Header &header)
{
    // Clipper keeps the high byte of a text's length in the place of the decimals.
    const bool hasLongTexts = sumOf(header.columns, &Column::bytes) + 1 != header.recordBytes;
    size_t offset = 1;
    for (Column &column : header.columns) {
        column.bytes += hasLongTexts && column.type == 'C' ? static_cast<size_t>(column.decimals) << 8 : 0;
        column.offset = std::exchange(offset, offset + column.bytes);
        if (column.type == '0')
            header.nullFlags = column;
    }
    std::erase_if(header.columns, [](const Column &column) { return column.type == '0'; });
    return offset == header.recordBytes;
}

} // namespace

bool startsAsTable(std::string_view head, bool isNamedSo)
{
    if (head.empty() || !isAmong(head[0], versions))
        return false;
    if (isNamedSo)
        return head[0] < ' ' || isAmong('\0', head.substr(0, 32));
    const size_t typeAt = isLevel7(head) ? 100 : 43;
    return head.size() > typeAt + 21 && static_cast<quint8>(head[2]) <= 12 && static_cast<quint8>(head[3]) <= 31 &&
           head[12] == 0 && head[13] == 0 && head[typeAt - 1] == 0 && isAmong(head[typeAt], columnTypes) &&
           qFromLittleEndian<quint16>(head.data() + 8) > typeAt + 15;
}

Header readHeader(const Content &content)
{
    const std::string bytes = content.bytes(0)->take(64 << 10);
    ByteCursor cursor(bytes, content.name);
    const auto version = cursor.read<quint8>();
    const bool isVisual = version >= 0x30 && version <= 0x32;
    Header header{.isLevel7 = isLevel7(bytes), .isFoxPro = isVisual || version == 0xF5 || version == 0xFB};
    header.records = cursor.skip(3).read<quint32>();
    header.firstRecord = cursor.read<quint16>();
    header.recordBytes = cursor.read<quint16>();
    const bool isEncrypted = cursor.skip(3).read<quint8>() == 1;
    const auto language = cursor.skip(13).read<quint8>();
    cursor.skip(2);
    header.encoding = encodingOfDriver(language, header.isLevel7 ? untilNul(cursor.take(36)) : "");

    // FoxBASE has the version 2 as well, with the later header.
    if (version == 2 && (bytes.size() <= 43 || !isAmong(bytes[43], columnTypes) || bytes[12] != 0))
        throw unreadFormat(content.name, "dBase II", WayOut::Export);
    if (isEncrypted)
        throw unreadFormat(content.name, "dBase", WayOut::Decrypt);

    const size_t entryBytes = header.isLevel7 ? 48 : 32;
    size_t nextBit = 0;
    while (!cursor.rest().starts_with('\r') &&
           std::ssize(bytes) - std::ssize(cursor.rest()) + static_cast<qint64>(entryBytes) <= header.firstRecord) {
        const Column column = columnOf(cursor.take(entryBytes), header, isVisual, nextBit);
        if (!isAmong(column.type, columnTypes) || !hasRightSize(column))
            throw damaged(content.name, Tr::tr("the column %1 has an unknown type").arg(quotedValue(column.name)));
        header.columns.push_back(column);
    }
    if (std::ssize(bytes) < header.firstRecord || header.firstRecord < 32 || !placeColumns(header))
        throw damaged(content.name, Tr::tr("its header does not match its records"));
    return header;
}

} // namespace ingot::dbase
