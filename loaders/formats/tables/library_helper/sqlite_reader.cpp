#include "loaders/formats/tables/fixed_values.h"
#include "loaders/formats/tables/library_helper/readers.h"
#include "loaders/formats/tables/library_helper/sqlite_database.h"
#include "loaders/formats/tables/library_helper/text_decoder.h"

#include <map>
#include <regex>
#include <set>

namespace ingot::library_helper {
namespace {

using Row = SqliteDatabase::Row;

std::string quotedIdentifier(const std::string &name)
{
    std::string text = "\"";
    for (const char letter : name)
        text.append(letter == '"' ? 2 : 1, letter);
    return text + '"';
}

/// SQLite's names ignore the case of ASCII letters alone.
std::string folded(std::string name)
{
    for (char &letter : name)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
    return name;
}

/// The endings of the tables in which a module keeps its index. The text of a full-text index is in one more, which
/// ends in _content and is an ordinary table.
Words indexEndingsOf(const std::string &definition)
{
    static const std::regex module(R"(\busing\W+(\w+))");
    const std::string text = folded(definition);
    std::smatch found;
    const std::string name = std::regex_search(text, found, module) ? found[1].str() : "";
    if (name == "fts5")
        return {"_config", "_data", "_docsize", "_idx"};
    if (name == "fts3" || name == "fts4")
        return {"_docsize", "_segdir", "_segments", "_stat"};
    return name.starts_with("rtree") || name == "geopoly" ? Words{"_node", "_parent", "_rowid"} : Words();
}

struct Schema {
    explicit Schema(SqliteDatabase &database)
    {
        const std::vector<Row> objects = database.rows(
            "SELECT name, type, rootpage > 0, substr(sql, 1, 2000) FROM sqlite_master WHERE type IN ('table', 'view') "
            "AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'");
        std::set<std::string> ofModules;
        for (const Row &object : objects) {
            if (object[2] == "1")
                continue;
            (object[1] == "view" ? views : virtualTables).push_back(object[0]);
            for (const std::string &ending : object[1] == "view" ? Words() : indexEndingsOf(object[3]))
                ofModules.insert(object[0] + ending);
        }
        for (const Row &object : objects) {
            if (object[2] == "1" && !ofModules.contains(object[0])) {
                numbers[folded(object[0])] = tables.size();
                tables.push_back(object[0]);
            }
        }
    }

    Words tables;
    Words views;
    Words virtualTables;
    std::map<std::string, size_t> numbers;
};

std::vector<Row> pragma(SqliteDatabase &database, const std::string &name, const std::string &subject)
{
    return database.rows("PRAGMA main." + name + '(' + quotedIdentifier(subject) + ')');
}

Words primaryKeyOf(SqliteDatabase &database, const std::string &table)
{
    std::map<int, std::string> byPlace;
    for (const Row &column : pragma(database, "table_info", table))
        byPlace[std::stoi(column.at(5))] = column[1];
    byPlace.erase(0);
    Words key;
    for (const auto &[place, name] : byPlace)
        key.push_back(name);
    return key;
}

void listKeys(SqliteDatabase &database, const std::string &table, Output &output)
{
    if (const Words primary = primaryKeyOf(database, table); !primary.empty())
        output.remark(Topic::Key, primary);
    for (const Row &index : pragma(database, "index_list", table)) {
        const bool isUniqueThroughout = index.at(2) == "1" && index.at(4) == "0";
        Words key;
        for (const Row &column : isUniqueThroughout ? pragma(database, "index_info", index[1]) : std::vector<Row>())
            key.push_back(column.at(2));
        // An expression has no name.
        if (!key.empty() && std::ranges::count(key, "") == 0)
            output.remark(Topic::Key, key);
    }
}

/// A relation may spell its target in another case, or leave it to be the primary key. Empty if there is none.
std::string targetOf(SqliteDatabase &database, const Row &link)
{
    if (link.at(4).empty()) {
        const Words key = primaryKeyOf(database, link[2]);
        return std::stoul(link[1]) < key.size() ? key[std::stoul(link[1])] : "";
    }
    for (const Row &column : pragma(database, "table_xinfo", link[2])) {
        if (folded(column.at(1)) == folded(link[4]))
            return column[1];
    }
    return {};
}

void listRelations(SqliteDatabase &database, const Schema &schema, const std::string &table, Output &output)
{
    std::map<int, Words, std::greater<>> relations;
    for (const Row &link : pragma(database, "foreign_key_list", table)) {
        if (const auto target = schema.numbers.find(folded(link.at(2))); target != schema.numbers.end()) {
            Words &words =
                relations.try_emplace(std::stoi(link[0]), Words{std::to_string(target->second)}).first->second;
            words.insert(words.end(), {link[3], targetOf(database, link)});
        }
    }
    for (const auto &[number, words] : relations) {
        if (std::ranges::count(words, "") == 0)
            output.remark(Topic::Relation, words);
    }
}

/// Any column may hold any kind of value, so a declared type is only believed as far as the values bear it out.
struct SqliteColumn {
    static constexpr unsigned integers = 1U << SQLITE_INTEGER;
    static constexpr unsigned reals = 1U << SQLITE_FLOAT;
    static constexpr unsigned texts = 1U << SQLITE_TEXT;
    static constexpr unsigned blobs = 1U << SQLITE_BLOB;
    static constexpr unsigned nulls = 1U << SQLITE_NULL;
    static constexpr unsigned pastOne = 1U << 6;

    bool says(std::initializer_list<const char *> words) const
    {
        return std::ranges::any_of(words, [&](const char *word) { return declared.find(word) != std::string::npos; });
    }
    unsigned classes() const { return seen & ~(nulls | pastOne); }
    bool mixesBlobs() const { return (classes() & blobs) != 0 && classes() != blobs; }

    std::string typeWithoutValues() const
    {
        return says({"bool"})                    ? "boolean"
               : says({"int"})                   ? "bigint"
               : says({"real", "floa", "doub"})  ? "double precision"
               : says({"dec", "num", "money"})   ? "numeric"
               : says({"blob", "binary"})        ? "bytea"
               : declared == "date"              ? "date"
               : says({"datetime", "timestamp"}) ? "timestamp"
                                                 : "text";
    }

    /// Empty where the values must decide, as for dates, which are text in SQLite.
    std::string type() const
    {
        std::string stated = typeWithoutValues();
        if (classes() == 0)
            return stated;
        if (classes() == blobs)
            return "bytea";
        if (mixesBlobs())
            return (classes() & (integers | reals)) != 0 ? "jsonb" : "text";
        if ((classes() & texts) != 0)
            return classes() == texts && says({"char", "clob", "text"}) ? "text" : "";
        if (stated == "numeric" || classes() == (integers | reals))
            return "numeric";
        return classes() == reals                             ? "double precision"
               : stated == "boolean" && (seen & pastOne) == 0 ? stated
                                                              : "bigint";
    }

    std::string declared;
    unsigned seen = 0;
    bool spellsBlobs = false;
};

class SqliteTable
{
public:
    SqliteTable(SqliteDatabase &database, const std::string &name, const std::string &encoding, Output &output)
        : m_database(database), m_output(output), m_decode(encoding.empty() ? "UTF-8" : encoding)
    {
        std::string list;
        for (const Row &column : pragma(database, "table_xinfo", name)) {
            if (column.at(6) == "2") {
                output.remark(Topic::ComputedColumn, {column[1]});
                continue;
            }
            m_columns.push_back({folded(column[2])});
            output.column(std::string(m_decode(column[1])), m_columns.back().type());
            list += quotedIdentifier(column[1]) + ", ";
        }
        m_hasRowIds =
            pragma(database, "index_xinfo", name).empty() && folded(list).find("\"_rowid_\"") == std::string::npos;
        m_query = "SELECT " + list + (m_hasRowIds ? "_rowid_" : "0") + " FROM main." + quotedIdentifier(name) +
                  " NOT INDEXED";
    }

    void write()
    {
        writeRows();
        if (std::ranges::none_of(m_columns, &SqliteColumn::mixesBlobs))
            return;
        // Among other values, bytes must not pass for the text or the number that they may spell.
        for (SqliteColumn &column : m_columns)
            column.spellsBlobs = column.mixesBlobs();
        m_output.remark(Topic::Restart);
        writeRows();
    }

private:
    void writeRows()
    {
        const SqliteDatabase::Statement statement = m_database.prepare(m_query);
        const auto width = static_cast<int>(m_columns.size());
        for (std::optional<int64_t> lastId; m_database.step(statement);) {
            // Pages have no checksums. One that is reached by a wrong pointer shows in the order of the rows.
            const int64_t id = sqlite3_column_int64(statement.get(), width);
            if (m_hasRowIds && lastId >= id)
                throw std::runtime_error(sqlite3_errstr(SQLITE_CORRUPT));
            lastId = id;
            for (int column = 0; column < width; ++column)
                writeValue(static_cast<size_t>(column), sqlite3_column_value(statement.get(), column));
            m_output.endRow();
        }
    }

    void writeValue(size_t place, sqlite3_value *value)
    {
        SqliteColumn &column = m_columns[place];
        const int storageClass = sqlite3_value_type(value);
        const int64_t whole = storageClass == SQLITE_INTEGER ? sqlite3_value_int64(value) : 0;
        const unsigned seen = column.seen | 1U << storageClass | (whole < 0 || whole > 1 ? SqliteColumn::pastOne : 0);
        if (seen != column.seen) {
            column.seen = seen;
            m_output.retype(place, column.type());
        }
        if (storageClass == SQLITE_INTEGER)
            return m_output.integer(whole);
        if (storageClass == SQLITE_FLOAT)
            return m_output.real(sqlite3_value_double(value));
        if (storageClass == SQLITE_NULL)
            return m_output.null();
        const void *start = storageClass == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
        const std::string_view bytes(static_cast<const char *>(start), static_cast<size_t>(sqlite3_value_bytes(value)));
        if (storageClass == SQLITE_TEXT)
            return m_output.value(Tag::String, m_decode(bytes));
        if (!column.spellsBlobs)
            return m_output.value(Tag::Bytes, bytes);
        std::string spelt = "\\x";
        appendHexDigits(spelt, bytes);
        m_output.value(Tag::String, spelt);
    }

    SqliteDatabase &m_database;
    Output &m_output;
    TextDecoder m_decode;
    std::vector<SqliteColumn> m_columns;
    bool m_hasRowIds = false;
    std::string m_query;
};

} // namespace

void readSqlite(const Request &request, Output &output)
{
    SqliteDatabase database(request.path);
    const Schema schema(database);
    if (request.table) {
        // SQLite has already turned UTF-16 into UTF-8.
        const bool isWide = database.rows("PRAGMA encoding").at(0).at(0) != "UTF-8";
        return SqliteTable(database, schema.tables.at(*request.table), isWide ? "" : request.encoding, output).write();
    }
    for (const std::string &table : schema.tables) {
        output.table(table.empty() ? " " : table,
                     std::stoll(database.rows("SELECT count(*) FROM main." + quotedIdentifier(table)).at(0).at(0)));
        listKeys(database, table, output);
        listRelations(database, schema, table, output);
    }
    output.remark(Topic::View, schema.views);
    output.remark(Topic::AbsentTable, schema.virtualTables);
}

} // namespace ingot::library_helper
