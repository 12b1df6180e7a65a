#pragma once

#include "loaders/formats/dumps/dump_tables.h"
#include "loaders/formats/text/value_decoder.h"
#include "loaders/sources/spool.h"

namespace ingot::dumps {

// A spooled row is its head, and then each value after a head of its own.
struct RowHead {
    qint64 line;
    qint64 values;
};

struct ValueHead {
    quint32 bytes;
    quint16 column;
    quint16 kind;
};

/// Reads the statements that hold rows. Those of INSERT are parsed once, into a spool that has each table's rows
/// together however the script mixes them. Those of COPY are only counted and found. Throws Failure.
class RowStatements
{
public:
    RowStatements(Lexer &lexer, Catalog &catalog) : m_lexer(lexer), m_token(lexer.token()), m_catalog(catalog) {}

    /// These start at the first word of their statement, and may stop before its end.
    DumpTable &readInsert();
    void readCopy();
    /// Gives the bytes of the spool.
    ByteSource finish();

    EncodingSample *sample = nullptr; ///< Where the texts go, while the encoding is open.

private:
    void readColumnList(DumpTable &table);
    void readAssignments(DumpTable &table);
    void readRow(DumpTable &table);
    bool placeValues(DumpTable &table, size_t count, qint64 line);
    void addRow(DumpTable &table, size_t count, qint64 line);
    void readInsertEnd(DumpTable &table);
    void spoolRows(DumpTable &table);
    size_t columnNamed(DumpTable &table, const std::string &name);

    Lexer &m_lexer;
    const Token &m_token;
    Catalog &m_catalog;
    std::shared_ptr<Spool> m_spool = std::make_shared<Spool>();
    size_t m_unspooledBytes = 0;
    std::vector<Literal> m_values;
    std::vector<size_t> m_places; ///< The column of each value.
    bool m_hasNames = false;
};

Failure wrongValueCount(const QString &fileName, qint64 line, size_t values, size_t columns);

} // namespace ingot::dumps
