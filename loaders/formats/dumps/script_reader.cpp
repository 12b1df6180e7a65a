#include "loaders/formats/dumps/script_reader.h"

#include "loaders/formats/dumps/encoding_names.h"
#include "loaders/formats/dumps/promises.h"
#include "loaders/formats/dumps/row_statements.h"
#include "loaders/formats/dumps/statement_skipping.h"
#include "loaders/formats/dumps/syntax/escapes.h"
#include "loaders/formats/dumps/syntax/writer_evidence.h"
#include "loaders/formats/dumps/table_definition.h"
#include "loaders/formats/text/text_encoding.h"

#include <QRegularExpression>

namespace ingot::dumps {
namespace {

class ScriptReader
{
public:
    ScriptReader(Script &script, const Assumptions &assumed, const Job &job)
        : m_script(script), m_catalog(script.catalog), m_isDecoded(assumed.isDecoded),
          m_lexer(TextWindow(script.text, 0, m_catalog.fileName(), job), assumed.writer), m_token(m_lexer.token()),
          m_rows(m_lexer, m_catalog), m_evidence(assumed.writer), m_promises(m_catalog.fileName())
    {
        m_rows.sample = m_isDecoded ? nullptr : &script.sample;
        m_lexer.onComment = [this](std::string_view comment) {
            m_evidence.weighComment(comment);
            m_promises.readComment(comment, m_lexer.line(), m_hasRows);
            m_isScripted = m_isScripted || comment.starts_with("/****** Object:");
        };
        if (assumed.writer <= Writer::Standard)
            m_lexer.onToken = [this](const Token &token) { m_evidence.weigh(token); };
        if (assumed.writer == Writer::Unknown)
            m_lexer.backslashEscapes = assumed.backslashEscapes;
    }

    void read()
    {
        while (m_token.kind != Token::Kind::End) {
            if (m_token.kind == Token::Kind::Command)
                readCommand();
            if (m_token.kind <= Token::Kind::Command || m_token.is('/')) {
                m_lexer.advance();
                continue;
            }
            readStatement();
            skipStatement(m_lexer);
            const bool lacksEnd = m_token.kind == Token::Kind::End && !isSqlServer();
            if ((lacksEnd && m_hasRows) || m_token.depth > 0)
                throw m_lexer.unexpected();
        }
        m_promises.checkKept();
        m_script.spool = m_rows.finish();
        m_script.firstBackslashLine = m_lexer.firstBackslashLine;
    }

    bool promisesRows() const { return m_hasRows || !m_promises.isEmpty(); }

private:
    bool isSqlServer() const { return m_lexer.writer() == Writer::SqlServer; }

    void noteCall()
    {
        if (m_script.firstCallLine == 0 && !m_catalog.tables.empty())
            m_script.firstCallLine = m_token.line;
    }

    void readStatement()
    {
        const bool isConditional = std::exchange(m_governsNext, false) || m_conditionalBlocks > 0;
        const qint64 line = m_token.line;
        if (m_token.isAnyOf({"insert", "replace"})) {
            m_hasRows = true;
            DumpTable &table = m_rows.readInsert();
            if (isConditional)
                m_catalog.giveUp(table, line);
        } else if (m_token.is("copy")) {
            m_hasRows = true;
            m_rows.readCopy();
        } else if (m_token.isAnyOf({"create", "alter"})) {
            readDefinition();
        } else if (m_token.is("drop")) {
            readDrop(m_lexer, m_catalog);
        } else if (m_token.isAnyOf({"update", "delete", "truncate", "merge", "with", "load", "bulk", "rename"})) {
            readChange(m_lexer, m_catalog);
        } else if (m_lexer.take("set")) {
            readSetting();
        } else if (m_lexer.take("use")) {
            m_catalog.database = m_catalog.readName(m_lexer);
        } else if (m_token.isAnyOf({"do", "call", "exec", "execute", "goto"})) {
            readCall();
        } else if (m_lexer.take("select")) {
            readSelect();
        } else if (m_token.isAnyOf({"grant", "revoke", "deny"})) {
            while (!m_token.isLast() && !m_token.isAnyOf({"to", "from"}))
                m_lexer.advance();
        } else if (!readControl(isConditional)) {
            if (!isHarmless(m_token) && !m_token.is('('))
                throw m_lexer.unexpected();
            m_lexer.advance();
        }
    }

    /// Conditions, blocks, transactions and locks. Returns whether it was one.
    bool readControl(bool isConditional)
    {
        const qint64 line = m_token.line;
        if (m_lexer.takeAnyOf({"if", "else", "while"})) {
            m_governsNext = true;
        } else if (m_lexer.takeAnyOf({"begin", "start"})) {
            const bool opensBlock = isSqlServer() && !m_token.isAnyOf({"tran", "transaction"});
            if (opensBlock && (isConditional || m_token.is("catch")))
                ++m_conditionalBlocks;
            else if (!opensBlock && !m_token.isAnyOf({"slave", "replica"}))
                m_promises.open("COMMIT", line);
        } else if (isSqlServer() && m_lexer.take("end")) {
            m_conditionalBlocks = std::max(0, m_conditionalBlocks - 1);
        } else if (m_lexer.takeAnyOf({"commit", "end"})) {
            m_promises.close("COMMIT");
        } else if (m_lexer.take("rollback")) {
            for (DumpTable &table : m_catalog.tables)
                m_catalog.giveUpIfFilled(isConditional ? nullptr : &table, line);
            m_catalog.spend(m_catalog.tables.size() / 100);
            if (!isConditional)
                m_promises.close("COMMIT");
        } else if (m_lexer.take("lock")) {
            if (m_token.is("tables"))
                m_promises.open("UNLOCK TABLES", line);
        } else if (m_lexer.take("unlock")) {
            m_promises.close("UNLOCK TABLES");
        } else {
            return false;
        }
        return true;
    }

    void readDefinition()
    {
        const bool creates = m_token.is("create");
        m_lexer.advance();
        if (m_lexer.take("or"))
            m_lexer.takeAnyOf({"replace", "alter"});
        while (m_lexer.takeAnyOf({"global", "local", "temporary", "temp", "unlogged", "constraint", "ignore"})) {
        }
        if (m_lexer.take("table")) {
            (creates ? readCreateTable : readAlterTable)(m_lexer, m_catalog);
        } else if (m_lexer.take("unique")) {
            readUniqueIndex(m_lexer, m_catalog);
        } else if (creates && m_lexer.take("domain")) {
            const std::string name = lowerCased(m_catalog.readTableName(m_lexer).name);
            m_lexer.take("as");
            m_catalog.spend(1);
            m_catalog.domains[name] = readTypeName(m_lexer);
        } else if (m_token.isAnyOf({"function", "procedure", "proc", "trigger", "event", "rule", "view", "definer",
                                    "algorithm", "package"})) {
            skipRoutine(m_lexer);
        }
    }

    void readSetting()
    {
        const qint64 line = m_token.line;
        m_lexer.takeAnyOf({"session", "local"});
        if (m_lexer.take("identity_insert")) {
            const std::string closing = "SET IDENTITY_INSERT " + m_catalog.readTableName(m_lexer).name + " OFF";
            // People leave it on, but a script that was generated does not.
            if (m_token.is("on") && m_isScripted)
                m_promises.open(closing, line);
            else
                m_promises.close(closing);
        }
        while (!m_lexer.atStatementEnd() && !m_token.is("insert")) {
            if (isSqlServer() && m_lexer.takeAnyOf({"on", "off"}))
                return dispatchNext();
            const std::string name = lowerCased(m_token.kind == Token::Kind::Word ? m_token.text : "");
            m_lexer.advance();
            if (name == "names" || m_lexer.take('=') || m_lexer.take("to"))
                apply(name.substr(name.starts_with("@@") ? 2 : 0));
        }
    }

    /// After the ON of a setting, DELETE and UPDATE start a statement, as they do after no other ON.
    void dispatchNext()
    {
        if (m_token.isAnyOf({"delete", "update"}))
            readChange(m_lexer, m_catalog);
    }

    /// The lexer is at the setting's value.
    void apply(const std::string &name)
    {
        const std::string value = lowerCased(m_token.text);
        if (name == "standard_conforming_strings") {
            m_lexer.backslashEscapes = value == "off" || value == "false";
        } else if (name == "sql_mode" && m_lexer.writer() == Writer::MySql) {
            // A dump keeps the mode in a variable while it defines a routine.
            const bool escapes = value.find("no_backslash_escapes") == std::string::npos;
            m_lexer.backslashEscapes = value.starts_with('@') ? m_escapedBefore : escapes;
        } else if (value == "@@sql_mode") {
            m_escapedBefore = m_lexer.backslashEscapes;
        } else if (name == "search_path") {
            m_catalog.schema = value == "$user"                    ? ""
                               : m_token.kind == Token::Kind::Word ? value
                                                                   : std::string(m_token.text);
        } else if ((name == "names" || name == "client_encoding") && !m_isDecoded) {
            declareEncoding(encodingCalled(value, m_lexer.writer() == Writer::MySql));
        }
    }

    void declareEncoding(const QString &encoding)
    {
        if (m_hasRows && encoding != m_script.declaredEncoding) {
            throw Failure(Tr::tr("%1 changes its encoding in line %2. Dump each database by itself.")
                              .arg(m_catalog.fileName(), formatCount(m_token.line)));
        }
        if (!keepsAsciiApart(encoding))
            throw NeedsDecoding(encoding);
        m_script.declaredEncoding = encoding;
        m_rows.sample = encoding == utf8Name ? nullptr : &m_script.sample;
    }

    void readCall()
    {
        static const QRegularExpression change(R"(\b(insert|update|delete|truncate|merge)\s)",
                                               QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression definition(R"(^\s*(create|alter)\s)",
                                                   QRegularExpression::CaseInsensitiveOption);
        bool isOfTheSystem = m_token.is("do");
        bool changes = false;
        for (m_lexer.advance(); !m_lexer.atStatementEnd() && !m_token.is("insert"); m_lexer.advance()) {
            const QString text = toQString(m_token.text);
            if (m_token.kind == Token::Kind::Text)
                changes = changes || (change.match(text).hasMatch() && !definition.match(text).hasMatch());
            else
                isOfTheSystem = isOfTheSystem || text.startsWith(u"sp_") || (m_token.is('(') && isSqlServer());
            if (changes)
                noteCall();
        }
        if (!isOfTheSystem)
            noteCall();
    }

    /// It may fill a table, or write a large object.
    void readSelect()
    {
        while (!m_lexer.atStatementEnd() && !m_token.isAnyOf({"insert", "case"})) {
            if (m_token.isAnyOf({"into", "lowrite"}))
                noteCall();
            m_lexer.advance();
        }
    }

    void readCommand()
    {
        static const QRegularExpression connect(R"(^\\c(?:onnect)?\s+(?:-\S+\s+)?(?:"dbname=')?["']?([^\s;"']+))");
        static const QRegularExpression call(R"(^(\\(i|ir|include|copy|gexec)|\.(read|import)|:r|source)\s)",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression steering(R"(^(go\b|\\(if\b|\.|N\b)))",
                                                 QRegularExpression::CaseInsensitiveOption);
        const QString command = QString::fromLatin1(m_token.text.data(), std::ssize(m_token.text));
        if (const QRegularExpressionMatch match = connect.match(command); match.hasMatch() && match.captured(1) != u"-")
            m_catalog.database = match.captured(1).toLatin1().toStdString();
        if (call.match(command).hasMatch())
            noteCall();
        if (steering.match(command).hasMatch())
            throw m_lexer.unexpected();
    }

    Script &m_script;
    Catalog &m_catalog;
    bool m_isDecoded;
    Lexer m_lexer;
    const Token &m_token;
    RowStatements m_rows;
    WriterEvidence m_evidence;
    Promises m_promises;
    bool m_hasRows = false;
    bool m_isScripted = false;
    bool m_escapedBefore = true;
    bool m_governsNext = false; ///< The last statement was IF, ELSE or WHILE.
    int m_conditionalBlocks = 0;
};

bool mentionsRows(const ByteSource &text, const Job &job)
{
    static const QRegularExpression rows(R"(\b(insert|copy|replace\s+into)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype overlap = 64;
    bool found = false;
    QString seen;
    text(0)->forEachBlock([&](std::string_view block) {
        job.throwIfCancelled();
        seen = seen.right(overlap) + QString::fromLatin1(block.data(), std::ssize(block));
        found = found || rows.match(seen).hasMatch();
    });
    return found;
}

} // namespace

Script readScript(const ByteSource &text, const QString &name, const Assumptions &assumed, const Job &job)
{
    Script script{Catalog(name, assumed.writer), text};
    ScriptReader reader(script, assumed, job);
    try {
        reader.read();
    } catch (const Failure &) {
        job.throwIfCancelled();
        // Queries and templates need not be understood, since they hold nothing that could be missed.
        if (reader.promisesRows() || mentionsRows(text, job))
            throw;
    }
    return script;
}

} // namespace ingot::dumps
