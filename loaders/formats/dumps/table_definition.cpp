#include "loaders/formats/dumps/table_definition.h"

namespace ingot::dumps {
namespace {

/// Reads the columns and constraints of one table.
class DefinitionReader
{
public:
    DefinitionReader(Lexer &lexer, Catalog &catalog, DumpTable &table)
        : m_lexer(lexer), m_token(lexer.token()), m_catalog(catalog), m_table(table), m_line(m_token.line)
    {
    }

    void readBody()
    {
        if (m_lexer.take("partition") && m_lexer.take("of"))
            return inherit();
        if (m_lexer.take("like"))
            return inherit();
        if (m_lexer.take('(')) {
            m_depth = 1;
            for (bool goesOn = !m_token.is(')'); goesOn; goesOn = m_lexer.take(',') && !m_token.is(')'))
                readElement();
            if (!m_lexer.take(')'))
                throw m_lexer.unexpected();
        }
        if (m_lexer.take("inherits") && m_lexer.take('('))
            readParents();
        for (; !m_lexer.atStatementEnd() && !m_token.is("insert"); m_lexer.advance()) {
            if (m_token.depth == 0 && m_token.isAnyOf({"as", "select"}))
                m_catalog.giveUp(m_table, m_line);
        }
    }

    void readActions()
    {
        if (m_lexer.take("with"))
            m_lexer.takeAnyOf({"check", "nocheck"});
        bool adds = false;
        for (bool goesOn = true; goesOn; goesOn = m_lexer.take(',')) {
            // SQL Server says ADD only once.
            adds = m_lexer.take("add") || (adds && m_lexer.writer() == Writer::SqlServer);
            if (adds)
                readAddition();
            else if (m_lexer.takeAnyOf({"alter", "modify"}))
                readChange();
            else if (m_lexer.takeAnyOf({"drop", "rename", "change", "truncate", "exchange", "switch"}) &&
                     !m_token.isAnyOf({"constraint", "index", "key", "foreign", "primary", "check"}))
                m_catalog.giveUp(m_table, m_line);
            skipElement();
        }
    }

private:
    bool atElementEnd() const
    {
        if (m_token.isLast() && m_token.depth > 0)
            throw m_lexer.unexpected();
        return m_lexer.atStatementEnd() || m_token.depth < m_depth || (m_token.depth == m_depth && m_token.is(','));
    }

    void skipElement()
    {
        while (!atElementEnd())
            m_lexer.advance();
    }

    void inherit()
    {
        const DumpTable *parent = m_catalog.find(m_catalog.readTableName(m_lexer));
        m_table.isDefined = m_table.isDefined && parent && parent->isDefined;
        for (size_t index = 0; parent && parent != &m_table && index < parent->columns.size(); ++index) {
            const DumpColumn &column = parent->columns[index];
            if (!m_table.findColumn(column.name))
                m_catalog.addColumn(m_table, {column.name, column.type, column.fallback, column.isNumbered,
                                              column.isComputed, column.takesTextAsBytes});
        }
    }

    /// Their columns come before the table's own.
    void readParents()
    {
        DumpTable own = std::exchange(m_table, {});
        m_table.name = own.name;
        m_table.isDefined = true;
        m_table.keys = own.keys;
        m_table.relations = own.relations;
        for (bool goesOn = true; goesOn; goesOn = m_lexer.take(','))
            inherit();
        for (DumpColumn &column : own.columns) {
            if (const std::optional<size_t> same = m_table.findColumn(column.name); !same)
                m_catalog.addColumn(m_table, std::move(column));
            else if (column.fallback.kind != Literal::Kind::Null)
                m_table.columns[*same].fallback = column.fallback;
        }
    }

    void readAddition()
    {
        m_lexer.take("column");
        takeIfExists(m_lexer);
        if (m_token.is('('))
            m_catalog.giveUp(m_table, m_line);
        else if (!m_token.is("partition"))
            readElement();
    }

    void readElement()
    {
        if (m_lexer.take("constraint") && !m_token.isAnyOf({"primary", "unique", "foreign", "check"}))
            m_catalog.readName(m_lexer);
        const bool isIndex = m_lexer.writer() == Writer::MySql
                                 ? m_token.isAnyOf({"key", "index", "fulltext", "spatial"})
                                 : m_lexer.writer() == Writer::SqlServer && m_token.is("index");
        if (m_token.isAnyOf({"primary", "unique", "foreign"}))
            readKey();
        else if (m_lexer.take("like"))
            inherit();
        else if (m_lexer.take("default"))
            readDefaultFor();
        else if (!isIndex && !m_token.isAnyOf({"check", "not"}))
            readColumn();
        skipElement();
    }

    void readKey()
    {
        const bool isPrimary = m_token.is("primary");
        const bool isForeign = m_token.is("foreign");
        while (!atElementEnd() && !m_token.is('('))
            m_lexer.advance();
        std::vector<std::string> columns = m_catalog.readNames(m_lexer);
        if (!isForeign)
            addKey(std::move(columns), isPrimary);
        else if (m_lexer.take("references"))
            readRelation(std::move(columns));
    }

    void addKey(std::vector<std::string> columns, bool isPrimary)
    {
        m_catalog.spend(1 + columns.size());
        m_table.keys.push_back(std::move(columns));
        if (isPrimary)
            std::swap(m_table.keys.front(), m_table.keys.back());
    }

    void readRelation(std::vector<std::string> columns)
    {
        DumpTable::Relation relation{std::move(columns), m_catalog.readTableName(m_lexer)};
        relation.targetColumns = m_catalog.readNames(m_lexer);
        m_catalog.spend(1 + relation.columns.size() + relation.targetColumns.size());
        m_table.relations.push_back(std::move(relation));
    }

    void readColumn()
    {
        const bool mayBeClause = m_token.isAnyOf({"period", "exclude"});
        DumpColumn column{m_catalog.readName(m_lexer)};
        if (mayBeClause && (m_token.isAnyOf({"for", "using"}) || m_token.is('(')))
            return;
        readTraits(column);
        if (m_depth == 1 || !m_table.findColumn(column.name))
            m_catalog.addColumn(m_table, std::move(column));
    }

    void readTraits(DumpColumn &column)
    {
        const Writer writer = m_lexer.writer();
        TypeName type = readTypeName(m_lexer);
        if (const auto domain = m_catalog.domains.find(type.name); domain != m_catalog.domains.end() && !type.isArray)
            type = domain->second;
        column.type = sqlTypeOf(type, writer);
        column.isNumbered = fillsItself(type, writer);
        column.takesTextAsBytes =
            writer == Writer::MySql &&
            (type.name == "bit" || (column.type && column.type->syntax == SqlType::Syntax::Bytes));
        while (!atElementEnd()) {
            const bool isPrimary = m_token.is("primary");
            column.isNumbered = column.isNumbered || (isPrimary && writer == Writer::Sqlite && type.name == "integer");
            if (m_token.depth > m_depth || !readTrait(column))
                m_lexer.advance();
        }
        column.isComputed = column.isComputed || (column.isNumbered && writer == Writer::SqlServer);
        if (column.isNumbered || column.isComputed)
            column.fallback.kind = Literal::Kind::Unknown;
    }

    /// Returns whether it has advanced.
    bool readTrait(DumpColumn &column)
    {
        if (m_token.is("default") && !m_lexer.follows("set") && !m_lexer.follows("by")) {
            m_lexer.advance();
            column.fallback = readDefault();
            return true;
        }
        if (m_lexer.take("references")) {
            readRelation({column.name});
            return true;
        }
        if (m_token.isAnyOf({"primary", "unique"}))
            addKey({column.name}, m_token.is("primary"));
        if (m_token.isAnyOf({"first", "after"}))
            m_catalog.giveUp(m_table, m_line);
        column.isNumbered = column.isNumbered || m_token.isAnyOf({"auto_increment", "autoincrement", "identity"});
        column.isComputed = m_token.is("as") || (column.isComputed && !m_token.is("identity"));
        return false;
    }

    Literal readDefault()
    {
        Literal value;
        readLiteral(m_lexer, value);
        if (m_token.depth > m_depth || (m_token.kind != Token::Kind::Word && !atElementEnd()))
            value.kind = Literal::Kind::Unknown;
        return value;
    }

    void readDefaultFor()
    {
        const Literal value = readDefault();
        while (!atElementEnd() && !m_token.is("for"))
            m_lexer.advance();
        if (m_lexer.take("for"))
            setDefault(m_table.findColumn(m_catalog.readName(m_lexer)), value);
    }

    void setDefault(std::optional<size_t> place, const Literal &value)
    {
        if (!place)
            return;
        DumpColumn &column = m_table.columns[*place];
        m_catalog.spend(value.text.size() / 256);
        if (m_table.rows == column.givenRows)
            column.fallback = value;
        else if (!column.omittedAtChange)
            column.omittedAtChange = m_table.rows - column.givenRows;
    }

    void readChange()
    {
        m_lexer.take("column");
        const std::optional<size_t> place =
            m_token.isName() ? m_table.findColumn(m_catalog.readName(m_lexer)) : std::nullopt;
        if (!place)
            return;
        if (m_lexer.take("set") && m_lexer.take("default"))
            return setDefault(place, readDefault());
        if (m_lexer.take("drop") && m_token.is("default"))
            return setDefault(place, {});
        if (m_token.is("add"))
            return setDefault(place, {Literal::Kind::Unknown});
        if (m_lexer.writer() == Writer::Postgres && !m_token.isAnyOf({"type", "data"}))
            return;
        if (m_lexer.follows("set") && !m_token.is("data"))
            return;
        m_lexer.take("data");
        m_lexer.take("type");
        DumpColumn &column = m_table.columns[*place];
        DumpColumn changed{column.name};
        readTraits(changed);
        if (changed.type != column.type)
            m_catalog.giveUpIfFilled(&m_table, m_line);
        column.type = changed.type;
        column.isNumbered = column.isNumbered || changed.isNumbered;
        if (m_lexer.writer() == Writer::MySql)
            setDefault(place, changed.fallback);
    }

    Lexer &m_lexer;
    const Token &m_token;
    Catalog &m_catalog;
    DumpTable &m_table;
    qint64 m_line;
    int m_depth = 0; ///< That of the commas between elements.
};

} // namespace

bool takeIfExists(Lexer &lexer)
{
    if (!lexer.take("if"))
        return false;
    lexer.take("not");
    return lexer.take("exists");
}

void readCreateTable(Lexer &lexer, Catalog &catalog)
{
    const qint64 line = lexer.token().line;
    const bool yields = takeIfExists(lexer);
    const TableName name = catalog.readTableName(lexer);
    DumpTable *known = catalog.find(name);
    if (known && known->name == name && !known->isDropped) {
        if (yields)
            return;
        if (known->rows > 0)
            return catalog.giveUp(*known, line);
        known->isDropped = true;
    }
    DumpTable &table = catalog.add(name);
    table.isDefined = true;
    DefinitionReader(lexer, catalog, table).readBody();
}

void readAlterTable(Lexer &lexer, Catalog &catalog)
{
    takeIfExists(lexer);
    lexer.take("only");
    if (DumpTable *table = catalog.find(catalog.readTableName(lexer)))
        DefinitionReader(lexer, catalog, *table).readActions();
}

void readUniqueIndex(Lexer &lexer, Catalog &catalog)
{
    while (!lexer.token().isLast() && !lexer.token().is("on"))
        lexer.advance();
    if (!lexer.take("on"))
        return;
    lexer.take("only");
    DumpTable *table = catalog.find(catalog.readTableName(lexer));
    if (lexer.take("using"))
        lexer.advance();
    std::vector<std::string> columns = catalog.readNames(lexer);
    while (!lexer.atStatementEnd() && !lexer.token().isAnyOf({"where", "insert"}))
        lexer.advance();
    catalog.spend(1 + columns.size());
    if (table && !lexer.token().is("where"))
        table->keys.push_back(std::move(columns));
}

} // namespace ingot::dumps
