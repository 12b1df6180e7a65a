#include "loaders/formats/trees/record_assembler.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/trees/wrapped_values.h"
#include "loaders/plan/options.h"
#include "loaders/values/json_check.h"

#include <QScopeGuard>

namespace ingot {

RecordAssembler::RecordAssembler(RowWriter &rows, const ReadOptions &options)
    : m_rows(rows), m_flatten(options.flatten), m_raw(options.raw), m_interprets(!options.raw && !options.isLiteral)
{
    rows.layout.rawIsJson = m_raw;
    rows.layout.recordsNameTheirKeys = true;
}

void RecordAssembler::setRecordKey(std::string_view recordKey)
{
    m_recordKey = recordKey;
    m_rows.set(m_rows.column("\xFFkey", "key"), recordKey, Field::Kind::String);
}

void RecordAssembler::expectKey(std::string_view name)
{
    if (!m_raw && !m_flatten)
        m_rows.column(name);
}

void RecordAssembler::markMisfit(Flaw flaw)
{
    // A record has one flaw, and masks must learn of this one. Without the other, no value may be sent unchecked.
    if (m_flaw == Flaw::UnstorableByte)
        m_rows.discardRecord();
    m_flaw = flaw;
}

void RecordAssembler::offerFlattening()
{
    const auto most = std::ranges::max_element(m_nestedKeysByColumn);
    const auto column = static_cast<size_t>(most - m_nestedKeysByColumn.begin());
    const qint64 otherValues = m_valuesPut - m_rows.records();
    if (most == m_nestedKeysByColumn.end() || column >= m_rows.layout.headers.size() ||
        *most < std::max(2 * m_rows.records(), otherValues))
        return;
    m_rows.layout.messages.push_back(note(Tr::tr("Most of the data is nested in %1, which lands as one column of JSON.")
                                              .arg(m_rows.layout.headers[column].value_or(QString())),
                                          {{Tr::tr("Give each field a column"), Option::Flatten}}));
}

void RecordAssembler::open(Bracket bracket)
{
    if (m_keepsText)
        m_whole.open(bracket);
    const bool givesColumns =
        bracket == Bracket::Object && m_nested.depth() == 0 && !m_raw && (m_prefixSizes.empty() || m_flatten);
    if (!givesColumns) {
        m_nested.open(bracket);
        return;
    }
    if (!m_prefixSizes.empty())
        m_path += '.';
    m_prefixSizes.push_back(m_path.size());
    m_hasMembers = false;
}

void RecordAssembler::close()
{
    if (m_keepsText)
        m_whole.close();
    if (m_nested.depth() > 0) {
        const size_t keys = m_nested.keyCount();
        m_nested.close();
        if (m_nested.depth() == 0)
            putNested(keys);
        return;
    }
    // Flattening must not make an empty object vanish.
    if (!std::exchange(m_hasMembers, true) && m_prefixSizes.size() > 1) {
        m_path.pop_back();
        put({"{}", Field::Kind::Json});
    }
    m_prefixSizes.pop_back();
}

void RecordAssembler::key(std::string_view name)
{
    if (m_keepsText)
        m_whole.key(name);
    if (m_nested.depth() > 0) {
        m_nested.key(name);
        return;
    }
    // A wrapper is one value, so it is not flattened.
    if (!std::exchange(m_hasMembers, true) && m_prefixSizes.size() > 1 && m_interprets && isWrapperKey(name)) {
        m_prefixSizes.pop_back();
        m_path.pop_back();
        m_nested.open(Bracket::Object);
        m_nested.key(name);
        return;
    }
    m_path.resize(m_prefixSizes.back());
    m_path += name;
    if (name.find('\0') != std::string_view::npos)
        m_flaw = Flaw::UnstorableByte;
}

void RecordAssembler::scalar(const Field &value)
{
    if (m_keepsText)
        m_whole.scalar(value);
    if (m_nested.depth() > 0)
        m_nested.scalar(value);
    else
        put(value);
    if (m_nested.text().size() > maxRecordBytes)
        throw recordTooLarge(m_rows.name());
}

void RecordAssembler::putNested(size_t keys)
{
    m_flaw = std::max(m_flaw, m_nested.flaw());
    const std::optional<Field> value = m_interprets ? unwrappedValue(m_nested.text(), m_unwrapped) : std::nullopt;
    put(value.value_or(Field{m_nested.text(), Field::Kind::Json}));
    m_nested.clear();
    if (value && !m_raw)
        m_rows.layout.unwrappedColumns.insert(m_lastColumn);
    if (keys > 0 && m_interprets && !m_flatten && !value) {
        m_nestedKeysByColumn.resize(std::max(m_nestedKeysByColumn.size(), m_lastColumn + 1));
        m_nestedKeysByColumn[m_lastColumn] += static_cast<qint64>(keys);
    }
}

void RecordAssembler::put(const Field &value)
{
    if (value.kind != Field::Kind::Number && value.kind != Field::Kind::Bytes && !isStorable(value.text))
        m_flaw = Flaw::UnstorableByte;
    if (m_raw) {
        appendJsonValue(m_payload, value);
        return;
    }
    std::string_view key = m_prefixSizes.empty() ? std::string_view("value") : m_path;
    // An element's text has one column, whether or not the element has attributes.
    if (constexpr std::string_view ownText = ".#text"; value.kind == Field::Kind::XmlText && key.ends_with(ownText))
        key.remove_suffix(ownText.size());
    const size_t column = m_rows.column(key);
    if (m_rows.isSet(column))
        m_flaw = Flaw::RepeatedKey;
    m_rows.set(column, value.text, value.kind);
    m_lastColumn = column;
    ++m_valuesPut;
}

void RecordAssembler::finish(qint64 line, std::optional<std::string_view> raw)
{
    const auto clear = qScopeGuard([this] { reset(); });
    // The text as written may hold a NaN, which jsonb refuses.
    const std::string_view text = m_raw && m_flaw == Flaw::None ? m_payload : raw.value_or(m_whole.text());
    if (!m_raw || !m_recordKey) {
        m_rows.endRecord(line, m_flaw, text);
        return;
    }
    std::string keyed = "{";
    appendJsonString(keyed, *m_recordKey);
    m_rows.endRecord(line, m_flaw, keyed.append(":").append(text) + '}');
}

void RecordAssembler::finishUnparsed(qint64 line, std::string_view raw)
{
    reset();
    m_rows.discardRecord();
    m_rows.endRecord(line, Flaw::Unparsed, raw);
}

void RecordAssembler::reset()
{
    m_path.clear();
    m_prefixSizes.clear();
    m_nested.clear();
    m_whole.clear();
    m_payload.clear();
    m_recordKey.reset();
    m_flaw = Flaw::None;
}

} // namespace ingot
