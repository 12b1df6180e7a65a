#include "loaders/formats/text/tokenizer.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"

namespace ingot {
namespace {

/// Further fields stay in the record's raw text only, which bounds the memory that one line can take.
constexpr size_t maxFields = 100'000;

constexpr bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

/// Whether the cell ends in a minus that stands apart from its text, and so may belong to the number that follows.
bool holdsSignOfNext(std::string_view cell, std::string_view rest)
{
    rest = trimmed(rest);
    return trimmed(cell).ends_with("  -") && !rest.empty() && isDigit(rest.front());
}

/// Writes the value that a dump's text stands for, and returns its end. Text in which a backslash escapes nothing, as
/// in a path, stays as it is.
char *unescapeDump(std::string_view text, char *out)
{
    constexpr std::string_view letters = "\\ntrbfv\t";
    constexpr std::string_view meanings = "\\\n\t\r\b\f\v\t";
    char *end = out;
    for (size_t place = 0; place < text.size(); ++place) {
        if (text[place] != '\\') {
            *end++ = text[place];
            continue;
        }
        const size_t escape = ++place < text.size() ? letters.find(text[place]) : std::string_view::npos;
        if (escape == std::string_view::npos)
            return std::ranges::copy(text, out).out;
        *end++ = meanings[escape];
    }
    return end;
}

/// The bits from each odd quote up to the next one.
constexpr uint64_t betweenPairs(uint64_t quotes)
{
    quotes ^= quotes << 1;
    quotes ^= quotes << 2;
    quotes ^= quotes << 4;
    quotes ^= quotes << 8;
    quotes ^= quotes << 16;
    return quotes ^ quotes << 32;
}

/// The marks of the 64 bytes from any position on.
inline uint64_t marksFrom(const ByteMarks *marks, size_t position, uint64_t ByteMarks::*kind)
{
    const ByteMarks *word = marks + position / 64;
    return word[0].*kind >> position % 64 | word[1].*kind << 1 << (63 - position % 64);
}

} // namespace

Tokenizer::Tokenizer(std::unique_ptr<ByteStream> stream, Dialect dialect, const Settings &settings)
    : m_stream(std::move(stream)), m_dialect(std::move(dialect)), m_keepsIndents(settings.keepsIndents),
      m_unwraps(m_dialect.wrapsCodes || m_dialect.padsWithNul || m_dialect.escape == Escape::Dump),
      m_splitsAtOnce(m_dialect.escape == Escape::Doubled && m_dialect.delimiterTail.empty() &&
                     !m_dialect.spaceAfterDelimiter),
      m_delimiterBytes(m_dialect.delimiterTail.size() + 1), m_expectedFields(settings.expectedFields),
      m_capacity(settings.bufferBytes), m_bufferOffset(settings.start.byteOffset), m_line(settings.start.line),
      m_fields(std::max<size_t>(16, m_dialect.breaks.size() + 1))
{
    if (m_dialect.isFixedWidth()) {
        m_dialect.delimiter = m_dialect.quote = Dialect::none;
        m_expectedFields = 0;
    }
    // "None" becomes a byte that no UTF-8 text holds. NUL would not do, since it does turn up in files.
    if (m_dialect.delimiter == Dialect::none)
        m_dialect.delimiter = '\xFF';
    if (m_dialect.quote == Dialect::none)
        m_dialect.quote = '\xFE';
}

/// Gives the strict reading of a sound record on one line, and returns false for any other. It works out for 64 bytes
/// at a time which of them are quoted, and so needs no branch for what stands within a field.
[[gnu::always_inline]] inline bool Tokenizer::splitAtOnce()
{
    if (!m_splitsAtOnce)
        return false;
    m_escapedFields.clear();
    const char *const text = m_text;
    const char quote = m_dialect.quote;
    size_t start = m_start;
    size_t count = 0;
    // What each 64 bytes hand on to the next.
    uint64_t wasQuoted = 0;
    uint64_t wasSeparator = 1;
    uint64_t wasClosing = 0;
    for (size_t base = start;; base += 64) {
        const uint64_t lineEnds = marksFrom(m_marks.data(), base, &ByteMarks::lineEnds);
        const uint64_t line = lineEnds ^ (lineEnds - 1);
        const uint64_t quotes = marksFrom(m_marks.data(), base, &ByteMarks::quotes) & line;
        uint64_t separators = marksFrom(m_marks.data(), base, &ByteMarks::all) & line;
        uint64_t doubled = 0;
        if ((quotes | wasQuoted | wasClosing) != 0) {
            const uint64_t quoted = betweenPairs(quotes) ^ wasQuoted;
            const uint64_t closing = quotes & ~quoted;
            const uint64_t afterClosing = closing << 1 | wasClosing;
            separators &= ~(quotes | quoted);
            if (((quotes & quoted & ~(separators << 1 | wasSeparator | afterClosing)) |
                 (afterClosing & ~(separators | quotes)) | (lineEnds & line & quoted)) != 0)
                return false;
            doubled = quotes & afterClosing;
            wasQuoted = 0 - (quoted >> 63);
            wasClosing = closing >> 63;
        }
        wasSeparator = separators >> 63;
        for (; doubled != 0; doubled &= doubled - 1) {
            const size_t field = count + static_cast<size_t>(std::popcount(separators & (doubled ^ (doubled - 1))));
            if (m_escapedFields.empty() || m_escapedFields.back() != field)
                m_escapedFields.push_back(field);
        }
        if (count + 64 > m_fields.size()) [[unlikely]] {
            if (count + 64 > maxFields)
                return false;
            m_fields.resize(std::min(2 * count + 64, maxFields));
        }
        for (Field *const fields = m_fields.data(); separators != 0; separators &= separators - 1) {
            const size_t end = base + static_cast<size_t>(std::countr_zero(separators));
            const size_t enclosed = text[start] == quote ? 1 : 0;
            static_assert(Field::Kind::Quoted == Field::Kind{1});
            fields[count++] = {{text + start + enclosed, end - start - 2 * enclosed},
                               static_cast<Field::Kind>(enclosed)};
            start = end + 1;
        }
        if (lineEnds != 0)
            break;
    }
    m_split = {start - 1, count};
    return (m_expectedFields == 0 || count == m_expectedFields) && (start < m_size || m_ended);
}

bool Tokenizer::next(Record &record)
{
    for (;;) {
        if (m_start >= m_size && m_ended)
            return false;
        if (m_start < m_size && (splitAtOnce() || splitAnyhow() == Outcome::Complete))
            break;
        refill();
    }
    const size_t end = m_split.end;
    record.raw = {m_text + m_start, end - m_start};
    if (!m_escapedFields.empty())
        unescapeFields();
    if (m_dialect.isFixedWidth())
        cutFixedWidth(record.raw);
    record.fields = {m_fields.data(), m_split.fieldCount};
    record.position.byteOffset = m_bufferOffset + static_cast<qint64>(m_start);
    record.position.line = m_line;
    record.flaw = m_split.flaw;
    if (end > m_storableEnd && !isStorable(record.raw))
        record.flaw = Flaw::UnstorableByte;
    if (m_unwraps || record.raw.size() == 1) [[unlikely]]
        unwrapFields(record);
    record.spansLines = m_split.innerLines > 0;
    m_line += m_split.innerLines + 1;
    m_start = end + (m_text[end] == '\r' && m_text[end + 1] == '\n' ? 2 : 1);
    record.ending = {m_text + end, std::min(m_start, m_size) - end};
    return true;
}

/// Takes the strict reading if it is sound, or else the first lenient one that gives the expected number of fields.
Tokenizer::Outcome Tokenizer::splitAnyhow()
{
    const auto isAsExpected = [this] { return m_expectedFields == 0 || m_split.fieldCount == m_expectedFields; };
    const Outcome strict = split(Leniency::Strict);
    if (strict == Outcome::NeedsMore || (strict == Outcome::Complete && isAsExpected()))
        return strict;

    const auto givesExpected = [&](Leniency leniency, Outcome &outcome) {
        outcome = split(leniency);
        return outcome == Outcome::NeedsMore || (outcome == Outcome::Complete && isAsExpected());
    };
    Outcome outcome = strict;
    if (strict == Outcome::Malformed) {
        if (givesExpected(Leniency::Enclosed, outcome) || givesExpected(Leniency::Literal, outcome))
            return outcome;
        return split(Leniency::SingleLine);
    }
    if (m_split.innerLines > 0)
        return givesExpected(Leniency::SingleLine, outcome) ? outcome : split(Leniency::Strict);
    // A lone CR may have strayed into a value. It is read as text only if the next line end is a real one.
    if (m_split.fieldCount < m_expectedFields && endsWithLoneCr()) {
        const std::string_view ahead(m_text + m_split.end + 1, m_size - m_split.end);
        const size_t lineEnd = ahead.find_first_of("\r\n");
        if (m_split.end + lineEnd + 2 >= m_size && !m_ended)
            return Outcome::NeedsMore;
        if (m_split.end > m_start && (ahead[lineEnd] == '\n' || ahead[lineEnd + 1] == '\n'))
            return givesExpected(Leniency::CrIsText, outcome) ? outcome : split(Leniency::Strict);
    }
    return strict;
}

Tokenizer::Outcome Tokenizer::split(Leniency leniency)
{
    m_split = {};
    m_escapedFields.clear();
    MarkCursor cursor(m_marks.data(), m_start);
    bool mayEnclose = leniency == Leniency::Enclosed;
    const bool padded = m_dialect.spaceAfterDelimiter;
    size_t end = 0;
    const size_t delimiterBytes = m_delimiterBytes;
    for (size_t start = m_start;; start = end + delimiterBytes) {
        if (padded && m_text[start] == ' ' && (start > m_start || m_dialect.delimiter == ' ')) {
            start = afterPadding(start);
            cursor.seek(start);
        }
        if (m_text[start] != m_dialect.quote) {
            end = readPlain(cursor, start, leniency);
        } else if (const Outcome quoted = readQuoted(cursor, start, leniency, end); quoted != Outcome::Complete) {
            if (quoted == Outcome::NeedsMore || leniency == Leniency::Strict || leniency == Leniency::CrIsText)
                return quoted;
            m_split.flaw = Flaw::StrayQuote;
            mayEnclose = mayEnclose && readEnclosed(start, end);
            if (mayEnclose) {
                cursor.seek(end + 1);
            } else {
                cursor.seek(start);
                end = readPlain(cursor, start, leniency);
            }
        }
        if (m_text[end] != m_dialect.delimiter)
            break;
    }
    m_split.end = end;
    // The byte after a carriage return decides where the next record starts.
    return end + 1 >= m_size && !m_ended ? Outcome::NeedsMore : Outcome::Complete;
}

size_t Tokenizer::afterPadding(size_t start) const
{
    size_t text = start;
    while (m_text[text] == ' ')
        ++text;
    return m_keepsIndents && m_text[text] != m_dialect.quote && !endsField(text) ? start + 1 : text;
}

[[gnu::always_inline]] inline size_t Tokenizer::readPlain(MarkCursor &cursor, size_t start, Leniency leniency)
{
    bool escaped = false;
    for (;;) {
        const size_t mark = cursor.next();
        const char byte = m_text[mark];
        if (byte == m_dialect.delimiter || byte == '\n' ||
            (byte == '\r' && (leniency != Leniency::CrIsText || m_text[mark + 1] == '\n'))) {
            addField(start, mark, Field::Kind::Plain, escaped);
            return mark;
        }
        if (byte == '\\' && !isLineEnd(m_text[mark + 1])) {
            escaped = true;
            cursor.seek(mark + 2);
        }
    }
}

Tokenizer::Outcome Tokenizer::readQuoted(MarkCursor &cursor, size_t open, Leniency leniency, size_t &end)
{
    cursor.next();
    bool escaped = false;
    qint64 lines = 0;
    for (;;) {
        const size_t mark = cursor.next();
        const char byte = m_text[mark];
        if (mark >= m_size)
            return canReadMore() ? Outcome::NeedsMore : Outcome::Malformed;
        if (isLineEnd(byte)) {
            if (leniency == Leniency::SingleLine)
                return Outcome::Malformed;
            lines += byte == '\n' || m_text[mark + 1] != '\n' ? 1 : 0;
            continue;
        }
        const char following = m_text[mark + 1];
        if (byte == m_dialect.quote && following != m_dialect.quote) {
            end = mark + 1;
            while (m_text[end] == ' ' && m_dialect.delimiter != ' ')
                ++end;
            if (!endsField(end))
                return Outcome::Malformed;
            cursor.next();
            m_split.innerLines += lines;
            addField(open + 1, mark, Field::Kind::Quoted, escaped);
            return Outcome::Complete;
        }
        if (byte != m_dialect.delimiter && !isLineEnd(following)) {
            escaped = true;
            cursor.seek(mark + 2);
        }
    }
}

bool Tokenizer::readEnclosed(size_t open, size_t &end)
{
    for (size_t position = open + 1; !isLineEnd(m_text[position]); ++position) {
        if (m_text[position] == m_dialect.quote && endsField(position + 1)) {
            addField(open + 1, position, Field::Kind::Quoted, true);
            end = position + 1;
            return true;
        }
    }
    return false;
}

[[gnu::always_inline]] inline void Tokenizer::addField(size_t start, size_t end, Field::Kind kind, bool escaped)
{
    if (m_split.fieldCount == m_fields.size()) [[unlikely]] {
        if (m_fields.size() >= maxFields)
            return;
        m_fields.resize(std::min(m_fields.size() * 2, maxFields));
    }
    if (escaped) [[unlikely]]
        m_escapedFields.push_back(m_split.fieldCount);
    m_fields[m_split.fieldCount++] = {{m_text + start, end - start}, kind};
}

bool Tokenizer::endsField(size_t position) const
{
    if (m_text[position] != m_dialect.delimiter)
        return isLineEnd(m_text[position]);
    return m_delimiterBytes == 1 || (m_marks[position / 64].all >> position % 64 & 1) != 0;
}

bool Tokenizer::endsWithLoneCr() const
{
    return m_text[m_split.end] == '\r' && m_text[m_split.end + 1] != '\n';
}

bool Tokenizer::canReadMore() const
{
    return !m_ended && m_size - m_start < maxRecordBytes;
}

bool Tokenizer::hasLoneBackslash(std::string_view text) const
{
    for (size_t place = text.find('\\'); place < text.size() - 1; place = text.find('\\', place + 2)) {
        if (const char next = text[place + 1]; next != '\\' && next != m_dialect.quote && next != m_dialect.delimiter)
            return true;
    }
    return false;
}

/// Writes the text of a quoted field in the buffer, and returns its end. It may write 16 bytes more.
char *Tokenizer::undoubleQuotes(std::string_view text, char *out) const
{
    constexpr size_t stride = 16;
    auto place = static_cast<size_t>(text.data() - m_text);
    for (const size_t end = place + text.size(); place < end;) {
        const uint64_t quotes = marksFrom(m_marks.data(), place, &ByteMarks::quotes);
        const size_t run =
            std::min(static_cast<size_t>(std::countr_zero(quotes | 1U << (stride - 1))) + 1, end - place);
        std::memcpy(out, m_text + place, stride);
        out += run;
        place += run + (quotes >> (run - 1) & quotes >> run & 1);
    }
    return out;
}

void Tokenizer::unescapeFields()
{
    if (const size_t room = m_split.end - m_start + 16; m_unescaped.size() < room)
        m_unescaped.resize(room);
    char *end = m_unescaped.data();
    const bool backslashes = m_dialect.escape == Escape::Backslash;
    const char quote = m_dialect.quote;
    for (const size_t index : m_escapedFields) {
        const std::string_view text = m_fields[index].text;
        const bool quoted = m_fields[index].kind == Field::Kind::Quoted;
        if (m_dialect.escape == Escape::Doubled && quoted) {
            char *const unescaped = end;
            end = undoubleQuotes(text, end);
            m_fields[index].text = {unescaped, end};
            continue;
        }
        if (m_dialect.escape == Escape::Dump && !quoted) {
            // A view of the line tells NULL from the text that a doubled backslash and an N give.
            char *const unescaped = end;
            end = unescapeDump(text, end);
            m_fields[index].text = text == "\\N" ? text : std::string_view(unescaped, end);
            continue;
        }
        // If some backslash escapes nothing, as in a path, then two in a row are not an escaped one either.
        const bool doublesBackslashes = backslashes && !hasLoneBackslash(text);
        const char *start = end;
        for (size_t position = 0; position < text.size(); ++position) {
            const char byte = text[position];
            if ((byte == quote || byte == '\\') && position + 1 < text.size()) {
                const char following = text[position + 1];
                const bool isEscape = backslashes && byte == '\\' &&
                                      (following == '\\' || following == quote || following == m_dialect.delimiter);
                if (isEscape && following == '\\' && !doublesBackslashes)
                    *end++ = byte;
                position += isEscape || (quoted && byte == quote && following == quote);
            }
            *end++ = text[position];
        }
        m_fields[index].text = {start, end};
    }
}

void Tokenizer::unwrapFields(Record &record)
{
    // DOS ends a file with Ctrl-Z, which stays behind where files are joined.
    if (record.raw == "\x1A") {
        m_fields.front() = {};
        record.raw = record.raw.substr(0, 0);
    }
    for (Field &field : std::span(m_fields).first(m_split.fieldCount)) {
        std::string_view &text = field.text;
        if (m_dialect.padsWithNul)
            text = text.substr(0, text.find_last_not_of('\0') + 1);
        if (m_dialect.wrapsCodes && text.starts_with("=\"") && text.find('"', 2) + 1 == text.size()) {
            field = {text.substr(2, text.size() - 3), Field::Kind::String};
        } else if (m_dialect.escape == Escape::Dump && field.kind == Field::Kind::Plain && !record.raw.empty()) {
            const bool isNull = text == "\\N" && std::greater_equal()(text.data(), record.raw.data()) &&
                                std::less()(text.data(), record.raw.end());
            field = {isNull ? text.substr(0, 0) : text, text.empty() ? Field::Kind::Quoted : Field::Kind::Plain};
        }
    }
    if (record.flaw == Flaw::UnstorableByte && m_dialect.padsWithNul &&
        std::ranges::all_of(record.fields, isStorable, &Field::text))
        record.flaw = m_split.flaw;
}

/// Leaves a mark only on the first byte of each whole delimiter, so that splitting need not know that it has more.
void Tokenizer::unmarkPartsOfDelimiters()
{
    const std::string_view text(m_text, m_size);
    const std::string whole = m_dialect.wholeDelimiter();
    size_t delimiterEnd = 0;
    for (size_t place = text.find(whole[0]); place != std::string_view::npos; place = text.find(whole[0], place + 1)) {
        if (place >= delimiterEnd && text.substr(place).starts_with(whole))
            delimiterEnd = place + whole.size();
        else
            m_marks[place / 64].all &= ~(uint64_t{1} << place % 64);
    }
}

void Tokenizer::cutFixedWidth(std::string_view line)
{
    m_split.fieldCount = 0;
    size_t start = 0;
    size_t end = 0;
    int characters = 0;
    for (const int columnBreak : m_dialect.breaks) {
        for (; end < line.size() && characters < columnBreak; ++characters) {
            for (++end; end < line.size() && !startsCharacter(line[end]);)
                ++end;
        }
        if (m_dialect.breaksInGaps && end > 0 && end < line.size() &&
            ((line[end - 1] != ' ' && line[end] != ' ') ||
             holdsSignOfNext(line.substr(start, end - start), line.substr(end))))
            m_split.flaw = Flaw::CrossesBreak;
        m_fields[m_split.fieldCount++] = {trimmed(line.substr(start, end - start))};
        start = end;
    }
    m_fields[m_split.fieldCount++] = {trimmed(line.substr(start))};
}

void Tokenizer::refill()
{
    const size_t kept = m_size - m_start;
    if (kept >= maxRecordBytes) {
        throw Failure(Tr::tr("Line %1 is longer than %2 MB, the most that one record may hold. Check that the file is "
                             "delimited text with line breaks, or split the value.")
                          .arg(formatCount(m_line))
                          .arg(maxRecordBytes >> 20));
    }
    if (kept > m_capacity / 2)
        m_capacity = std::min(m_capacity * 2, maxRecordBytes);
    const size_t words = m_capacity / 64 + 2;
    m_buffer.resize(static_cast<qsizetype>(words) * 64);
    m_marks.resize(words);

    char *text = m_buffer.data();
    std::memmove(text, text + m_start, kept);
    m_bufferOffset += static_cast<qint64>(m_start);
    m_start = 0;
    m_size = kept + m_stream->fill({text + kept, m_capacity - kept});
    m_ended = m_size < m_capacity;
    // Some writers end a file with Ctrl-Z, or fill its last block with NULs.
    while (m_ended && m_size > 0 && (text[m_size - 1] == '\0' || text[m_size - 1] == '\x1A'))
        --m_size;
    const size_t usedWords = m_size / 64 + 2;
    std::fill(text + m_size, text + usedWords * 64, '\0');
    text[m_size] = '\n';
    m_text = text;
    markBytes(text, {m_dialect.delimiter, m_dialect.quote, m_dialect.escape == Escape::Doubled ? '\n' : '\\'},
              std::span(m_marks).first(usedWords));
    if (m_delimiterBytes > 1)
        unmarkPartsOfDelimiters();
    m_storableEnd = storableSize({text, m_size}, m_marks.data());
}

} // namespace ingot
