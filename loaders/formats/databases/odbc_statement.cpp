#include "loaders/formats/databases/odbc_statement.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"

namespace ingot {

OdbcHandle::OdbcHandle(SQLSMALLINT kind, SQLHANDLE parent) : m_kind(kind)
{
    if (!SQL_SUCCEEDED(SQLAllocHandle(kind, parent, &m_handle)))
        throw sourceFailure(QStringLiteral("SQLAllocHandle"));
}

std::pair<QString, QString> OdbcHandle::diagnosis() const
{
    std::array<SQLWCHAR, 6> state{};
    std::array<SQLWCHAR, 1024> words{};
    SQLINTEGER code = 0;
    SQLSMALLINT size = 0;
    SQLGetDiagRecW(m_kind, m_handle, 1, state.data(), &code, words.data(), words.size() - 1, &size);
    return {QString::fromUtf16(reinterpret_cast<const char16_t *>(state.data())),
            QString::fromUtf16(reinterpret_cast<const char16_t *>(words.data()))};
}

void OdbcHandle::check(SQLRETURN result) const
{
    if (!SQL_SUCCEEDED(result))
        throw sourceFailure(diagnosis().second);
}

SQLWCHAR *odbcText(QString &text)
{
    return text.isEmpty() ? nullptr : reinterpret_cast<SQLWCHAR *>(text.data());
}

void OdbcStatement::execute(QString statement) const
{
    if (const SQLRETURN result = SQLExecDirectW(get(), odbcText(statement), SQL_NTS); result != SQL_NO_DATA)
        check(result);
}

size_t OdbcStatement::width() const
{
    SQLSMALLINT count = 0;
    check(SQLNumResultCols(get(), &count));
    return static_cast<size_t>(count);
}

std::vector<OdbcColumn> OdbcStatement::columns() const
{
    std::vector<OdbcColumn> found(width());
    for (SQLUSMALLINT number = 0; OdbcColumn & column : found) {
        std::array<SQLWCHAR, 1024> name{};
        std::array<char, 128> typeName{};
        SQLSMALLINT length = 0;
        SQLSMALLINT type = 0;
        SQLSMALLINT decimals = 0;
        SQLSMALLINT isNullable = 0;
        SQLULEN size = 0;
        SQLLEN isUnsigned = 0;
        check(SQLDescribeColW(get(), ++number, name.data(), name.size() - 1, &length, &type, &size, &decimals,
                              &isNullable));
        SQLColAttribute(get(), number, SQL_DESC_TYPE_NAME, typeName.data(), typeName.size() - 1, &length, nullptr);
        SQLColAttribute(get(), number, SQL_DESC_UNSIGNED, nullptr, 0, nullptr, &isUnsigned);
        column = {QString::fromUtf16(reinterpret_cast<const char16_t *>(name.data())),
                  type,
                  QString::fromLatin1(typeName.data()),
                  static_cast<qint64>(size),
                  decimals,
                  isUnsigned != 0};
    }
    return found;
}

bool OdbcStatement::readRaw(SQLUSMALLINT number, SQLSMALLINT type, std::string &bytes) const
{
    const size_t ending = type == SQL_C_WCHAR ? 2 : type == SQL_C_CHAR ? 1 : 0;
    bytes.clear();
    for (size_t room = 512;;) {
        const size_t start = bytes.size();
        if (start + room > 4 * maxRecordBytes)
            throw recordTooLarge(QStringLiteral("ODBC"));
        bytes.resize(start + room + ending);
        SQLLEN left = 0;
        const SQLRETURN result =
            SQLGetData(get(), number, type, bytes.data() + start, static_cast<SQLLEN>(room + ending), &left);
        if (result != SQL_NO_DATA)
            check(result);
        if (left == SQL_NULL_DATA)
            return false;
        const bool isWhole = left != SQL_NO_TOTAL && static_cast<size_t>(left) <= room;
        bytes.resize(start + (isWhole ? static_cast<size_t>(left) : room));
        if (isWhole)
            return true;
        room = left == SQL_NO_TOTAL ? bytes.size() : static_cast<size_t>(left) - room + 2;
    }
}

bool OdbcStatement::read(SQLUSMALLINT number, SourceColumn::Shape shape, std::string &value)
{
    using enum SourceColumn::Shape;
    if (shape == Real || shape == Double) {
        double exact = 0;
        SQLLEN size = 0;
        check(SQLGetData(get(), number, SQL_C_DOUBLE, &exact, sizeof exact, &size));
        std::array<char, 32> digits{};
        value.assign(digits.data(), std::to_chars(digits.begin(), digits.end(), exact).ptr);
        return size != SQL_NULL_DATA;
    }
    if (shape != Text)
        return readRaw(number, shape == Bytes ? SQL_C_BINARY : SQL_C_CHAR, value);
    // Narrow text would be in an encoding of the driver's choice.
    if (!readRaw(number, SQL_C_WCHAR, m_wide))
        return false;
    const QStringView text(reinterpret_cast<const char16_t *>(m_wide.data()), std::ssize(m_wide) / 2);
    // Half a character has no UTF-8, so the record is rescued with the bytes as they came.
    value = text.isValidUtf16() ? text.toUtf8().toStdString() : "\xFF\xFE" + m_wide;
    return true;
}

void OdbcStatement::fetchAll(std::span<const SourceColumn> columns, const RowTaker &take)
{
    std::vector<std::string> texts(width());
    std::vector<std::string_view> values(texts.size());
    for (SQLRETURN result = SQLFetch(get()); result != SQL_NO_DATA; result = SQLFetch(get())) {
        check(result);
        for (size_t column = 0; column < texts.size(); ++column) {
            const auto shape = column < columns.size() ? columns[column].shape : SourceColumn::Shape::Text;
            const bool hasValue = read(static_cast<SQLUSMALLINT>(column + 1), shape, texts[column]);
            values[column] = hasValue ? std::string_view(texts[column]) : std::string_view();
        }
        take(values);
    }
}

TextRows OdbcStatement::texts()
{
    TextRows rows;
    fetchAll({}, [&](SourceRow row) { rows.push_back(textsOf(row, toQString)); });
    return rows;
}

} // namespace ingot
