#include "loaders/formats/dumps/dump_tables.h"

#include "loaders/formats/dumps/syntax/escapes.h"

namespace ingot::dumps {
namespace {

constexpr size_t mostEntries = 1'000'000;
constexpr size_t mostColumns = 5000;
constexpr size_t longestName = 1024;

std::string keyOf(const TableName &name)
{
    return name.scope + '\0' + name.name;
}

} // namespace

std::optional<size_t> DumpTable::findColumn(std::string_view wanted) const
{
    if (const auto exact = m_byName.find(std::string(wanted)); exact != m_byName.end())
        return exact->second;
    const auto found = m_byLowerCase.find(lowerCased(wanted));
    return found == m_byLowerCase.end() ? std::nullopt : std::optional(found->second);
}

void DumpTable::addColumn(DumpColumn column)
{
    m_byName.emplace(column.name, columns.size());
    m_byLowerCase.emplace(lowerCased(column.name), columns.size());
    columns.push_back(std::move(column));
}

std::string Catalog::readName(Lexer &lexer) const
{
    const Token &token = lexer.token();
    if (!token.isName() || token.text.size() > longestName)
        throw lexer.unexpected();
    const bool folds = m_writer == Writer::Postgres && token.kind == Token::Kind::Word;
    std::string name = folds ? lowerCased(token.text) : std::string(token.text);
    lexer.advance();
    return name;
}

TableName Catalog::readTableName(Lexer &lexer) const
{
    TableName table{.name = readName(lexer)};
    std::string ownDatabase = database;
    std::string ownSchema = schema;
    for (bool isFirst = true; lexer.take('.'); isFirst = false) {
        if (!isFirst)
            ownDatabase = ownSchema;
        (m_writer == Writer::MySql ? ownDatabase : ownSchema) = table.name;
        table.name = lexer.token().is('.') ? std::string() : readName(lexer);
    }
    if (equalsIgnoringCase(ownSchema, "dbo") || ownSchema == "public" || ownSchema == "main")
        ownSchema.clear();
    table.scope = ownDatabase + (ownDatabase.empty() || ownSchema.empty() ? "" : ".") + ownSchema;
    return table;
}

std::vector<std::string> Catalog::readNames(Lexer &lexer) const
{
    const Token &token = lexer.token();
    const int depth = token.depth;
    std::vector<std::string> names;
    if (!lexer.take('('))
        return names;
    while (token.isName() && names.size() <= mostColumns) {
        names.push_back(readName(lexer));
        // A key on the start of a text makes the whole text unique too.
        if (m_writer == Writer::MySql && lexer.take('(')) {
            lexer.skipToClose(depth + 1);
            lexer.advance();
        }
        lexer.takeAnyOf({"asc", "desc"});
        if (lexer.take(')'))
            return names;
        if (!lexer.take(','))
            break;
    }
    lexer.skipToClose(depth);
    lexer.advance();
    return {};
}

const DumpTable *Catalog::find(const TableName &name) const
{
    if (const auto exact = m_byName.find(keyOf(name)); exact != m_byName.end())
        return &tables[exact->second];
    const auto found = m_byLowerCase.find(lowerCased(keyOf(name)));
    if (found == m_byLowerCase.end() || m_writer == Writer::Postgres)
        return nullptr;
    // MySQL tells names apart by their case on most systems, so two that only have rows stay two.
    return m_writer != Writer::MySql || tables[found->second].isDefined ? &tables[found->second] : nullptr;
}

DumpTable *Catalog::find(const TableName &name)
{
    return const_cast<DumpTable *>(std::as_const(*this).find(name));
}

DumpTable &Catalog::findOrAdd(const TableName &name)
{
    DumpTable *known = find(name);
    return known && !known->isDropped ? *known : add(name);
}

DumpTable &Catalog::add(const TableName &name)
{
    spend(10);
    m_byName[keyOf(name)] = m_byLowerCase[lowerCased(keyOf(name))] = tables.size();
    tables.emplace_back().name = name;
    return tables.back();
}

void Catalog::addColumn(DumpTable &table, DumpColumn column)
{
    spend(table.columns.size() < mostColumns ? 1 + column.fallback.text.size() / 256 : mostEntries + 1);
    table.addColumn(std::move(column));
}

void Catalog::spend(size_t entries)
{
    m_entries += entries;
    if (m_entries > mostEntries) {
        throw Failure(Tr::tr("%1 defines over %2 columns and keys, or over %3 columns in a table. Dump fewer tables.")
                          .arg(m_fileName, formatCount(mostEntries), formatCount(mostColumns)));
    }
}

void Catalog::giveUp(DumpTable &table, qint64 line) const
{
    if (!table.problem) {
        table.problem = error(Tr::tr("Only running line %1 of %2 would show what the table %3 holds, and Ingot runs "
                                     "nothing in a dump. Restore it in its database, and dump that.")
                                  .arg(formatCount(line), m_fileName, quotedValue(table.name.name)));
    }
}

void Catalog::giveUpIfFilled(DumpTable *table, qint64 line) const
{
    if (table && table->rows > 0)
        giveUp(*table, line);
}

} // namespace ingot::dumps
