#include "loaders/formats/dumps/row_statements.h"

#include "loaders/formats/row_writer.h"
#include "loaders/formats/text/tokenizer.h"

namespace ingot::dumps {
namespace {

constexpr size_t mostValues = 5000;

void appendHead(std::string &bytes, const auto &head)
{
    bytes.append(reinterpret_cast<const char *>(&head), sizeof head);
}

} // namespace

DumpTable &RowStatements::readInsert()
{
    const qint64 line = m_token.line;
    bool mayRepeatKeys = m_token.is("replace");
    m_lexer.advance();
    for (; m_token.isAnyOf({"low_priority", "high_priority", "delayed", "ignore", "or"}) || m_lexer.follows("or");
         m_lexer.advance())
        mayRepeatKeys = mayRepeatKeys || m_token.isAnyOf({"ignore", "replace"});
    m_lexer.take("into");
    DumpTable &table = m_catalog.findOrAdd(m_catalog.readTableName(m_lexer));
    table.mayRepeatKeys = table.mayRepeatKeys || mayRepeatKeys;
    if (m_lexer.take("with"))
        m_catalog.readNames(m_lexer);
    readColumnList(table);
    if (m_lexer.take("overriding") && m_lexer.takeAnyOf({"system", "user"}))
        m_lexer.take("value");

    if (m_lexer.takeAnyOf({"values", "value"})) {
        for (bool goesOn = true; goesOn; goesOn = m_lexer.take(','))
            readRow(table);
    } else if (m_lexer.take("default") && m_lexer.take("values")) {
        m_hasNames = true;
        addRow(table, 0, line);
    } else if (m_lexer.take("set")) {
        readAssignments(table);
    } else if (m_token.isAnyOf({"select", "with", "table", "exec", "execute", "output", "as", "partition"}) ||
               m_token.is('(') || table.problem) {
        m_catalog.giveUp(table, line);
        return table;
    } else {
        throw m_lexer.unexpected();
    }
    readInsertEnd(table);
    return table;
}

size_t RowStatements::columnNamed(DumpTable &table, const std::string &name)
{
    // Most statements name the columns in their order.
    if (m_places.size() < table.columns.size() && table.columns[m_places.size()].name == name)
        return m_places.size();
    const std::optional<size_t> known = table.findColumn(name);
    // PostgreSQL tells quoted names apart by their case.
    if (known && (table.isDefined || m_catalog.writer() != Writer::Postgres || table.columns[*known].name == name))
        return *known;
    if (!table.columns.empty() && table.columns.front().name.empty())
        m_catalog.giveUp(table, m_token.line);
    m_catalog.addColumn(table, {name});
    return table.columns.size() - 1;
}

void RowStatements::readColumnList(DumpTable &table)
{
    m_places.clear();
    m_hasNames = m_token.is('(');
    if (!m_hasNames)
        return;
    const qint64 line = m_token.line;
    for (const std::string &name : m_catalog.readNames(m_lexer))
        m_places.push_back(columnNamed(table, name));
    std::vector<size_t> sorted = m_places;
    std::ranges::sort(sorted);
    if (sorted.empty() || std::ranges::adjacent_find(sorted) != sorted.end())
        m_catalog.giveUp(table, line);
}

void RowStatements::readAssignments(DumpTable &table)
{
    const qint64 line = m_token.line;
    m_hasNames = true;
    for (bool goesOn = true; goesOn; goesOn = m_lexer.take(',')) {
        m_places.push_back(columnNamed(table, m_catalog.readName(m_lexer)));
        if (!m_lexer.take('=') || m_places.size() > mostValues)
            throw m_lexer.unexpected();
        m_values.resize(std::max(m_values.size(), m_places.size()));
        Literal &value = m_values[m_places.size() - 1];
        readLiteral(m_lexer, value);
        if (value.kind == Literal::Kind::Unknown || !(m_token.is(',') || m_token.is("on") || m_token.isLast())) {
            m_catalog.giveUp(table, line);
            while (!m_token.isLast())
                m_lexer.advance();
        }
    }
    addRow(table, m_places.size(), line);
}

void RowStatements::readRow(DumpTable &table)
{
    const qint64 line = m_token.line;
    m_lexer.take("row");
    if (!m_lexer.take('('))
        throw m_lexer.unexpected();
    size_t count = 0;
    size_t bytes = 0;
    bool isKnown = true;
    for (bool goesOn = !m_token.is(')'); goesOn; goesOn = isKnown && count <= mostValues && m_lexer.take(',')) {
        if (count == m_values.size())
            m_values.emplace_back();
        Literal &value = m_values[count++];
        readLiteral(m_lexer, value);
        isKnown = value.kind != Literal::Kind::Unknown;
        bytes += value.text.size();
        if (bytes > 2 * maxRecordBytes)
            throw recordTooLarge(m_catalog.fileName());
    }
    if (!isKnown || !m_token.is(')')) {
        m_catalog.giveUp(table, m_token.line);
        m_lexer.skipToClose(0);
    }
    m_lexer.advance();
    addRow(table, count, line);
}

bool RowStatements::placeValues(DumpTable &table, size_t count, qint64 line)
{
    if (!m_hasNames && m_places.size() != count) {
        for (bool isNew = table.columns.empty() && !table.isDefined; isNew && table.columns.size() < count;)
            m_catalog.addColumn(table, {});
        m_places.clear();
        const bool isShort = count < table.columns.size();
        for (size_t column = 0; column < table.columns.size(); ++column) {
            if (!isShort || !table.columns[column].isComputed || m_catalog.writer() == Writer::Postgres)
                m_places.push_back(column);
        }
        if (isShort && table.isDefined && (m_catalog.writer() == Writer::Postgres || count == 0))
            m_places.resize(count);
        // The names of an earlier statement need not be in the table's order.
        if (!table.isDefined && !table.columns.empty() && !table.columns.front().name.empty())
            m_catalog.giveUp(table, line);
    }
    if (m_places.size() != count && !table.problem)
        table.problem = wrongValueCount(m_catalog.fileName(), line, count, m_places.size()).message;
    return !table.problem;
}

void RowStatements::addRow(DumpTable &table, size_t count, qint64 line)
{
    ++table.rows;
    if (table.problem || !placeValues(table, count, line))
        return;
    std::string &bytes = table.unspooledRows;
    const size_t before = bytes.size();
    appendHead(bytes, RowHead{line, static_cast<qint64>(count)});
    for (size_t index = 0; index < count; ++index) {
        Literal &value = m_values[index];
        DumpColumn &column = table.columns[m_places[index]];
        if (column.takesTextAsBytes && value.kind == Literal::Kind::Text)
            value.kind = Literal::Kind::Bytes;
        const bool isLeftOpen =
            value.kind == Literal::Kind::Default || (value.kind == Literal::Kind::Null && column.isNumbered);
        column.givenRows += isLeftOpen ? 0 : 1;
        appendHead(bytes, ValueHead{static_cast<quint32>(value.text.size()), static_cast<quint16>(m_places[index]),
                                    static_cast<quint16>(isLeftOpen ? Literal::Kind::Default : value.kind)});
        bytes += value.text;
        if (sample && value.kind == Literal::Kind::Text)
            sample->add(value.text);
    }
    m_unspooledBytes += bytes.size() - before;
    if (bytes.size() >= 256 << 10)
        spoolRows(table);
    if (m_unspooledBytes >= 16 << 20) {
        for (DumpTable &other : m_catalog.tables)
            spoolRows(other);
    }
}

void RowStatements::readInsertEnd(DumpTable &table)
{
    if (m_token.isAnyOf({"on", "as"}))
        table.mayRepeatKeys = true;
    else if (!m_token.is("returning") && !m_lexer.atStatementEnd())
        throw m_lexer.unexpected();
}

void RowStatements::readCopy()
{
    const qint64 line = m_token.line;
    m_lexer.advance();
    if (m_token.is('('))
        return;
    const TableName name = m_catalog.readTableName(m_lexer);
    const std::vector<std::string> names = m_catalog.readNames(m_lexer);
    if (m_token.is("to"))
        return;
    DumpTable &table = m_catalog.findOrAdd(name);
    if (!m_lexer.take("from"))
        throw m_lexer.unexpected();
    if (!m_lexer.take("stdin"))
        return m_catalog.giveUp(table, line);
    // Any option changes how the lines read.
    for (; !m_token.isLast(); m_lexer.advance())
        m_catalog.giveUp(table, line);
    m_places.clear();
    m_hasNames = !names.empty();
    for (const std::string &column : names)
        m_places.push_back(columnNamed(table, column));

    m_lexer.takeLine();
    RowRun run{.byteOffset = m_lexer.byteOffset(), .line = m_lexer.line()};
    for (std::optional<std::string_view> text = m_lexer.takeLine(); text != "\\."; text = m_lexer.takeLine()) {
        if (!text)
            throw damaged(m_catalog.fileName(),
                          Tr::tr("it ends inside the statement that starts in line %1").arg(formatCount(line)));
        // A table without columns has an empty line for each row.
        if (run.size++ == 0 && !(table.isDefined && table.columns.empty()))
            placeValues(table, static_cast<size_t>(std::ranges::count(*text, '\t')) + 1, run.line);
        if (sample)
            sample->add(*text);
    }
    table.rows += run.size;
    for (const size_t column : m_places)
        table.columns[column].givenRows += run.size;
    spoolRows(table);
    m_catalog.spend(1 + m_places.size() / 16);
    run.columns = m_places;
    table.runs.push_back(std::move(run));
}

void RowStatements::spoolRows(DumpTable &table)
{
    std::string rows;
    rows.swap(table.unspooledRows);
    if (rows.empty())
        return;
    table.runs.push_back({m_spool->size(), std::ssize(rows)});
    m_spool->append(rows);
    m_unspooledBytes -= rows.size();
}

ByteSource RowStatements::finish()
{
    for (DumpTable &table : m_catalog.tables)
        spoolRows(table);
    return spoolBytes(m_spool);
}

Failure wrongValueCount(const QString &fileName, qint64 line, size_t values, size_t columns)
{
    return damaged(fileName, Tr::tr("line %1 has %Ln value(s) instead of %2", nullptr, static_cast<int>(values))
                                 .arg(formatCount(line), QString::number(columns)));
}

} // namespace ingot::dumps
