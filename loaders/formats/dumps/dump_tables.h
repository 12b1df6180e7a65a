#pragma once

#include "loaders/formats/dumps/syntax/column_type.h"
#include "loaders/formats/dumps/syntax/sql_literal.h"

#include <deque>
#include <unordered_map>

namespace ingot::dumps {

// Names are in the script's encoding throughout.

struct TableName {
    std::string scope; ///< Its database and schema, without the usual ones.
    std::string name;

    bool operator==(const TableName &) const = default;
};

struct DumpColumn {
    std::string name; ///< Empty if nothing names it.
    std::optional<SqlType> type;
    Literal fallback;        ///< What a row has that gives no value.
    bool isNumbered = false; ///< The database counts it up.
    bool isComputed = false; ///< So an INSERT without names may leave it out.
    bool takesTextAsBytes = false;
    qint64 givenRows = 0; ///< Those with a value of their own.
    /// How many rows had given no value when its default changed. Any later one would have another default.
    std::optional<qint64> omittedAtChange;
};

/// Some rows of a table: lines of COPY in the script, or rows of INSERT in the spool.
struct RowRun {
    qint64 byteOffset = 0;
    qint64 size = 0; ///< In lines of the script, or in bytes of the spool.
    qint64 line = 0; ///< 0 in the spool.
    std::vector<size_t> columns;
};

struct DumpTable {
    struct Relation {
        std::vector<std::string> columns;
        TableName target;
        std::vector<std::string> targetColumns;
    };

    TableName name;
    std::vector<DumpColumn> columns;
    std::vector<std::vector<std::string>> keys; ///< The primary one first.
    std::vector<Relation> relations;
    std::vector<RowRun> runs;
    std::string unspooledRows;
    qint64 rows = 0;
    bool isDefined = false;
    bool isDropped = false;
    bool mayRepeatKeys = false;
    std::optional<Message> problem; ///< Why it cannot be read.

    std::optional<size_t> findColumn(std::string_view wanted) const;
    void addColumn(DumpColumn column);

private:
    std::unordered_map<std::string, size_t> m_byName;
    std::unordered_map<std::string, size_t> m_byLowerCase;
};

/// The tables of a script, as far as it has been read. Throws Failure.
class Catalog
{
public:
    Catalog(QString fileName, Writer writer) : m_fileName(std::move(fileName)), m_writer(writer) {}

    /// Reads one name, and folds it as the writer does.
    std::string readName(Lexer &lexer) const;
    TableName readTableName(Lexer &lexer) const;
    /// Reads the names in parentheses. Gives none if any is an expression.
    std::vector<std::string> readNames(Lexer &lexer) const;

    const DumpTable *find(const TableName &name) const;
    DumpTable *find(const TableName &name);
    DumpTable &findOrAdd(const TableName &name);
    DumpTable &add(const TableName &name);
    void addColumn(DumpTable &table, DumpColumn column);
    /// Counts what is remembered about the script, and refuses one that would take too much memory.
    void spend(size_t entries);

    /// For a line whose effect on the table only running it would show.
    void giveUp(DumpTable &table, qint64 line) const;
    void giveUpIfFilled(DumpTable *table, qint64 line) const;

    Writer writer() const { return m_writer; }
    const QString &fileName() const { return m_fileName; }

    std::deque<DumpTable> tables;
    std::unordered_map<std::string, TypeName> domains;
    std::string database;
    std::string schema;

private:
    QString m_fileName;
    Writer m_writer;
    std::unordered_map<std::string, size_t> m_byName;
    std::unordered_map<std::string, size_t> m_byLowerCase;
    size_t m_entries = 0;
};

} // namespace ingot::dumps
