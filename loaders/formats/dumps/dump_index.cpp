#include "loaders/formats/dumps/dump_index.h"

#include "loaders/formats/dumps/dump_rows.h"
#include "loaders/formats/dumps/encoding_names.h"
#include "loaders/formats/dumps/syntax/escapes.h"
#include "loaders/formats/dumps/syntax/writer_evidence.h"
#include "loaders/formats/text/text_content.h"
#include "loaders/formats/text/text_encoding.h"
#include "loaders/values/names.h"

namespace ingot::dumps {
namespace {

qint64 problemsOf(const Script &script)
{
    return std::ranges::count_if(script.catalog.tables,
                                 [](const DumpTable &table) { return table.problem.has_value(); });
}

/// Where nothing shows the writer, only the script's syntax can show what a backslash means.
Script readByTrial(const ByteSource &text, const QString &name, bool isDecoded, const Job &job)
{
    std::optional<Failure> failure;
    const auto tryWith = [&](bool backslashEscapes) -> std::optional<Script> {
        try {
            return readScript(text, name, {Writer::Unknown, backslashEscapes, isDecoded}, job);
        } catch (const Failure &thrown) {
            job.throwIfCancelled();
            failure = failure.value_or(thrown);
            return std::nullopt;
        }
    };
    std::optional<Script> plain = tryWith(false);
    if (plain && plain->firstBackslashLine == 0)
        return std::move(*plain);
    std::optional<Script> escaped = tryWith(true);
    if (!plain && !escaped)
        throw Failure(*failure);
    if (!plain || !escaped || problemsOf(*plain) != problemsOf(*escaped))
        return std::move(!plain || (escaped && problemsOf(*escaped) < problemsOf(*plain)) ? *escaped : *plain);
    if (std::ranges::none_of(plain->catalog.tables, &DumpTable::rows))
        return std::move(*plain);
    throw Failure(
        Tr::tr("Line %1 of %2 has a backslash, whose meaning depends on the database that wrote it. Name that "
               "in a first line: -- MySQL, -- PostgreSQL, -- SQL Server or -- SQLite.")
            .arg(formatCount(plain->firstBackslashLine), name));
}

Script readByEvidence(const ByteSource &text, const QString &name, bool isDecoded, const Job &job)
{
    // Each new start knows more, so there are at most two.
    for (Writer writer = Writer::Unknown;;) {
        try {
            return writer == Writer::Unknown ? readByTrial(text, name, isDecoded, job)
                                             : readScript(text, name, {writer, false, isDecoded}, job);
        } catch (const WriterShown &shown) {
            writer = shown.writer;
        }
    }
}

/// Empty unless it is UTF-16 or UTF-32, in which the ASCII of any script has NULs.
QString wideEncodingOf(const Content &content)
{
    const std::string head = content.bytes(0)->take(8);
    return head.find('\0') == std::string::npos ? QString() : textContentOf(content.bytes, content.name, {}).encoding;
}

/// A database's own tables, and those that last only for a session.
bool isInternal(const DumpTable &table)
{
    const std::string name = lowerCased(table.name.name);
    return name.starts_with("sqlite_") || name.starts_with('@');
}

/// Their headers. Empty unless all of them land.
QStringList headersOf(const DumpTable &table, const std::vector<std::string> &names, ValueDecoder &decoder)
{
    QStringList headers;
    for (const std::string &name : names) {
        const std::optional<size_t> column = table.findColumn(name);
        if (!column || isLeftOut(table.columns[*column], table))
            return {};
        headers += decodedName(table.columns[*column].name, decoder);
    }
    return headers;
}

} // namespace

DumpIndex::DumpIndex(const Content &content, const QString &encoding, const Job &job)
{
    m_layout.encoding = encoding.isEmpty() ? wideEncodingOf(content) : encoding;
    try {
        readWhole(content, job);
    } catch (const NeedsDecoding &declared) {
        m_layout.encoding = declared.encoding;
        readWhole(content, job);
    }
    nameTables();
}

void DumpIndex::readWhole(const Content &content, const Job &job)
{
    // Values are decoded one by one where that is possible, since MySQL writes binary ones as they are.
    const bool decodesAll = !keepsAsciiApart(m_layout.encoding);
    m_script = readByEvidence(decodesAll ? decodedBytes(content.bytes, m_layout.encoding) : content.bytes, content.name,
                              !m_layout.encoding.isEmpty(), job);
    m_script->sample.settle(m_layout, m_script->declaredEncoding, job);
    m_valueEncoding = decodesAll ? utf8Name : m_layout.encoding;
    if (!keepsAsciiApart(m_valueEncoding))
        readWhole(content, job);
}

void DumpIndex::nameTables()
{
    for (const DumpTable &table : m_script->catalog.tables) {
        if (!table.isDropped && !isInternal(table))
            m_tables.push_back(&table);
    }
    if (std::ranges::none_of(m_tables, &DumpTable::rows))
        m_tables.clear();
    ValueDecoder decoder(m_valueEncoding);
    QHash<QString, int> uses;
    for (const DumpTable *table : m_tables)
        ++uses[matchKey(decodedName(table->name.name, decoder))];
    QHash<QString, int> taken;
    for (const DumpTable *table : m_tables) {
        QString stem = decodedName(table->name.name, decoder);
        if (uses[matchKey(stem)] > 1 && !table->name.scope.empty())
            stem.prepend(decodedName(table->name.scope, decoder) + u'.');
        QString name = stem;
        while (taken.contains(matchKey(name)) || matchKey(name).isEmpty())
            name = stem + u' ' + QString::number(++taken[matchKey(stem)] + 1);
        taken.insert(matchKey(name), 0);
        m_places.push_back({name, table->rows});
        m_names[table] = name;
    }
}

void DumpIndex::read(size_t table, RowWriter &rows) const
{
    rows.layout.encoding = m_layout.encoding;
    rows.layout.undecodedValue = m_layout.undecodedValue;
    std::ranges::copy(m_layout.messages, std::back_inserter(rows.layout.messages));
    writeRows(*m_script, *m_tables.at(table), m_valueEncoding, rows);
}

DeclaredKeys DumpIndex::keysOf(size_t table) const
{
    const DumpTable &own = *m_tables.at(table);
    ValueDecoder decoder(m_valueEncoding);
    DeclaredKeys declared;
    QSet<QStringList> known;
    for (const std::vector<std::string> &key : own.keys) {
        if (const QStringList headers = headersOf(own, key, decoder); !headers.isEmpty() && !known.contains(headers)) {
            known.insert(headers);
            declared.keys.push_back(headers);
        }
    }
    for (const DumpTable::Relation &relation : own.relations) {
        const DumpTable *target = m_script->catalog.find(relation.target);
        if (!m_names.contains(target) || (relation.targetColumns.empty() && target->keys.empty()))
            continue;
        DeclaredKeys::Relation found{
            headersOf(own, relation.columns, decoder), m_names.at(target),
            headersOf(*target, relation.targetColumns.empty() ? target->keys.front() : relation.targetColumns,
                      decoder)};
        if (!found.columns.isEmpty() && found.columns.size() == found.targetColumns.size())
            declared.relations.push_back(std::move(found));
    }
    return declared;
}

} // namespace ingot::dumps
