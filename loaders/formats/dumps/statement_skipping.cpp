#include "loaders/formats/dumps/statement_skipping.h"

#include "loaders/formats/dumps/table_definition.h"

namespace ingot::dumps {
namespace {

/// For a statement of any shape: gives up each table that it names after the word that makes it a change.
void giveUpNamed(Lexer &lexer, Catalog &catalog, bool changes, bool addsRows)
{
    const Token &token = lexer.token();
    const qint64 line = token.line;
    // SQL Server demands a semicolon after MERGE, which holds the words of other statements.
    const bool endsAtTerminator = token.is("merge");
    for (bool isFirst = true;
         endsAtTerminator || isFirst ? !token.isLast() : !lexer.atStatementEnd() || token.is("set"); isFirst = false) {
        addsRows = addsRows || token.isAnyOf({"insert", "merge"});
        changes = changes || addsRows || token.isAnyOf({"update", "delete"});
        if (!changes || (token.kind != Token::Kind::Word && token.kind != Token::Kind::Name) || token.is("into") ||
            token.isAnyOf({"table", "insert", "merge"})) {
            lexer.advance();
            continue;
        }
        const bool isTarget = addsRows && (lexer.follows("into") || lexer.follows("table") || lexer.follows("merge") ||
                                           lexer.follows("insert"));
        const TableName name = catalog.readTableName(lexer);
        if (isTarget)
            catalog.giveUp(catalog.findOrAdd(name), line);
        else if (!addsRows)
            catalog.giveUpIfFilled(catalog.find(name), line);
    }
}

} // namespace

bool isHarmless(const Token &first)
{
    return first.isAnyOf({"pragma",  "comment",   "analyze", "vacuum",     "flush",       "show",    "print",
                          "declare", "raiserror", "dbcc",    "checkpoint", "reindex",     "refresh", "reset",
                          "cluster", "optimize",  "connect", "security",   "savepoint",   "release", "discard",
                          "explain", "describe",  "desc",    "prepare",    "deallocate",  "change",  "stop",
                          "exit",    "quit",      "return",  "throw",      "enable",      "disable", "install",
                          "attach",  "detach",    "values",  "notify",     "reconfigure", "waitfor"});
}

void skipStatement(Lexer &lexer)
{
    const Token &token = lexer.token();
    for (int cases = 0; cases > 0 ? !token.isLast() : !lexer.atStatementEnd(); lexer.advance()) {
        // A statement that lacks its semicolon must not swallow the rows after it.
        if (token.startsLine && token.depth == 0 && token.is("insert"))
            throw lexer.unexpected();
        if (lexer.writer() == Writer::SqlServer)
            cases += token.is("case") ? 1 : token.is("end") && cases > 0 ? -1 : 0;
    }
}

void skipRoutine(Lexer &lexer)
{
    const Token &token = lexer.token();
    const bool endsWithBatch = lexer.writer() == Writer::SqlServer || lexer.hasOwnDelimiter();
    const bool isPostgres = lexer.writer() == Writer::Postgres;
    bool isMember = false;
    for (int blocks = 0; token.kind != Token::Kind::End; isMember = token.is('.'), lexer.advance()) {
        if (token.isLast() && (token.text != ";" || (!endsWithBatch && blocks == 0 && token.depth == 0)))
            return;
        if (isMember || token.depth > 0)
            continue;
        // END IF and its like close what was not counted.
        if (lexer.follows("end"))
            blocks += token.isAnyOf({"if", "loop", "while", "repeat"}) ? 1 : 0;
        else if (token.is("case") || (isPostgres ? token.is("atomic") : token.is("begin")))
            ++blocks;
        if (token.is("end") && blocks > 0)
            --blocks;
    }
}

void readChange(Lexer &lexer, Catalog &catalog)
{
    const Token &token = lexer.token();
    if (!token.isAnyOf({"update", "delete"}))
        return giveUpNamed(lexer, catalog, !token.is("with"), token.isAnyOf({"load", "bulk"}));
    const qint64 line = token.line;
    lexer.advance();
    if (lexer.take("statistics"))
        return;
    lexer.take("from");
    lexer.take("only");
    DumpTable *table = catalog.find(catalog.readTableName(lexer));
    catalog.giveUpIfFilled(table, line);
    // Otherwise the first name may be an alias, or one of several.
    if (!token.isAnyOf({"set", "where"}) ? !lexer.atStatementEnd() : !table && lexer.writer() == Writer::SqlServer)
        giveUpNamed(lexer, catalog, true, false);
}

void readDrop(Lexer &lexer, Catalog &catalog)
{
    const qint64 line = lexer.token().line;
    lexer.advance();
    lexer.take("temporary");
    const bool dropsTables = lexer.token().is("table");
    if (!lexer.token().isLast())
        lexer.advance();
    takeIfExists(lexer);
    for (bool goesOn = dropsTables; goesOn; goesOn = lexer.take(',')) {
        if (DumpTable *table = catalog.find(catalog.readTableName(lexer))) {
            catalog.giveUpIfFilled(table, line);
            table->isDropped = table->rows == 0;
        }
    }
}

} // namespace ingot::dumps
