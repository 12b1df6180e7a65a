#include "loaders/formats/trees/grid_reader.h"

#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/trees/column_spool.h"
#include "loaders/formats/trees/record_finder.h"

namespace ingot {
namespace {

QStringList spoolColumns(TreeDocument &document, const RecordExtractor::Places &places, bool keepsKeys,
                         ColumnSpool &spool, const QString &fileName)
{
    const auto began = [&](const RecordExtractor::Start &start) {
        if (!spool.beginCell(start.place, keepsKeys ? start.key.value_or("") : "", document.line()))
            throw Failure(Tr::tr("%1 has two columns at %2. Rename one of them.")
                              .arg(fileName, shownPath(places.paths[start.place])));
    };
    RecordExtractor extractor(spool, places, {began, [] {}});
    document.parseAll(extractor);
    spool.rewind();
    return extractor.leftOutside();
}

/// Keyed columns may each lack some rows, so the least of their keys is the next row's.
const ColumnSpool::Cell *firstCellOfNextRow(const ColumnSpool &spool, size_t columns)
{
    const ColumnSpool::Cell *first = nullptr;
    for (size_t column = 0; column < columns; ++column) {
        const ColumnSpool::Cell *cell = spool.nextCell(column);
        if (cell && (!first || comesBefore(cell->key, first->key)))
            first = cell;
    }
    return first;
}

QStringList readByColumn(TreeDocument &document, const DocumentTable &table,
                         const std::vector<std::string> &readElsewhere, RecordAssembler &assembler,
                         const QString &fileName)
{
    const size_t columns = table.names.size();
    ColumnSpool spool(columns);
    QStringList leftOutside =
        spoolColumns(document, {table.columnPaths, readElsewhere, true}, table.columnsAreKeyed, spool, fileName);
    assembler.keepOwnText(true);
    while (const ColumnSpool::Cell *first = firstCellOfNextRow(spool, columns)) {
        const ColumnSpool::Cell row = *first;
        bool isShort = false;
        assembler.open(TreeEvents::Bracket::Object);
        if (table.indexName) {
            // A key is in quotes whatever it is, so the quotes do not make it text.
            assembler.key(*table.indexName);
            assembler.scalar({row.key, row.key.empty() ? Field::Kind::String : Field::Kind::Scalar});
        }
        for (size_t column = 0; column < columns; ++column) {
            if (const ColumnSpool::Cell *cell = spool.nextCell(column); !cell || cell->key != row.key) {
                isShort = true;
                continue;
            }
            assembler.key(table.names[column]);
            spool.replayCell(column, assembler);
        }
        assembler.close();
        if (isShort && !table.columnsAreKeyed)
            assembler.markMisfit(Flaw::TooFewFields);
        assembler.finish(row.line);
    }
    return leftOutside;
}

/// Turns the events of an array into those of an object, by giving each member its column's name.
class RowNamer final : public TreeEvents
{
public:
    RowNamer(TreeDocument &document, const DocumentTable &table, ColumnSpool &labels, RecordAssembler &assembler,
             QString fileName)
        : m_document(document), m_table(table), m_labels(labels), m_assembler(assembler),
          m_fileName(std::move(fileName)), m_isNames(table.firstRowIsNames)
    {
    }

    void beginRow(bool isContainer)
    {
        m_line = m_document.line();
        m_writesText = !isContainer || !m_document.markText();
        m_cells = 0;
        m_isObject = false;
        m_passes = false;
        if (m_isNames)
            return;
        m_assembler.open(Bracket::Object);
        if (m_table.indexName && m_labels.nextCell(0)) {
            m_assembler.key(*m_table.indexName);
            m_labels.replayCell(0, m_assembler);
        }
    }

    void endRow()
    {
        const std::string_view text = m_document.takeMarkedText().value_or(m_text.text());
        if (!std::exchange(m_isNames, false)) {
            m_assembler.close();
            if (!m_isObject && (m_cells != m_table.names.size() || m_cells == 0))
                m_assembler.markMisfit(m_cells > m_table.names.size() ? Flaw::TooManyFields : Flaw::TooFewFields);
            m_assembler.finish(m_line, text);
        }
        m_text.clear();
    }

    void open(Bracket bracket) override
    {
        if (m_writesText)
            m_text.open(bracket);
        if (m_depth == 0)
            m_passes = m_isObject = bracket == Bracket::Object;
        else if (passesValue())
            m_assembler.open(bracket);
        ++m_depth;
    }

    void close() override
    {
        if (m_writesText)
            m_text.close();
        if (--m_depth > 0 && m_passes)
            m_assembler.close();
    }

    void key(std::string_view name) override
    {
        if (m_writesText)
            m_text.key(name);
        if (m_passes)
            m_assembler.key(name);
    }

    void scalar(const Field &value) override
    {
        if (m_writesText)
            m_text.scalar(value);
        if (m_text.text().size() > maxRecordBytes)
            throw recordTooLarge(m_fileName);
        if (m_depth > 0 && passesValue())
            m_assembler.scalar(value);
    }

private:
    /// Names the value that starts here, if it is a cell. Cells past the last name are only in the record's text.
    bool passesValue()
    {
        if (m_depth > 1 || m_isObject)
            return m_passes;
        m_passes = m_cells < m_table.names.size() && !m_isNames;
        if (m_passes)
            m_assembler.key(m_table.names[m_cells]);
        ++m_cells;
        return m_passes;
    }

    TreeDocument &m_document;
    const DocumentTable &m_table;
    ColumnSpool &m_labels;
    RecordAssembler &m_assembler;
    QString m_fileName;
    JsonWriter m_text;
    qint64 m_line = 0;
    size_t m_depth = 0;
    size_t m_cells = 0;
    bool m_isNames;
    bool m_isObject = false; ///< An object among the rows names its own values.
    bool m_passes = false;
    bool m_writesText = false;
};

QStringList readByRow(TreeDocument &document, const DocumentTable &table, const std::vector<std::string> &readElsewhere,
                      RecordAssembler &assembler, const QString &fileName)
{
    ColumnSpool labels(1);
    if (table.indexName)
        spoolColumns(document, {{table.indexPath.value()}}, false, labels, fileName);
    RecordExtractor::Places places{{table.path}, readElsewhere};
    for (const std::optional<std::string> &used : {table.namesPath, table.indexPath}) {
        if (used)
            places.readElsewhere.push_back(*used);
    }
    RowNamer namer(document, table, labels, assembler, fileName);
    RecordExtractor extractor(
        namer, places,
        {[&](const RecordExtractor::Start &start) { namer.beginRow(start.isContainer); }, [&] { namer.endRow(); }});
    document.parseAll(extractor);
    return extractor.leftOutside();
}

} // namespace

QStringList readGrid(TreeDocument &document, const DocumentTable &table, const std::vector<std::string> &readElsewhere,
                     RecordAssembler &assembler, const QString &fileName)
{
    if (table.indexName)
        assembler.expectKey(*table.indexName);
    for (const std::string &name : table.names)
        assembler.expectKey(name);
    return (table.shape == DocumentTable::Shape::Rows ? readByRow : readByColumn)(document, table, readElsewhere,
                                                                                  assembler, fileName);
}

} // namespace ingot
