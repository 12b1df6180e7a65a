#pragma once

#include "loaders/formats/dumps/syntax/sql_lexer.h"
#include "loaders/values/sql_type.h"

namespace ingot::dumps {

/// A type as a script spells it.
struct TypeName {
    std::string name; ///< In lower case, without its schema. Empty where SQLite has none.
    std::optional<int> size;
    int scale = 0;
    bool isUnsigned = false;
    bool hasZone = false;
    bool isArray = false;
};

/// Reads one, if the lexer is at one.
TypeName readTypeName(Lexer &lexer);

/// The type that holds all its values. Absent where the values have to decide.
std::optional<SqlType> sqlTypeOf(const TypeName &type, Writer writer);

/// Whether the database fills a column of this type by itself.
bool fillsItself(const TypeName &type, Writer writer);

} // namespace ingot::dumps
