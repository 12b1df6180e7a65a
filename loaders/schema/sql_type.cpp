#include "loaders/schema/sql_type.h"

#include <QRegularExpression>

#include <array>

namespace ingot {
namespace {

struct TypeSpelling {
    SqlType::Kind kind;
    const char *name;
    const char *aliases;
};

using enum SqlType::Kind;
constexpr std::array<TypeSpelling, 14> typeSpellings{{
    {Text, "text", ""},
    {Text, "varchar", "character varying"},
    {Text, "char", "character|bpchar"},
    {Boolean, "boolean", "bool"},
    {SmallInt, "smallint", "int2"},
    {Integer, "integer", "int|int4"},
    {BigInt, "bigint", "int8"},
    {Numeric, "numeric", "decimal"},
    {Real, "real", "float4"},
    {Double, "double precision", "float8|float|double"},
    {Date, "date", ""},
    {Timestamp, "timestamp", "timestamp without time zone|datetime"},
    {TimestampTz, "timestamptz", "timestamp with time zone"},
    {Jsonb, "jsonb", ""},
}};

} // namespace

SqlType SqlType::named(const QString &name)
{
    static const QRegularExpression modifiers(QStringLiteral(R"(\s*\(\s*(\d{1,8})\s*(?:,\s*(-?\d{1,4})\s*)?\))"));
    const QRegularExpressionMatch modifier = modifiers.match(name);
    const QString base =
        QString(name).remove(modifier.capturedStart(), modifier.capturedLength()).simplified().toLower();
    for (const TypeSpelling &spelling : typeSpellings) {
        if (base != spelling.name && !QString(spelling.aliases).split(u'|', Qt::SkipEmptyParts).contains(base))
            continue;
        SqlType type{spelling.kind, spelling.name};
        if (modifier.hasMatch()) {
            type.precision = modifier.captured(1).toInt();
            type.scale = modifier.captured(2).toInt();
            type.name += modifier.captured().remove(u' ');
        } else if (base == QLatin1String("char") || base == QLatin1String("character")) {
            type.precision = 1;
        }
        return type;
    }
    return {Other, name};
}

SqlType SqlType::of(Kind kind)
{
    return {kind, std::ranges::find(typeSpellings, kind, &TypeSpelling::kind)->name};
}

bool isChoosableType(const QString &name)
{
    static const QStringList readByTheServer{"uuid", "time", "timetz", "interval", "inet", "json", "bytea"};
    return SqlType::named(name).kind != Other || readByTheServer.contains(name.toLower());
}

QStringList commonTypeNames()
{
    return {"text",        "bigint", "integer", "numeric", "double precision", "boolean", "date", "timestamp",
            "timestamptz", "time",   "uuid",    "jsonb"};
}

} // namespace ingot
