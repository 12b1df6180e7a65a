#pragma once

#include "loaders/formats/dumps/syntax/sql_lexer.h"

namespace ingot::dumps {

/// Thrown where a script shows more about its writer than was known, so that it is read again from its start.
struct WriterShown : std::exception {
    explicit WriterShown(Writer shown) : writer(shown) {}

    Writer writer;
};

/// Watches the tokens and comments of a script for what only one database writes. The texts of values have no say.
class WriterEvidence
{
public:
    explicit WriterEvidence(Writer known) : m_known(known) {}

    void weigh(const Token &token);
    void weighComment(std::string_view comment) const;

private:
    void show(Writer writer) const;

    Writer m_known;
    std::string m_previous = ";";
};

/// What a dump's own comments say about its writer.
Writer writerNamedIn(std::string_view comment);

} // namespace ingot::dumps
