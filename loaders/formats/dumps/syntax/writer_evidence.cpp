#include "loaders/formats/dumps/syntax/writer_evidence.h"

#include "loaders/formats/dumps/syntax/escapes.h"

#include <QRegularExpression>

namespace ingot::dumps {
namespace {

struct Phrase {
    std::string_view previous; ///< Empty for any.
    std::string_view word;
    Writer writer;
};

constexpr auto phrases = std::to_array<Phrase>({
    {")", "engine", Writer::MySql},
    {"", "auto_increment", Writer::MySql},
    {"lock", "tables", Writer::MySql},
    {"insert", "ignore", Writer::MySql},
    {"set", "foreign_key_checks", Writer::MySql},
    {"set", "sql_mode", Writer::MySql},
    {"set", "names", Writer::MySql},
    {";", "pragma", Writer::Sqlite},
    {"", "autoincrement", Writer::Sqlite},
    {"insert", "or", Writer::Sqlite},
    {";", "copy", Writer::Postgres},
    {"set", "client_encoding", Writer::Postgres},
    {"set", "standard_conforming_strings", Writer::Postgres},
    {"set", "search_path", Writer::Postgres},
    {"set", "statement_timeout", Writer::Postgres},
    {"", "::", Writer::Postgres},
    {"", "bytea", Writer::Postgres},
    {"", "jsonb", Writer::Postgres},
    {"", "timestamptz", Writer::Postgres},
    {"set", "identity_insert", Writer::SqlServer},
    {"set", "ansi_nulls", Writer::SqlServer},
    {"set", "nocount", Writer::SqlServer},
    {"set", "quoted_identifier", Writer::SqlServer},
    {"dbo", ".", Writer::SqlServer},
    {")", "insert", Writer::SqlServer},
    {"begin", "transaction", Writer::Standard},
    {"", "varchar2", Writer::Standard},
});

} // namespace

void WriterEvidence::weigh(const Token &token)
{
    using enum Token::Kind;
    if (token.quote == '`')
        show(m_known == Writer::Standard ? Writer::Sqlite : Writer::MySql);
    if (token.quote == '[' || (token.quote == '"' && (m_previous == "into" || m_previous == "table")))
        show(Writer::Standard);
    if (token.quote == '$' || token.quote == 'E' || (token.kind == Command && token.text.starts_with('\\')))
        show(Writer::Postgres);
    if (token.kind == Terminator && isAsciiLetter(token.text.front()))
        show(Writer::SqlServer);
    if (token.kind == Command && equalsIgnoringCase(token.text.substr(0, 9), "delimiter"))
        show(Writer::MySql);
    if (token.kind > Name && token.kind != Sign) {
        m_previous.clear();
        return;
    }
    std::string word = token.kind <= Command ? ";" : lowerCased(token.text);
    if (token.kind != Name && word != ",") {
        for (const Phrase &phrase : phrases) {
            if (phrase.word == word && (phrase.previous.empty() || phrase.previous == m_previous))
                show(phrase.writer);
        }
    }
    m_previous = std::move(word);
}

void WriterEvidence::weighComment(std::string_view comment) const
{
    if (m_known <= Writer::Standard)
        show(writerNamedIn(comment));
}

void WriterEvidence::show(Writer writer) const
{
    if (writer > m_known && !(m_known == Writer::Standard && writer == Writer::MySql))
        throw WriterShown(writer);
}

Writer writerNamedIn(std::string_view comment)
{
    // The groups are in the order of the writers.
    static const QRegularExpression names(
        R"(^(?:(/\*M?!\d{5}|(?:--|#) (?:(?:MySQL|MariaDB)(?: dump|$)|phpMyAdmin SQL Dump))|)"
        R"((-- PostgreSQL(?: database (?:cluster )?dump|$))|(/\*{6} Object: |-- SQL Server$)|(-- SQLite$)))");
    const std::string_view start = comment.substr(0, 60);
    const int group = names.match(QString::fromLatin1(start.data(), std::ssize(start))).lastCapturedIndex();
    return group > 0 ? static_cast<Writer>(static_cast<int>(Writer::Standard) + group) : Writer::Unknown;
}

} // namespace ingot::dumps
