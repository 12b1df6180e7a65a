#include "loaders/formats/tables/library_helper/access_values.h"

#include "loaders/formats/tables/fixed_values.h"

#include <zlib.h>

#include <bit>
#include <cmath>
#include <map>

namespace ingot::library_helper {
namespace {

// Types that are newer than libmdb.
constexpr int largeNumberType = 0x13;
constexpr int extendedDateType = 0x14;

__extension__ using Magnitude = unsigned __int128;

struct AccessColumn {
    explicit AccessColumn(const MdbColumn &column)
        // Releases of libmdb differ in which of the two is which.
        : type(column.col_type), precision(std::max(column.col_prec, column.col_scale)),
          scale(std::min(column.col_prec, column.col_scale))
    {
        const char *formula = mdb_col_get_prop(&column, "Expression");
        const char *result = mdb_col_get_prop(&column, "ResultType");
        isCalculated = formula != nullptr && *formula != '\0' && result != nullptr && std::string_view(result) != "0";
        type = isCalculated ? std::stoi(result) : type;
        isLong = type == MDB_MEMO || type == MDB_OLE;
    }

    std::string sqlType() const
    {
        static const std::map<int, const char *> names{{MDB_BOOL, "boolean"},
                                                       {MDB_BYTE, "smallint"},
                                                       {MDB_INT, "smallint"},
                                                       {MDB_LONGINT, "integer"},
                                                       {MDB_COMPLEX, "integer"},
                                                       {largeNumberType, "bigint"},
                                                       {MDB_MONEY, "numeric(19,4)"},
                                                       {MDB_FLOAT, "real"},
                                                       {MDB_DOUBLE, "double precision"},
                                                       {MDB_DATETIME, "timestamp"},
                                                       {extendedDateType, "timestamp"},
                                                       {MDB_TEXT, "text"},
                                                       {MDB_MEMO, "text"},
                                                       {MDB_REPID, "uuid"},
                                                       {MDB_NUMERIC, "numeric"}};
        if (type == MDB_NUMERIC && !isCalculated && precision > 0)
            return "numeric(" + std::to_string(precision) + ',' + std::to_string(scale) + ')';
        return names.contains(type) ? names.at(type) : "bytea";
    }

    int type;
    int precision;
    int scale;
    bool isLong = false;
    bool isCalculated = false;
    bool isAttachment = false;
};

std::string decimalText(bool isNegative, Magnitude units, size_t scale)
{
    std::string text;
    for (size_t digits = 0; units > 0 || digits <= scale; ++digits, units /= 10) {
        if (digits == scale && scale > 0)
            text += '.';
        text += static_cast<char>('0' + static_cast<int>(units % 10));
    }
    text.append(isNegative ? 1 : 0, '-');
    return {text.rbegin(), text.rend()};
}

std::string decimalText(std::string_view bytes, const AccessColumn &column)
{
    if (column.isCalculated) {
        return decimalText(numberIn(bytes, 3, 1) != 0, Magnitude{numberIn(bytes, 4, 4)} << 64 | numberIn(bytes, 8, 8),
                           numberIn(bytes, 2, 1));
    }
    Magnitude units = 0;
    for (size_t word = 0; word < 4; ++word)
        units = units << 32 | numberIn(bytes, 1 + word * 4, 4);
    return decimalText(numberIn(bytes, 0, 1) != 0, units, static_cast<size_t>(column.scale));
}

/// Days from 30 December 1899. The fraction is the time of day even before then, and is good to the millisecond.
void writeDate(double days, Output &output)
{
    constexpr int64_t millisecondsPerDay = 86'400'000;
    constexpr int64_t daysBefore1970 = 25'569;
    if (const bool isInCalendar = days > -657'435 && days < 2'958'466; !isInCalendar)
        return output.real(days);
    const auto whole = static_cast<int64_t>(days);
    const int64_t ofDay = std::llrint(std::abs(days - static_cast<double>(whole)) * millisecondsPerDay);
    const int64_t day = whole - daysBefore1970;
    output.value(Tag::String, ofDay == 0 ? epochDayText(day) : epochText(day * millisecondsPerDay + ofDay, 1000));
}

/// It is stored as digits: the days from the year 1, a colon, and the time of day in tenths of a microsecond.
std::string extendedDateText(std::string_view bytes)
{
    constexpr int64_t daysBefore1970 = 719'162;
    const int64_t days = std::stoll(std::string(bytes.substr(0, 19)));
    return epochDayText(days - daysBefore1970) + ' ' +
           clockText(std::stoll(std::string(bytes.substr(20, 19))), 10'000'000);
}

std::string guidText(std::string_view bytes)
{
    std::string ordered;
    for (const size_t byte : {3U, 2U, 1U, 0U, 5U, 4U, 7U, 6U, 8U, 9U, 10U, 11U, 12U, 13U, 14U, 15U})
        ordered += static_cast<char>(numberIn(bytes, byte, 1));
    return uuidText(ordered);
}

/// A flag and a size, and then a heading and the file, which are deflated if the flag says so.
std::string attachedFile(std::string_view stored)
{
    std::string content(stored.substr(8));
    if (numberIn(stored, 0, 4) == 1) {
        uLongf size = std::min<uint64_t>(numberIn(stored, 4, 4), stored.size() * 1100);
        content.resize(size);
        if (uncompress(reinterpret_cast<Bytef *>(content.data()), &size,
                       reinterpret_cast<const Bytef *>(stored.data() + 8), stored.size() - 8) != Z_OK)
            throw std::runtime_error("an attachment is damaged");
        content.resize(size);
    }
    return content.substr(numberIn(content, 0, 4));
}

void writeValue(std::string_view bytes, const AccessColumn &column, AccessText &text, Output &output)
{
    switch (column.type) {
    case MDB_BOOL:
        return output.value(Tag::Json, numberIn(bytes, 0, 1) != 0 ? "true" : "false");
    case MDB_BYTE:
        return output.integer(static_cast<int64_t>(numberIn(bytes, 0, 1)));
    case MDB_INT:
        return output.integer(static_cast<int16_t>(numberIn(bytes, 0, 2)));
    case MDB_LONGINT:
    case MDB_COMPLEX:
        return output.integer(static_cast<int32_t>(numberIn(bytes, 0, 4)));
    case largeNumberType:
        return output.integer(static_cast<int64_t>(numberIn(bytes, 0, 8)));
    case MDB_MONEY: {
        const uint64_t units = numberIn(bytes, 0, 8);
        const bool isNegative = units >> 63 != 0;
        return output.value(Tag::Number, decimalText(isNegative, isNegative ? 0 - units : units, 4));
    }
    case MDB_NUMERIC:
        return output.value(Tag::Number, decimalText(bytes, column));
    case MDB_FLOAT:
        return output.real(std::bit_cast<float>(static_cast<uint32_t>(numberIn(bytes, 0, 4))));
    case MDB_DOUBLE:
        return output.real(std::bit_cast<double>(numberIn(bytes, 0, 8)));
    case MDB_DATETIME:
        return writeDate(std::bit_cast<double>(numberIn(bytes, 0, 8)), output);
    case extendedDateType:
        return output.value(Tag::String, extendedDateText(bytes));
    case MDB_REPID:
        return output.value(Tag::String, guidText(bytes));
    case MDB_TEXT:
    case MDB_MEMO:
        return output.value(Tag::String, text(bytes));
    default:
        return column.isAttachment ? output.value(Tag::Bytes, attachedFile(bytes)) : output.value(Tag::Bytes, bytes);
    }
}

void writeField(AccessTable &table, size_t place, const AccessColumn &column, AccessText &text, Output &output)
{
    std::optional<std::string_view> bytes = table.field(place);
    if (column.type == MDB_BOOL && !column.isCalculated)
        return output.value(Tag::Json, bytes ? "true" : "false");
    if (bytes && column.isLong)
        bytes = table.longValue(*bytes);
    // The last result of a formula is stored after a heading, which ends with its size.
    if (bytes && column.isCalculated && bytes->size() >= 20)
        bytes = bytes->substr(20, numberIn(*bytes, 16, 4));
    const bool mayBeEmpty = column.isLong || column.type == MDB_TEXT || column.type == MDB_BINARY;
    if (!bytes || (bytes->empty() && !mayBeEmpty))
        return output.null();
    writeValue(*bytes, column, text, output);
}

std::string encodingOf(const MdbHandle &database, const std::string &chosen)
{
    if (!IS_JET3((&database)))
        return "UTF-16LE";
    const int page = database.f->code_page == 0 ? 1252 : database.f->code_page;
    return !chosen.empty() ? chosen : (page < 874 ? "cp" : "windows-") + std::to_string(page);
}

} // namespace

AccessText::AccessText(const MdbHandle &database, const std::string &chosenEncoding)
    : m_isWide(!IS_JET3((&database))), m_encoding(encodingOf(database, chosenEncoding)), m_decode(m_encoding)
{
}

std::string_view AccessText::operator()(std::string_view bytes)
{
    if (!m_isWide || !bytes.starts_with("\xFF\xFE"))
        return m_decode(bytes);
    // After that mark, letters lack their high byte. A NUL switches to whole ones, and back.
    bytes.remove_prefix(2);
    if (isPlainAscii(bytes) && bytes.find('\0') == std::string_view::npos)
        return bytes;
    m_units.clear();
    bool isShort = true;
    for (size_t byte = 0; byte < bytes.size(); ++byte) {
        if (bytes[byte] == '\0')
            isShort = !isShort;
        else if (isShort)
            m_units.append({bytes[byte], '\0'});
        else
            m_units += bytes.substr(byte++, 2);
    }
    return m_decode(m_units);
}

void writeAccessTable(AccessTable &table, AccessRole role, AccessText &text, Output &output)
{
    output.remark(Topic::Encoding, {text.encoding()});
    std::vector<AccessColumn> columns;
    for (size_t place = 0; place < table.width(); ++place) {
        const MdbColumn &stored = table.column(place);
        AccessColumn &column = columns.emplace_back(stored);
        column.isAttachment = role == AccessRole::Attachments && column.type == MDB_OLE;
        const char *description = mdb_col_get_prop(&stored, "Description");
        output.column(stored.name, column.sqlType(), description == nullptr ? "" : description);
    }
    const int64_t rows = table.forEachRow([&] {
        for (size_t place = 0; place < columns.size(); ++place)
            writeField(table, place, columns[place], text, output);
        output.endRow();
    });
    if (rows > table.statedRows())
        output.remark(Topic::UncountedRows, {std::to_string(table.statedRows())});
}

} // namespace ingot::library_helper
