#include "loaders/formats/dumps/syntax/sql_lexer.h"

#include "loaders/formats/dumps/syntax/escapes.h"

namespace ingot::dumps {
namespace {

bool startsWord(char byte)
{
    return isAsciiLetter(byte) || byte == '_' || byte == '@' || (byte & 0x80) != 0;
}

bool continuesWord(char byte)
{
    return startsWord(byte) || isDigit(byte) || byte == '$';
}

} // namespace

Lexer::Lexer(TextWindow window, Writer writer)
    : backslashEscapes(writer == Writer::MySql), m_window(std::move(window)), m_writer(writer)
{
}

void Lexer::advance()
{
    if (m_token.kind == Token::Kind::Word)
        m_previousWord = m_token.text;
    else
        m_previousWord.clear();
    m_atStatementStart = m_token.kind <= Token::Kind::Command;
    skipBlanks();
    m_statementLine = m_atStatementStart || (m_writer == Writer::SqlServer && m_atLineStart && m_depth == 0)
                          ? m_line
                          : m_statementLine;
    m_token = {.line = m_line, .depth = m_depth, .startsLine = std::exchange(m_atLineStart, false)};
    readToken();
    if (m_token.is('('))
        ++m_depth;
    else if (m_token.is(')'))
        m_token.depth = --m_depth;
    if (m_depth < 0 || (m_token.kind == Token::Kind::End && m_inVersionedComment))
        throw unexpected();
    if (onToken)
        onToken(m_token);
}

bool Lexer::atStatementEnd() const
{
    if (m_token.kind == Token::Kind::End || m_token.depth > 0 || m_token.isLast() || m_writer != Writer::SqlServer)
        return m_token.kind == Token::Kind::End || (m_token.isLast() && m_token.depth == 0);
    // As in ON DELETE SET NULL.
    if (m_token.isAnyOf({"delete", "update"}))
        return !follows("on");
    if (m_token.is("rollback"))
        return !follows("with");
    if (m_token.is("set"))
        return !follows("delete") && !follows("update");
    return m_token.isAnyOf({"insert",    "merge",    "create", "alter",  "drop",   "use",       "if",
                            "else",      "while",    "begin",  "end",    "exec",   "execute",   "print",
                            "declare",   "truncate", "grant",  "deny",   "revoke", "commit",    "select",
                            "raiserror", "dbcc",     "bulk",   "return", "goto",   "checkpoint"});
}

void Lexer::skipToClose(int depth)
{
    for (; !m_token.is(')') || m_token.depth != depth; advance()) {
        if (m_token.isLast())
            throw unexpected();
    }
}

std::optional<std::string_view> Lexer::takeLine()
{
    ++m_line;
    m_atLineStart = true;
    return m_window.takeLine();
}

Failure Lexer::unexpected() const
{
    return damaged(fileName(),
                   m_token.kind == Token::Kind::End
                       ? Tr::tr("it ends inside the statement that starts in line %1").arg(formatCount(m_statementLine))
                       : Tr::tr("line %1 cannot be read as SQL").arg(formatCount(m_token.line)));
}

void Lexer::skipBlanks()
{
    while (true) {
        const char byte = m_window.at(0);
        if (byte == '\n') {
            ++m_line;
            m_atLineStart = true;
            m_window.drop(1);
        } else if (byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == '\x1A') {
            m_atLineStart = m_atLineStart || byte == '\r';
            m_window.drop(1);
        } else if (byte == utf8ByteOrderMark.front() && m_window.holds(0, utf8ByteOrderMark)) {
            m_window.drop(utf8ByteOrderMark.size());
        } else if ((byte != '-' && byte != '#' && byte != '/' && byte != '*') || !skipComment()) {
            return;
        }
    }
}

bool Lexer::skipComment()
{
    const bool takesHash = m_writer == Writer::MySql || (m_writer == Writer::Unknown && m_atLineStart);
    if (m_window.holds(0, "--") || (takesHash && m_window.at(0) == '#')) {
        const size_t end = m_window.lineEnd();
        onComment(trimmed(m_window.view(0, end)));
        m_window.drop(end);
    } else if (m_inVersionedComment && m_window.holds(0, "*/")) {
        m_inVersionedComment = false;
        m_window.drop(2);
    } else if (m_window.holds(0, "/*")) {
        skipBlockComment();
    } else {
        return false;
    }
    return true;
}

void Lexer::skipBlockComment()
{
    // MySQL runs what stands in such a comment, unless it is for a version that will never come.
    size_t end = m_window.holds(2, "!") ? 3 : m_window.holds(2, "M!") ? 4 : 2;
    if (m_writer == Writer::MySql && end > 2 && !m_window.holds(end, "999999")) {
        while (isDigit(m_window.at(end)))
            ++end;
        m_inVersionedComment = true;
        m_window.drop(end);
        return;
    }
    const bool nests = m_writer == Writer::Postgres || m_writer == Writer::SqlServer;
    for (int open = 1; open > 0; ++end) {
        if (!m_window.has(end + 1)) {
            m_token.kind = Token::Kind::End;
            m_statementLine = m_line;
            throw unexpected();
        }
        const int change = m_window.holds(end, "*/") ? -1 : nests && m_window.holds(end, "/*") ? 1 : 0;
        open += change;
        end += change != 0 ? 1 : 0;
    }
    onComment(m_window.view(0, end));
    consume(end);
}

void Lexer::consume(size_t size)
{
    m_line += std::ranges::count(m_window.view(0, size), '\n');
    m_window.drop(size);
}

void Lexer::give(Token::Kind kind, size_t size)
{
    m_token.kind = kind;
    m_token.text = m_window.view(0, size);
    m_window.drop(size);
}

void Lexer::readToken()
{
    using enum Token::Kind;
    const char first = m_window.at(0);
    if (first == m_delimiter.front() && m_window.holds(0, m_delimiter))
        return give(Terminator, m_delimiter.size());
    if (first == ',' || first == '(' || first == ')' || first == ';')
        return give(first == ';' ? Terminator : Sign, 1);
    if (isDigit(first) || (first == '.' && isDigit(m_window.at(1))))
        return readNumber();
    if (first == '\'')
        return readQuoted(Text, 0, first, backslashEscapes);
    if (startsWord(first) || (first == '#' && m_writer == Writer::SqlServer))
        return readWord();
    if (first == '"' || first == '`')
        return readQuoted(Name, 0, first, first == '"' && backslashEscapes && m_writer != Writer::Postgres);
    if (first == '[' && opensBracketedName())
        return readQuoted(Name, 0, ']', false);
    if (first == '$' && mayBe(Writer::Postgres) && readDollarText())
        return;
    if (m_atStatementStart && (first == '\\' || first == '.' || first == ':'))
        return give(Command, m_window.lineEnd());
    if (!m_window.has(0))
        return give(End, 0);
    give(Sign, (first == ':' || first == '|') && m_window.at(1) == first ? 2 : 1);
    if (first < ' ')
        throw unexpected();
}

void Lexer::readWord()
{
    if (readPrefixedText())
        return;
    size_t end = 1;
    while (continuesWord(m_window.at(end)) && !(m_window.at(end) == m_delimiter[0] && m_window.holds(end, m_delimiter)))
        ++end;
    if (!m_token.startsLine || !readClientLine(end))
        give(Token::Kind::Word, end);
}

bool Lexer::readClientLine(size_t wordSize)
{
    const Token word{Token::Kind::Word, m_window.view(0, wordSize)};
    const bool isGo = word.is("go") && m_depth == 0 && mayBe(Writer::SqlServer);
    const bool isDelimiter = m_atStatementStart && word.is("delimiter");
    // A dump that was saved together with the program's errors starts with its warning.
    if (!isGo && !isDelimiter && !(m_atStatementStart && word.isAnyOf({"source", "rem", "prompt", "mysqldump"})))
        return false;
    const size_t end = m_window.lineEnd();
    std::string_view rest = m_window.view(wordSize, end);
    rest = trimmed(rest.substr(0, rest.find("--")));
    if (isGo && rest.find_first_not_of("0123456789;") != std::string_view::npos)
        return false;
    if (isDelimiter && !rest.empty())
        m_delimiter = rest.substr(0, std::min<size_t>(rest.find(' '), 16));
    // With a count, GO repeats the statements before it.
    give(isGo && (rest.empty() || rest == ";") ? Token::Kind::Terminator : Token::Kind::Command, end);
    return true;
}

bool Lexer::readPrefixedText()
{
    const auto prefix = static_cast<char>(m_window.at(0) & ~0x20);
    const size_t opening = prefix == 'U' && m_window.at(1) == '&' ? 2 : 1;
    if (m_window.at(opening) != '\'' ||
        (opening == 1 && prefix != 'N' && prefix != 'E' && prefix != 'X' && prefix != 'B'))
        return false;
    m_token.quote = prefix;
    const Token::Kind kind = prefix == 'X' ? Token::Kind::Hex : prefix == 'B' ? Token::Kind::Bits : Token::Kind::Text;
    readQuoted(kind, opening, '\'', prefix == 'E' || (prefix == 'N' && backslashEscapes));
    return true;
}

void Lexer::readNumber()
{
    size_t end = 0;
    const auto skipDigits = [&] {
        while (isDigit(m_window.at(end)))
            ++end;
    };
    skipDigits();
    if (const char base = m_window.at(1); end == 1 && m_window.at(0) == '0' && ((base | 0x20) == 'x' || base == 'b')) {
        m_window.drop(2);
        for (end = 0; isDigit(m_window.at(end)) || isAsciiLetter(m_window.at(end));)
            ++end;
        return give(base == 'b' ? Token::Kind::Bits : Token::Kind::Hex, end);
    }
    if (m_window.at(end) == '.') {
        ++end;
        skipDigits();
    }
    if ((m_window.at(end) | 0x20) == 'e') {
        const size_t digit = end + (m_window.at(end + 1) == '-' || m_window.at(end + 1) == '+' ? 2 : 1);
        end = isDigit(m_window.at(digit)) ? digit : end;
        skipDigits();
    }
    // MySQL lets a name start with digits.
    if (m_writer == Writer::MySql && startsWord(m_window.at(end)))
        return readWord();
    give(Token::Kind::Number, end);
}

void Lexer::readQuoted(Token::Kind kind, size_t opening, char closing, bool escapes)
{
    constexpr size_t longestEscape = 20;
    m_token.quote = m_token.quote != 0 ? m_token.quote : m_window.at(opening);
    m_text.clear();
    size_t place = opening + 1;
    for (size_t start = place;; start = place) {
        char byte = m_window.at(place);
        while (byte != closing && byte != '\\' && (byte != 0 || m_window.has(place)))
            byte = m_window.at(++place);
        m_text += m_window.view(start, place++);
        if (byte == 0) {
            m_token.kind = Token::Kind::End;
            throw unexpected();
        }
        if (byte == closing && m_window.at(place) != closing)
            break;
        if (byte == '\\' && firstBackslashLine == 0)
            firstBackslashLine = m_line;
        if (byte == closing || !escapes) {
            m_text += byte;
            place += byte == closing ? 1 : 0;
            continue;
        }
        size_t end = place + longestEscape;
        while (!m_window.has(end - 1))
            --end;
        const bool isOfPostgres = m_writer == Writer::Postgres || m_token.quote == 'E';
        m_token.hasCodePoint = m_token.hasCodePoint || (isOfPostgres && (m_window.at(place) | 0x20) == 'u');
        place += appendEscaped(m_text, m_window.view(place, end), isOfPostgres ? Escapes::Postgres : Escapes::MySql);
    }
    m_token.kind = kind;
    m_token.text = m_text;
    consume(place);
}

bool Lexer::readDollarText()
{
    size_t start = 1;
    while (startsWord(m_window.at(start)) || (start > 1 && isDigit(m_window.at(start))))
        ++start;
    if (m_window.at(start++) != '$')
        return false;
    const std::string tag(m_window.view(0, start));
    size_t end = m_window.find('$', start);
    for (; !m_window.holds(end, tag); end = m_window.find('$', end + 1)) {
        if (!m_window.has(end)) {
            m_token.kind = Token::Kind::End;
            throw unexpected();
        }
    }
    m_token.kind = Token::Kind::Text;
    m_token.quote = '$';
    m_token.text = m_window.view(start, end);
    consume(end + tag.size());
    return true;
}

bool Lexer::opensBracketedName()
{
    if (m_writer > Writer::Standard)
        return m_writer == Writer::SqlServer || m_writer == Writer::Sqlite;
    return startsWord(m_window.at(1)) && !follows("array");
}

} // namespace ingot::dumps
