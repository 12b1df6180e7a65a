#include "loaders/formats/dbase/dbase_values.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/values/epoch_text.h"

#include <QtEndian>

#include <bit>
#include <cmath>

namespace ingot::dbase {
namespace {

constexpr Field noValue{""};

std::string_view withoutFiller(std::string_view text)
{
    while (!text.empty() && (text.back() == ' ' || text.back() == '\0'))
        text.remove_suffix(1);
    return text;
}

std::string_view bare(std::string_view text)
{
    text = withoutFiller(text);
    while (!text.empty() && (text.front() == ' ' || text.front() == '\0'))
        text.remove_prefix(1);
    return text;
}

Field logical(std::string_view text)
{
    if (text.empty() || text == "?")
        return noValue;
    if (text.size() == 1 && text.find_first_of("TtYy1") == 0)
        return {"true", Field::Kind::Json};
    return text.size() == 1 && text.find_first_of("FfNn0") == 0 ? Field{"false", Field::Kind::Json} : Field{text};
}

} // namespace

std::optional<SqlType> typeOf(const Column &column)
{
    using enum SqlType::Kind;
    switch (column.type) {
    case 'N':
    case 'F':
        return SqlType::of(column.type == 'N' && column.decimals == 0 && column.bytes <= 18 ? BigInt : Numeric);
    case 'I':
    case '+':
        return SqlType::of(Integer);
    case 'Y':
        return SqlType::named(QStringLiteral("numeric(19,4)"));
    case 'B':
    case 'O':
        return SqlType::of(Double);
    case 'D':
        return SqlType::of(Date);
    case 'T':
    case '@':
        return SqlType::of(Timestamp);
    case 'L':
        return SqlType::of(Boolean);
    case 'C':
    case 'M':
    case 'V':
        return column.isBinary ? std::nullopt : std::optional(SqlType());
    default:
        return SqlType::named(QStringLiteral("bytea"));
    }
}

Field ValueReader::shortest(auto number)
{
    return {{m_digits.data(), std::to_chars(m_digits.begin(), m_digits.end(), number).ptr}, Field::Kind::Number};
}

Field ValueReader::valueOf(const Column &column, std::string_view record)
{
    if (isFlagged(column.nullBit, record))
        return noValue;
    const std::string_view bytes = record.substr(column.offset, column.bytes);
    switch (column.type) {
    case 'C':
    case 'V':
    case 'Q':
        return text(column, bytes, record);
    case 'N':
    case 'F':
        return writtenNumber(bare(bytes));
    case 'D':
        return date(bare(bytes));
    case 'L':
        return logical(bare(bytes));
    case 'T':
    case '@':
        return moment(bytes);
    default:
        return column.isMemo() ? memo(column, bytes) : storedNumber(column.type, bytes);
    }
}

bool ValueReader::isFlagged(const std::optional<size_t> &bit, std::string_view record) const
{
    const Column &flags = m_header.nullFlags;
    return bit && *bit / 8 < flags.bytes && (record[flags.offset + *bit / 8] >> *bit % 8 & 1) != 0;
}

Field ValueReader::text(const Column &column, std::string_view bytes, std::string_view record) const
{
    const Field::Kind kind = column.isBinary ? Field::Kind::Bytes : Field::Kind::String;
    if (column.type != 'C') {
        const bool isShort = !bytes.empty() && isFlagged(column.lengthBit, record);
        return {isShort ? bytes.substr(0, static_cast<quint8>(bytes.back())) : bytes, kind};
    }
    bytes = column.isBinary ? bytes.substr(0, bytes.find_last_not_of(' ') + 1) : withoutFiller(bytes);
    // Without a flag for it, blanks are the only way to say that a value is missing.
    return bytes.empty() && !column.nullBit ? noValue : Field{bytes, kind};
}

Field ValueReader::memo(const Column &column, std::string_view pointer)
{
    const Field::Kind kind = column.isBinary ? Field::Kind::Bytes : Field::Kind::String;
    const bool isWritten = pointer.size() > 4 || pointer == "    ";
    const qint64 block = !isWritten              ? qFromLittleEndian<quint32>(pointer.data())
                         : bare(pointer).empty() ? 0
                                                 : plainNumber<qint64>(bare(pointer)).value_or(-1);
    if (block == 0)
        return column.nullBit ? Field{"", kind} : noValue;
    if (!m_memos)
        m_memos.emplace(m_content, m_header.isFoxPro);
    return {m_memos->valueAt(block), kind};
}

Field ValueReader::writtenNumber(std::string_view text)
{
    bool hasDigit = false;
    size_t commas = 0;
    for (const char byte : text) {
        if (isDigit(byte))
            hasDigit = true;
        else if (byte == ',')
            ++commas;
        else if (byte != '.' && byte != '-' && byte != '+' && (byte | 0x20) != 'e')
            return {text};
    }
    if (!hasDigit)
        return text == "." ? noValue : Field{text};
    if (commas == 0)
        return {text, Field::Kind::Number};
    // The format has no groups of digits, so a lone comma is the decimal mark of the writer's language.
    if (commas > 1 || text.find('.') != std::string_view::npos)
        return {text};
    std::ranges::replace(m_text = text, ',', '.');
    return {m_text, Field::Kind::Number};
}

Field ValueReader::date(std::string_view text)
{
    if (std::ranges::all_of(text, [](char byte) { return byte == '0'; }))
        return noValue;
    if (text.size() != 8 || !std::ranges::all_of(text, isDigit))
        return {text};
    m_digits = {text[0], text[1], text[2], text[3], '-', text[4], text[5], '-', text[6], text[7]};
    return {{m_digits.data(), 10}, Field::Kind::String};
}

Field ValueReader::moment(std::string_view bytes)
{
    constexpr qint64 perDay = 86'400'000;
    constexpr qint64 julianDayOf1970 = 2'440'588;
    constexpr qint64 dayOf1970 = 719'163;
    if (bare(bytes).empty())
        return noValue;
    if (m_header.isLevel7) {
        const double sinceYearZero = std::abs(qFromBigEndian<double>(bytes.data()));
        if (!(sinceYearZero < 1e15))
            throw damaged(m_content.name, Tr::tr("its header does not match its records"));
        return {m_text = epochText(std::llround(sinceYearZero) - dayOf1970 * perDay, 1000), Field::Kind::String};
    }
    const qint64 day = qFromLittleEndian<qint32>(bytes.data());
    if (day == 0)
        return noValue;
    m_text = epochText((day - julianDayOf1970) * perDay + qFromLittleEndian<qint32>(bytes.data() + 4), 1000);
    return {m_text, Field::Kind::String};
}

Field ValueReader::storedNumber(char type, std::string_view bytes)
{
    if (type == 'B')
        return shortest(qFromLittleEndian<double>(bytes.data()));
    if (type == 'Y') {
        const auto units = qFromLittleEndian<qint64>(bytes.data());
        m_text = (units < 0 ? "-" : "") + std::to_string(std::abs(units / 10'000)) + '.' +
                 std::to_string(10'000 + std::abs(units % 10'000)).substr(1);
        return {m_text, Field::Kind::Number};
    }
    if (!m_header.isLevel7 && type != 'O')
        return shortest(qFromLittleEndian<qint32>(bytes.data()));
    // dBase 7 stores numbers so that their bytes sort as they do, and keeps all zeros for a missing one.
    if (bytes.find_first_not_of('\0') == std::string_view::npos)
        return noValue;
    if (type != 'O')
        return shortest(static_cast<qint32>(qFromBigEndian<quint32>(bytes.data()) ^ 0x8000'0000));
    constexpr quint64 sign = quint64{1} << 63;
    const auto bits = qFromBigEndian<quint64>(bytes.data());
    return shortest(std::bit_cast<double>((bits & sign) != 0 ? bits ^ sign : ~bits));
}

} // namespace ingot::dbase
