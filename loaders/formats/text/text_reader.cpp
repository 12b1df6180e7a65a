#include "loaders/formats/text/text_reader.h"

#include "loaders/formats/utf8.h"

namespace ingot {
namespace {

bool isBlank(const Record &record)
{
    // DOS ends a file with Ctrl-Z.
    return record.raw == "\x1A" || std::ranges::all_of(record.fields, [](const Field &field) {
               return field.kind == Field::Kind::Plain && trimmed(field.text).empty();
           });
}

} // namespace

TextReader::TextReader(const ByteSource &text, const SourceLayout &layout, size_t emptyTail, const Position &from)
    : m_tokenizer(text(from.byteOffset), layout.dialect, {from, layout.headers.size() + emptyTail}),
      m_columns(layout.headers.size()), m_emptyTail(emptyTail), m_row(from.row)
{
}

bool TextReader::next(Record &record)
{
    if (m_columns == 1) {
        if (!nextOfOneColumn(record))
            return false;
    } else {
        for (;; ++m_blankRows) {
            if (!m_tokenizer.next(record))
                return false;
            if (!isBlank(record))
                break;
        }
    }
    record.position.row = m_row++;
    if (record.fields.size() != m_columns)
        checkWidth(record);
    return true;
}

bool TextReader::nextOfOneColumn(Record &record)
{
    while (!m_heldValue) {
        if (!m_tokenizer.next(record)) {
            m_blankRows += std::exchange(m_heldBlanks, 0);
            return false;
        }
        if (!record.raw.empty() && record.raw != "\x1A")
            m_heldValue = record;
        else
            ++(m_row == 1 ? m_blankRows : m_heldBlanks);
    }
    record = *m_heldValue;
    if (m_heldBlanks == 0) {
        m_heldValue.reset();
        return true;
    }
    static constexpr Field null;
    record = {{&null, 1}, {}, {record.position.byteOffset, record.position.line - m_heldBlanks--}};
    return true;
}

void TextReader::checkWidth(Record &record) const
{
    const size_t width = record.fields.size();
    if (width > m_columns && width <= m_columns + m_emptyTail &&
        std::ranges::all_of(record.fields.subspan(m_columns),
                            [](const Field &field) { return trimmed(field.text).empty(); }))
        record.fields = record.fields.first(m_columns);
    else if (record.flaw == Flaw::None)
        record.flaw = width < m_columns ? Flaw::TooFewFields : Flaw::TooManyFields;
}

} // namespace ingot
