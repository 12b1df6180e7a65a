#pragma once

#include "loaders/base/utf8.h"
#include "loaders/formats/dumps/syntax/text_window.h"

namespace ingot::dumps {

/// Whose SQL a script is in. Standard is any but MySQL's, which is enough to know what a backslash means.
enum class Writer : quint8 { Unknown, Standard, MySql, Postgres, SqlServer, Sqlite };

struct Token {
    enum class Kind : quint8 {
        End,
        Terminator, ///< A semicolon, MySQL's chosen delimiter, or `GO`.
        Command,    ///< A line for the client, such as `\connect shop`.
        Word,
        Name, ///< In quotes, which are gone.
        Text,
        Number,
        Hex,
        Bits,
        Sign,
    };

    Kind kind = Kind::Terminator;
    std::string_view text;
    char quote = 0; ///< What opened a name or a text: `E` for PostgreSQL's `E'`, and `U` for `U&'`.
    qint64 line = 1;
    int depth = 0; ///< How many parentheses enclose it.
    bool startsLine = false;
    bool hasCodePoint = false; ///< An escape has put UTF-8 into the text.

    bool is(char sign) const { return kind == Kind::Sign && text.size() == 1 && text[0] == sign; }
    bool is(std::string_view lowerCaseWord) const
    {
        return kind == Kind::Word && equalsIgnoringCase(text, lowerCaseWord);
    }
    bool isAnyOf(std::initializer_list<std::string_view> words) const
    {
        return kind == Kind::Word && std::ranges::any_of(words, [&](std::string_view word) { return is(word); });
    }
    bool isName() const { return kind == Kind::Word || kind == Kind::Name || kind == Kind::Text; }
    bool isLast() const { return kind <= Kind::Terminator; }
};

/// Splits a script into tokens, of which one is current. Its text holds until advance(). Throws Failure.
class Lexer
{
public:
    Lexer(TextWindow window, Writer writer);

    const Token &token() const { return m_token; }
    void advance();
    /// Advances if the token is that sign or word.
    bool take(auto wanted) { return m_token.is(wanted) && (advance(), true); }
    bool takeAnyOf(std::initializer_list<std::string_view> words)
    {
        return m_token.isAnyOf(words) && (advance(), true);
    }
    /// Whether the token before this one was that word.
    bool follows(std::string_view lowerCaseWord) const { return equalsIgnoringCase(m_previousWord, lowerCaseWord); }
    /// Whether the token is no part of the statement before it. SQL Server needs nothing between two statements.
    bool atStatementEnd() const;
    /// Goes on to the parenthesis that closes at that depth.
    void skipToClose(int depth);
    /// The next line after the token, for the data of COPY.
    std::optional<std::string_view> takeLine();

    Writer writer() const { return m_writer; }
    bool hasOwnDelimiter() const { return m_delimiter != ";"; }
    qint64 line() const { return m_line; }
    qint64 byteOffset() const { return m_window.byteOffset(); }
    const QString &fileName() const { return m_window.name(); }
    /// For a token that cannot stand where it does.
    Failure unexpected() const;

    bool backslashEscapes = false;
    qint64 firstBackslashLine = 0; ///< In a text whose meaning depends on `backslashEscapes`.
    std::function<void(std::string_view)> onComment;
    std::function<void(const Token &)> onToken;

private:
    void skipBlanks();
    bool skipComment();
    void skipBlockComment();
    void consume(size_t size);
    void give(Token::Kind kind, size_t size);
    void readToken();
    void readWord();
    bool readClientLine(size_t wordSize);
    bool readPrefixedText();
    void readNumber();
    void readQuoted(Token::Kind kind, size_t opening, char closing, bool escapes);
    bool readDollarText();
    bool opensBracketedName();
    bool mayBe(Writer writer) const { return m_writer == writer || m_writer <= Writer::Standard; }

    TextWindow m_window;
    Writer m_writer;
    Token m_token;
    std::string m_text;
    std::string m_previousWord;
    std::string m_delimiter = ";";
    qint64 m_line = 1;
    qint64 m_statementLine = 1;
    int m_depth = 0;
    bool m_atLineStart = true;
    bool m_atStatementStart = true;
    bool m_inVersionedComment = false;
};

} // namespace ingot::dumps
