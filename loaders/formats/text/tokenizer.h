#pragma once

#include "loaders/formats/record_source.h"
#include "loaders/formats/text/byte_marks.h"
#include "loaders/plan/read_options.h"
#include "loaders/sources/byte_stream.h"
#include "loaders/values/record.h"

#include <QByteArray>

namespace ingot {

/// Room for a field of 64 MiB and its neighbours.
constexpr size_t maxRecordBytes = size_t{72} << 20;

/// Splits UTF-8 text into lines of fields. Detection, preview, scan and load all use it, so they cannot disagree.
/// It holds one buffer, which grows only for a record that does not fit.
class Tokenizer final : public RecordReader
{
public:
    struct Settings {
        Position start;            ///< Where the stream stands.
        size_t expectedFields = 0; ///< Picks among the readings of a malformed record; 0 if not yet known.
        size_t bufferBytes = 128 << 10;
        bool keepsIndents = false; ///< Of the spaces after a delimiter, only the first belongs to it.
    };

    Tokenizer(std::unique_ptr<ByteStream> stream, Dialect dialect, const Settings &settings);

    /// Reads the next record, blank ones too; false at the end. It leaves `position.row` to the caller.
    bool next(Record &record) override;
    /// Where the next record would start.
    Position position() const { return {m_bufferOffset + static_cast<qint64>(std::min(m_start, m_size)), m_line}; }

private:
    /// What to do with a field that opens with a quote and does not close properly.
    enum class Leniency {
        Strict,
        Enclosed,   ///< It ends at the line's next quote that stands before a delimiter.
        Literal,    ///< Its quotes are text.
        SingleLine, ///< As Literal, also for a well-formed field that holds a line break.
        CrIsText,   ///< As Strict, but a carriage return alone ends no line.
    };
    enum class Outcome { Complete, NeedsMore, Malformed };

    /// What the last split found.
    struct Split {
        size_t end = 0; ///< The record's line end.
        size_t fieldCount = 0;
        qint64 innerLines = 0;
        Flaw flaw = Flaw::None;
    };

    bool splitAtOnce();
    Outcome splitAnyhow();
    Outcome split(Leniency leniency);
    size_t afterPadding(size_t start) const;
    Outcome readQuoted(MarkCursor &cursor, size_t open, Leniency leniency, size_t &end);
    bool readEnclosed(size_t open, size_t &end);
    size_t readPlain(MarkCursor &cursor, size_t start, Leniency leniency);
    void addField(size_t start, size_t end, Field::Kind kind, bool escaped);
    bool endsField(size_t position) const;
    bool endsWithLoneCr() const;
    bool canReadMore() const;
    bool hasLoneBackslash(std::string_view text) const;
    char *undoubleQuotes(std::string_view text, char *out) const;
    void unescapeFields();
    void cutFixedWidth(std::string_view line);
    void unwrapFields(Record &record);
    void unmarkPartsOfDelimiters();
    void refill();

    std::unique_ptr<ByteStream> m_stream;
    Dialect m_dialect;
    bool m_keepsIndents;
    bool m_unwraps;
    bool m_splitsAtOnce;
    size_t m_delimiterBytes;
    size_t m_expectedFields;

    QByteArray m_buffer; ///< The text, then a line feed as a sentinel.
    const char *m_text = nullptr;
    size_t m_capacity;
    size_t m_size = 0;
    size_t m_start = 0;
    size_t m_storableEnd = 0; ///< Records that end before this need no check of their bytes.
    bool m_ended = false;
    std::vector<ByteMarks> m_marks;

    qint64 m_bufferOffset;
    qint64 m_line;
    Split m_split;
    std::vector<Field> m_fields;
    std::vector<size_t> m_escapedFields;
    std::string m_unescaped;
};

} // namespace ingot
