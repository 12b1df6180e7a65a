#include "loaders/formats/databases/odbc_types.h"

#include <sqlext.h>

namespace ingot {
namespace {

// SQL Server's own types.
constexpr int userDefinedOdbcType = -151;
constexpr int fineTimeOdbcType = -154;
constexpr int offsetMomentOdbcType = -155;

SourceColumn standardColumnOf(const OdbcColumn &column)
{
    using enum SourceColumn::Shape;
    const QString &name = column.name;
    switch (column.type) {
    case SQL_BIT:
        return {name, Boolean, "boolean"};
    case SQL_TINYINT:
        return {name, Number, "smallint"};
    case SQL_SMALLINT:
        return {name, Number, column.isUnsigned ? "integer" : "smallint"};
    case SQL_INTEGER:
        return {name, Number, column.isUnsigned ? "bigint" : "integer"};
    case SQL_BIGINT:
        return {name, Number, column.isUnsigned ? "numeric(20,0)" : "bigint"};
    case SQL_DECIMAL:
    case SQL_NUMERIC:
        return {name, Number, decimalTypeName(column.size, column.decimals)};
    case SQL_REAL:
        return {name, Real, "real"};
    case SQL_FLOAT:
    case SQL_DOUBLE:
        return {name, Double, "double precision"};
    case SQL_TYPE_DATE:
        return {name, Moment, "date"};
    case SQL_TYPE_TIMESTAMP:
        return {name, Moment, "timestamp"};
    case offsetMomentOdbcType:
        return {name, Moment, "timestamptz"};
    case SQL_TYPE_TIME:
    case fineTimeOdbcType:
        return {name, Text, "time"};
    case SQL_GUID:
        return {name, Text, "uuid"};
    case SQL_BINARY:
    case SQL_VARBINARY:
    case SQL_LONGVARBINARY:
    case userDefinedOdbcType:
        return {name, Bytes, "bytea"};
    default:
        return {name};
    }
}

} // namespace

SourceColumn sourceColumnOf(const OdbcColumn &column, SqlDialect::Family family)
{
    using enum SourceColumn::Shape;
    SourceColumn found = standardColumnOf(column);
    if (family != SqlDialect::Family::MySql)
        return found;
    // These drivers make NULL of a date of zeros, cut hours and decimals, and pad numbers, so the server spells them.
    const QString typeName = column.typeName.toLower();
    if (typeName == u"bit")
        return {column.name, Number, "numeric(20,0)", "CAST(CAST(%1 AS UNSIGNED) AS CHAR)"};
    if (typeName == u"timestamp")
        found = {column.name, UtcMoment, "timestamptz"};
    if (typeName == u"year")
        found.type = QStringLiteral("smallint");
    if (found.shape == Real)
        found.reading = QStringLiteral("(%1 * 1e0)");
    else if (found.shape != Bytes && found.shape != Double && found.type != u"text")
        found.reading = QStringLiteral("CAST(%1 AS CHAR)");
    return found;
}

} // namespace ingot
