#include "loaders/formats/dumps/syntax/sql_literal.h"

#include "loaders/formats/dumps/syntax/column_type.h"
#include "loaders/formats/dumps/syntax/escapes.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/values/decimal.h"
#include "loaders/values/epoch_text.h"

#include <QtEndian>

namespace ingot::dumps {
namespace {

using enum Literal::Kind;

qint64 littleEndian(std::string_view bytes)
{
    qint64 number = 0;
    for (size_t place = bytes.size(); place > 0; --place)
        number = number << 8 | static_cast<quint8>(bytes[place - 1]);
    return number;
}

/// Older scripts of SQL Server give dates and times as the bytes that it stores.
std::optional<std::string> storedMoment(std::string_view bytes, const std::string &type)
{
    constexpr qint64 from1900 = 25'567;
    constexpr qint64 fromYear1 = 719'162;
    if (type == "datetime" && bytes.size() == 8) {
        const qint64 ticks = qFromBigEndian<quint32>(bytes.data() + 4);
        return epochDayText(qFromBigEndian<qint32>(bytes.data()) - from1900) + ' ' +
               clockText((ticks * 10 + 1) / 3, 1000);
    }
    if (type == "smalldatetime" && bytes.size() == 4)
        return epochDayText(qFromBigEndian<quint16>(bytes.data()) - from1900) + ' ' +
               clockText(qint64{60} * qFromBigEndian<quint16>(bytes.data() + 2), 1);
    if (type == "date" && (bytes.size() == 3 || bytes.size() == 4))
        return epochDayText(littleEndian(bytes.substr(0, 3)) - fromYear1);
    const auto decimals = static_cast<size_t>(bytes.empty() ? 8 : static_cast<quint8>(bytes[0]));
    const size_t clockBytes = decimals < 3 ? 3 : decimals < 5 ? 4 : 5;
    if ((type != "time" && type != "datetime2") || decimals > 7 || bytes.size() < clockBytes + (type == "time" ? 1 : 4))
        return std::nullopt;
    constexpr std::array units{1, 10, 100, 1000, 10'000, 100'000, 1'000'000, 10'000'000};
    const std::string clock = clockText(littleEndian(bytes.substr(1, clockBytes)), units.at(decimals));
    return type == "time" ? clock
                          : epochDayText(littleEndian(bytes.substr(clockBytes + 1, 3)) - fromYear1) + ' ' + clock;
}

/// Whether the cast leaves the value as it is written, and neither rounds nor cuts it.
bool survivesCast(const Literal &value, const TypeName &name, const SqlType &type, Writer writer)
{
    if (value.kind == Bytes)
        return type.syntax == SqlType::Syntax::Bytes || (writer == Writer::Sqlite && type.kind == SqlType::Kind::Text);
    if (type.kind == SqlType::Kind::Text)
        return !name.size || name.isArray || std::cmp_less_equal(characterCount(value.text), *name.size);
    if (type.isTemporal())
        return value.isText() && (type.kind != SqlType::Kind::Date || value.text.find(':') == std::string::npos);
    Decimal number;
    if (!type.isNumber() || !parseDecimal(value.text, '.', number))
        return true;
    return type.isInteger() ? number.toInteger().has_value()
                            : !type.precision || number.fitsNumeric(*type.precision, type.scale);
}

class LiteralReader
{
public:
    explicit LiteralReader(Lexer &lexer) : m_lexer(lexer), m_token(lexer.token()) {}

    void readExpression(Literal &value)
    {
        constexpr int deepest = 64;
        value.kind = Unknown;
        if (++m_nesting <= deepest)
            readTerm(value);
        while (value.kind != Unknown && joinsTexts()) {
            m_lexer.advance();
            Literal next;
            readTerm(next);
            const bool joins = value.isText() && next.isText() && value.text.size() <= maxRecordBytes;
            value.kind = joins ? std::max(value.kind, next.kind) : Unknown;
            value.text += next.text;
        }
        --m_nesting;
    }

private:
    bool joinsTexts() const
    {
        return m_token.kind == Token::Kind::Sign && m_lexer.writer() != Writer::MySql &&
               m_token.text == (m_lexer.writer() == Writer::SqlServer ? "+" : "||");
    }

    void readTerm(Literal &value)
    {
        value.kind = Unknown;
        value.text.clear();
        const bool isSigned = m_token.is('-') || m_token.is('+');
        if (isSigned) {
            value.text = m_token.is('-') ? "-" : "";
            m_lexer.advance();
        }
        // SQL Server may write money with its sign.
        if (m_lexer.writer() == Writer::SqlServer)
            m_lexer.take('$');
        if (m_token.kind == Token::Kind::Number || (m_lexer.writer() == Writer::Sqlite && m_token.is("inf"))) {
            value.kind = Number;
            value.text += m_token.kind == Token::Kind::Number ? m_token.text : "inf";
            m_lexer.advance();
        } else if (!isSigned) {
            readOperand(value);
        }
        while (value.kind != Unknown && m_token.kind == Token::Kind::Sign && m_token.text == "::") {
            m_lexer.advance();
            cast(value, readTypeName(m_lexer));
        }
    }

    void readOperand(Literal &value)
    {
        if (m_token.kind == Token::Kind::Word) {
            readWord(value);
        } else if (m_lexer.take('(')) {
            readExpression(value);
            close(value);
        } else {
            readQuoted(value);
        }
    }

    void readQuoted(Literal &value)
    {
        // PostgreSQL alone never takes double quotes for those of a text.
        if (m_token.kind == Token::Kind::Text || (m_token.quote == '"' && m_lexer.writer() != Writer::Postgres)) {
            value.kind = m_token.hasCodePoint ? Unicode : Text;
            value.text = m_token.text;
            if (m_token.quote == 'U')
                assign(value, Unicode, withCodePoints(m_token.text));
        } else if (m_token.kind == Token::Kind::Hex && m_lexer.writer() != Writer::Postgres) {
            assign(value, Bytes, bytesOfHex(m_token.text));
        } else if (m_token.kind == Token::Kind::Bits &&
                   m_token.text.find_first_not_of("01") == std::string_view::npos) {
            assign(value, Bits, std::string(m_token.text));
        } else {
            return;
        }
        m_lexer.advance();
    }

    void readWord(Literal &value)
    {
        const std::string word = lowerCased(m_token.text);
        m_lexer.advance();
        if (word == "null" || word == "default") {
            value.kind = word == "null" ? Null : Default;
        } else if (word == "true" || word == "false") {
            assign(value, Boolean, word);
        } else if (m_lexer.take('(')) {
            readCall(word, value);
            close(value);
        } else if (word == "date" || word == "time" || word == "timestamp") {
            readQuoted(value);
        } else if (word == "_binary" || word.starts_with("_utf8")) {
            readQuoted(value);
            if (value.kind == Text || value.kind == Bytes)
                value.kind = word == "_binary" ? Bytes : Unicode;
        }
    }

    void readCall(const std::string &function, Literal &value)
    {
        if (function == "convert" && m_lexer.writer() == Writer::SqlServer) {
            const TypeName type = readTypeName(m_lexer);
            if (m_lexer.take(','))
                readExpression(value);
            return cast(value, type);
        }
        readExpression(value);
        if (function == "cast" && m_lexer.take("as"))
            cast(value, readTypeName(m_lexer));
        else if (function == "replace" && value.isText())
            readReplacement(value);
        else if (function == "unistr" && value.isText())
            assign(value, Unicode, withCodePoints(value.text));
        else if (function == "unhex" && value.isText())
            assign(value, Bytes, bytesOfHex(value.text));
        else if ((function == "char" || function == "chr" || function == "nchar") && value.kind == Number)
            makeCharacter(value, function != "char" || m_lexer.writer() == Writer::Sqlite);
        else
            value.kind = Unknown;
    }

    void readReplacement(Literal &value)
    {
        std::array<Literal, 2> parts;
        for (Literal &part : parts) {
            if (m_lexer.take(','))
                readExpression(part);
        }
        const auto &[from, to] = parts;
        // SQLite writes line ends so. Nested replacements that lengthen a text could outgrow any file.
        if (!from.isText() || !to.isText() || from.text.size() < std::max<size_t>(to.text.size(), 1) ||
            from.text.size() > 64 || m_lexer.writer() == Writer::SqlServer) {
            value.kind = Unknown;
            return;
        }
        value.kind = std::max(value.kind, to.kind);
        value.text = QByteArray::fromStdString(value.text)
                         .replace(QByteArray::fromStdString(from.text), QByteArray::fromStdString(to.text))
                         .toStdString();
    }

    static void makeCharacter(Literal &value, bool takesCodePoints)
    {
        const std::optional<quint32> code = plainNumber<quint32>(value.text);
        value.text.clear();
        const bool isKnown = code && (*code < 0x80 || takesCodePoints) && appendCodePoint(value.text, *code);
        value.kind = !isKnown ? Unknown : *code < 0x80 ? Text : Unicode;
    }

    void cast(Literal &value, const TypeName &name) const
    {
        if (value.kind <= Unknown)
            return;
        const std::optional<SqlType> type =
            sqlTypeOf(name, m_lexer.writer() <= Writer::Standard ? Writer::SqlServer : m_lexer.writer());
        if (!type || !survivesCast(value, name, *type, m_lexer.writer()))
            assign(value, Text, value.kind == Bytes ? storedMoment(value.text, name.name) : std::nullopt);
    }

    void close(Literal &value)
    {
        if (value.kind != Unknown && !m_lexer.take(')'))
            value.kind = Unknown;
    }

    static void assign(Literal &value, Literal::Kind kind, std::optional<std::string> text)
    {
        value.kind = text ? kind : Unknown;
        value.text = std::move(text).value_or(std::string());
    }

    Lexer &m_lexer;
    const Token &m_token;
    int m_nesting = 0;
};

} // namespace

void readLiteral(Lexer &lexer, Literal &value)
{
    LiteralReader(lexer).readExpression(value);
}

} // namespace ingot::dumps
