#include "loaders/formats/dumps/dump_rows.h"

#include "loaders/formats/dumps/row_statements.h"
#include "loaders/formats/dumps/syntax/escapes.h"
#include "loaders/formats/dumps/typed_values.h"

namespace ingot::dumps {
namespace {

template<typename Head>
Head takeHead(std::string_view &bytes)
{
    Head head{};
    std::memcpy(&head, bytes.data(), sizeof head);
    bytes.remove_prefix(sizeof head);
    return head;
}

class TableWriter
{
public:
    TableWriter(const Script &script, const DumpTable &table, const QString &encoding, RowWriter &rows)
        : m_script(script), m_table(table), m_rows(rows), m_values(script.catalog.writer(), encoding)
    {
        ValueDecoder decoder(encoding);
        QStringList leftOut;
        for (const DumpColumn &column : table.columns) {
            const QString name = decodedName(column.name, decoder);
            if (isLeftOut(column, table)) {
                leftOut += name;
                m_places.emplace_back();
                continue;
            }
            if (column.givenRows < table.rows)
                m_sometimesOmitted.push_back(m_places.size());
            m_places.emplace_back(rows.addColumn(name.isEmpty() ? std::nullopt : std::optional(name), column.type));
        }
        if (!leftOut.isEmpty())
            rows.layout.messages.push_back(
                warning(Tr::tr("The dump leaves it to its database to fill these columns, so they do not land: %1.")
                            .arg(leftOut.join(", "))));
    }

    void write()
    {
        for (const RowRun &run : m_table.runs) {
            if (run.line == 0)
                writeSpooled(run);
            else if (run.size > 0)
                writeCopied(run);
        }
    }

private:
    void writeSpooled(const RowRun &run)
    {
        const std::string block = m_script.spool(run.byteOffset)->take(static_cast<size_t>(run.size));
        for (std::string_view rest = block; !rest.empty();) {
            const auto row = takeHead<RowHead>(rest);
            for (qint64 index = 0; index < row.values; ++index) {
                const auto value = takeHead<ValueHead>(rest);
                if (const auto kind = static_cast<Literal::Kind>(value.kind); kind != Literal::Kind::Default)
                    set(value.column, kind, rest.substr(0, value.bytes));
                rest.remove_prefix(value.bytes);
            }
            endRow(row.line);
        }
    }

    void writeCopied(const RowRun &run)
    {
        TextWindow window(m_script.text, run.byteOffset, m_script.catalog.fileName(), m_rows.job());
        for (qint64 line = run.line; line < run.line + run.size; ++line) {
            const std::optional<std::string_view> text = window.takeLine();
            const size_t count = !text || (text->empty() && run.columns.empty()) ? 0 : setCopied(*text, run.columns);
            if (count != run.columns.size())
                throw wrongValueCount(m_script.catalog.fileName(), line, count, run.columns.size());
            endRow(line);
        }
    }

    /// Returns the number of values in the line.
    size_t setCopied(std::string_view line, const std::vector<size_t> &columns)
    {
        const bool hasEscapes = line.find('\\') != std::string_view::npos;
        size_t count = 0;
        for (size_t start = 0; start <= line.size(); ++count) {
            const size_t end = std::min(line.find('\t', start), line.size());
            std::string_view text = line.substr(start, end - start);
            start = end + 1;
            const bool isNull = hasEscapes && text == "\\N";
            if (hasEscapes && !isNull) {
                m_unescaped.clear();
                appendUnescaped(m_unescaped, text, Escapes::Copy);
                text = m_unescaped;
            }
            if (count < columns.size())
                set(columns[count], isNull ? Literal::Kind::Null : Literal::Kind::Copied, text);
        }
        return count;
    }

    void set(size_t column, Literal::Kind kind, std::string_view text)
    {
        const size_t place = *m_places[column];
        const Field value = m_values.fieldOf(kind, text, m_rows.layout.declaredTypes[place]);
        if (value.kind != Field::Kind::Number && value.kind != Field::Kind::Bytes && !isStorable(value.text))
            m_flaw = Flaw::UnstorableByte;
        m_rows.set(place, value.text, value.kind);
    }

    void endRow(qint64 line)
    {
        for (const size_t column : m_sometimesOmitted) {
            if (!m_rows.isSet(*m_places[column]))
                set(column, m_table.columns[column].fallback.kind, m_table.columns[column].fallback.text);
        }
        m_rows.endRecord(line, std::exchange(m_flaw, Flaw::None));
    }

    const Script &m_script;
    const DumpTable &m_table;
    RowWriter &m_rows;
    TypedValues m_values;
    std::vector<std::optional<size_t>> m_places; ///< Where each column lands.
    std::vector<size_t> m_sometimesOmitted;
    std::string m_unescaped;
    Flaw m_flaw = Flaw::None;
};

} // namespace

void writeRows(const Script &script, const DumpTable &table, const QString &encoding, RowWriter &rows)
{
    if (table.problem)
        throw Failure(*table.problem);
    for (const DumpColumn &column : table.columns) {
        const qint64 omitted = table.rows - column.givenRows;
        const bool isUnknown = column.fallback.kind == Literal::Kind::Unknown && column.givenRows > 0;
        if (omitted > (isUnknown ? 0 : column.omittedAtChange.value_or(omitted))) {
            throw Failure(
                Tr::tr("Some rows of the table %1 in %2 leave it to their database to fill %3, and Ingot runs "
                       "nothing in a dump. Restore it in its database, and dump that.")
                    .arg(quotedValue(table.name.name), script.catalog.fileName(), quotedValue(column.name)));
        }
    }
    if (table.mayRepeatKeys)
        rows.layout.messages.push_back(
            note(Tr::tr("The dump lets its database choose among rows with the same key. Here all of them land.")));
    if (script.firstCallLine > 0)
        rows.layout.messages.push_back(
            warning(Tr::tr("Line %1 calls code that may change rows. It is not run, and the rows land as written.")
                        .arg(formatCount(script.firstCallLine))));
    TableWriter(script, table, encoding, rows).write();
}

QString decodedName(std::string_view name, ValueDecoder &decoder)
{
    return toQString(storableText(isValidUtf8(name) ? name : decoder.decoded(name)));
}

bool isLeftOut(const DumpColumn &column, const DumpTable &table)
{
    return table.rows > 0 && column.givenRows == 0 && column.fallback.kind == Literal::Kind::Unknown;
}

} // namespace ingot::dumps
