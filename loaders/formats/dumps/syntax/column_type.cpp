#include "loaders/formats/dumps/syntax/column_type.h"

#include "loaders/formats/dumps/syntax/escapes.h"

#include <unordered_map>

namespace ingot::dumps {
namespace {

/// What the names mean in PostgreSQL, or in the one database that has them.
const SqlType *usualType(const std::string &name)
{
    static const std::unordered_map<std::string, SqlType> types = [] {
        std::unordered_map<std::string, SqlType> all;
        for (const auto &[type, names] : std::initializer_list<std::pair<QString, QString>>{
                 {"text", "text char character varchar nchar nvarchar ntext varchar2 nvarchar2 bpchar tinytext "
                          "mediumtext longtext clob nclob enum set xml sysname string"},
                 {"smallint", "smallint int2 tinyint smallserial year"},
                 {"integer", "integer int int4 mediumint serial"},
                 {"bigint", "bigint int8 bigserial oid"},
                 {"numeric", "numeric decimal dec number"},
                 {"numeric(19,4)", "money smallmoney"},
                 {"real", "real float4"},
                 {"double precision", "double float float8"},
                 {"boolean", "boolean bool bit"},
                 {"date", "date"},
                 {"timestamp", "timestamp datetime datetime2 smalldatetime"},
                 {"timestamptz", "timestamptz datetimeoffset"},
                 {"time", "time"},
                 {"timetz", "timetz"},
                 {"uuid", "uuid uniqueidentifier"},
                 {"jsonb", "json jsonb"},
                 {"bytea", "bytea blob tinyblob mediumblob longblob binary varbinary image rowversion"}}) {
            for (const QString &alias : names.split(u' '))
                all.emplace(alias.toStdString(), SqlType::named(type));
        }
        return all;
    }();
    const auto found = types.find(name);
    return found == types.end() ? nullptr : &found->second;
}

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::count(names, name) > 0;
}

/// SQLite holds any value in any column, and a writer that is not known may be SQLite.
std::optional<SqlType> looseTypeOf(const SqlType &usual)
{
    using enum SqlType::Kind;
    if (usual.isInteger())
        return SqlType::of(BigInt);
    if (usual.isNumber())
        return SqlType::of(usual.kind == Numeric ? Numeric : Double);
    const bool holds = usual.kind == Text || usual.kind == Boolean || usual.syntax == SqlType::Syntax::Bytes;
    return holds ? std::optional(usual) : std::nullopt;
}

/// Where a name means something else than usual. Null for the rest.
const char *ownTypeOf(const TypeName &type, Writer writer)
{
    const std::string &name = type.name;
    if (writer == Writer::Postgres)
        return type.isArray || isAmong(name, {"bit", "money", "year", "image"}) ? "text" : nullptr;
    if (writer == Writer::SqlServer)
        return isAmong(name, {"timestamp", "geometry", "geography"}) ? "bytea" : nullptr;
    if (writer != Writer::MySql)
        return nullptr;
    if (isAmong(name, {"geometry", "point", "linestring", "polygon", "multipoint", "multilinestring", "multipolygon",
                       "geometrycollection", "geomcollection", "vector"}))
        return "bytea";
    if (name == "serial" || (name == "bit" && type.size > 1))
        return name == "serial" || type.size > 63 ? "numeric" : "bigint";
    return name == "real" ? "double precision" : name.starts_with("bool") ? "smallint" : nullptr;
}

void readSizes(Lexer &lexer, TypeName &type)
{
    const int depth = lexer.token().depth;
    lexer.advance();
    if (lexer.token().kind == Token::Kind::Number) {
        type.size = plainNumber<int>(lexer.token().text);
        lexer.advance();
        if (lexer.take(','))
            type.scale = plainNumber<int>(lexer.token().text).value_or(-1);
    }
    lexer.skipToClose(depth);
}

} // namespace

TypeName readTypeName(Lexer &lexer)
{
    TypeName type;
    const Token &token = lexer.token();
    if (token.isAnyOf({"not", "null", "primary", "unique", "default", "references", "check", "constraint", "collate",
                       "as", "generated"}))
        return type;
    lexer.take("national");
    for (bool goesOn = true; goesOn && (token.kind == Token::Kind::Word || token.kind == Token::Kind::Name);) {
        type.name = lowerCased(token.text);
        lexer.advance();
        goesOn = lexer.take('.');
    }
    for (; !type.name.empty(); lexer.advance()) {
        if (token.is('('))
            readSizes(lexer, type);
        else if (token.isAnyOf({"unsigned", "zerofill"}))
            type.isUnsigned = true;
        else if (token.is("with") && type.name.starts_with("time"))
            type.hasZone = true;
        else if (token.is('[') || token.is("array"))
            type.isArray = true;
        else if (!token.isAnyOf({"varying", "precision", "without", "time", "zone", "signed"}) &&
                 !(type.isArray && (token.is(']') || token.kind == Token::Kind::Number)))
            break;
    }
    return type;
}

std::optional<SqlType> sqlTypeOf(const TypeName &type, Writer writer)
{
    using enum SqlType::Kind;
    if (const char *own = ownTypeOf(type, writer))
        return SqlType::named(QString::fromLatin1(own));
    const SqlType *usual = usualType(type.hasZone ? type.name + "tz" : type.name);
    if (!usual || type.isArray)
        return writer == Writer::Postgres ? std::optional(SqlType()) : std::nullopt;
    if (writer <= Writer::Standard || writer == Writer::Sqlite)
        return looseTypeOf(*usual);
    if (usual->isInteger() && type.isUnsigned && type.name != "tinyint" && type.name != "mediumint")
        return SqlType::of(usual->kind == SmallInt ? Integer : usual->kind == Integer ? BigInt : Numeric);
    if (usual->kind == Numeric && type.size > 0 && type.size <= 1000 && type.scale >= 0 && type.scale <= type.size)
        return SqlType::named(QStringLiteral("numeric(%1,%2)").arg(*type.size).arg(type.scale));
    return *usual;
}

bool fillsItself(const TypeName &type, Writer writer)
{
    return type.name.ends_with("serial") || type.name == "rowversion" ||
           (writer == Writer::SqlServer && type.name == "timestamp");
}

} // namespace ingot::dumps
