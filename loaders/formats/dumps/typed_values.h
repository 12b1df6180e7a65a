#pragma once

#include "loaders/formats/dumps/syntax/sql_literal.h"
#include "loaders/formats/text/value_decoder.h"

namespace ingot::dumps {

/// Gives each constant the meaning that it has in its column.
class TypedValues
{
public:
    TypedValues(Writer writer, const QString &encoding) : m_writer(writer), m_decoder(encoding) {}

    /// Holds until the next call. It makes the type text where that cannot hold the value, and no later step would see.
    Field fieldOf(Literal::Kind kind, std::string_view text, std::optional<SqlType> &type);

private:
    /// Whether only text can hold the value as the database had it.
    bool losesMeaning(Literal::Kind kind, std::string_view text, const std::optional<SqlType> &type) const;
    Field untyped(Literal::Kind kind, std::string_view text);
    Field number(Literal::Kind kind, std::string_view text, SqlType::Kind type);
    Field boolean(Literal::Kind kind, std::string_view text);
    Field bytes(Literal::Kind kind, std::string_view text);
    Field instant(Field value);
    template<typename Float>
    Field nearest(std::string_view text);

    Writer m_writer;
    ValueDecoder m_decoder;
    std::string m_text;
};

} // namespace ingot::dumps
