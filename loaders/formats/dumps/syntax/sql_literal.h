#pragma once

#include "loaders/formats/dumps/syntax/sql_lexer.h"

namespace ingot::dumps {

struct Literal {
    enum class Kind : quint8 {
        Null,
        Default,
        Unknown, ///< Only running it would give its value.
        Text,    ///< In the script's encoding.
        Unicode, ///< Text in UTF-8.
        Copied,  ///< A value of COPY, which does not tell numbers from texts.
        Number,
        Boolean,
        Bytes,
        Bits, ///< As the digits 0 and 1.
    };

    Kind kind = Kind::Null;
    std::string text;

    bool isText() const { return kind == Kind::Text || kind == Kind::Unicode; }
};

/// Reads a constant, with the casts and functions in which dumps wrap one. After an unknown one, the lexer may stand
/// anywhere inside it.
void readLiteral(Lexer &lexer, Literal &value);

} // namespace ingot::dumps
