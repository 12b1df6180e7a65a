#include "loaders/formats/trees/json_reader.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/trees/document_reader.h"
#include "loaders/formats/trees/record_finder.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace ingot {
namespace {

// Python writes NaN and Infinity, and people leave comments and last commas, although JSON has none of those.
constexpr unsigned jsonFlags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseNanAndInfFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON's names

/// A stream for RapidJSON that counts lines, and keeps the text from a mark on.
class JsonStream
{
public:
    using Ch = char;

    JsonStream(std::unique_ptr<ByteStream> bytes, QString name, const Job &job)
        : m_bytes(std::move(bytes)), m_name(std::move(name)), m_job(job)
    {
        refill();
    }

    Ch Peek() const { return *m_next; }
    Ch Take()
    {
        const Ch taken = *m_next;
        if (m_next != m_end && ++m_next == m_end) [[unlikely]]
            refill();
        return taken;
    }
    size_t Tell() const { return m_dropped + static_cast<size_t>(m_next - m_buffer.data()); }
    // RapidJSON requires these for parsing in place, which Ingot does not do.
    static Ch *PutBegin() { return nullptr; }
    static void Put(Ch /*character*/) {}
    static size_t PutEnd(Ch * /*begin*/) { return 0; }

    bool atEnd() const { return m_next == m_end; }
    /// Marks the byte just taken.
    void mark() { m_mark = Tell() - 1; }
    std::string_view takeMarked() { return {m_buffer.data() + (std::exchange(m_mark, unmarked) - m_dropped), m_next}; }
    qint64 line()
    {
        const char *from = m_buffer.data() + (std::exchange(m_counted, Tell()) - m_dropped);
        return m_line += std::count(from, m_next, '\n');
    }
    /// Call at each event outside a marked record: a string that never ends must not grow without bound.
    void noteProgress() { m_progress = Tell(); }

private:
    static constexpr size_t unmarked = std::numeric_limits<size_t>::max();
    static constexpr size_t blockBytes = 128 << 10;

    void refill()
    {
        m_job.throwIfCancelled();
        line();
        if (Tell() - std::min(m_mark, m_progress) > maxRecordBytes)
            throw recordTooLarge(m_name);
        const size_t keepFrom = std::min(m_mark, std::max<size_t>(Tell(), 1) - 1) - m_dropped;
        m_buffer.erase(0, keepFrom);
        m_dropped += keepFrom;
        const size_t kept = m_buffer.size();
        m_buffer.resize(kept + blockBytes);
        m_buffer.resize(kept + m_bytes->fill(std::span(m_buffer).subspan(kept)));
        m_next = m_buffer.data() + kept;
        m_end = m_buffer.data() + m_buffer.size();
    }

    std::unique_ptr<ByteStream> m_bytes;
    QString m_name;
    const Job &m_job;
    std::string m_buffer;
    const char *m_next = m_buffer.data();
    const char *m_end = m_next;
    size_t m_dropped = 0;
    size_t m_mark = unmarked;
    size_t m_progress = 0;
    size_t m_counted = 0;
    qint64 m_line = 1;
};

template<typename Events>
struct JsonHandler : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonHandler<Events>> {
    explicit JsonHandler(Events &receiver, JsonStream *source = nullptr) : events(receiver), stream(source) {}

    void noteProgress()
    {
        if (stream)
            stream->noteProgress();
    }
    bool give(const Field &value)
    {
        noteProgress();
        events.scalar(value);
        return true;
    }
    bool open(TreeEvents::Bracket bracket)
    {
        noteProgress();
        events.open(bracket);
        return ++depth <= maxTreeDepth;
    }
    bool Null() { return give({}); }
    bool Bool(bool value) { return give({value ? "true" : "false", Field::Kind::Json}); }
    bool RawNumber(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        return give({{text, size}, Field::Kind::Number});
    }
    bool String(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        return give({{text, size}, Field::Kind::String});
    }
    bool Key(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        events.key({text, size});
        return true;
    }
    bool StartObject() { return open(TreeEvents::Bracket::Object); }
    bool StartArray() { return open(TreeEvents::Bracket::Array); }
    bool EndObject(rapidjson::SizeType /*members*/)
    {
        --depth;
        noteProgress();
        events.close();
        return true;
    }
    bool EndArray(rapidjson::SizeType elements) { return EndObject(elements); }

    Events &events;
    JsonStream *stream;
    size_t depth = 0;
};

// NOLINTEND(readability-identifier-naming)

/// Returns whether more follows the value.
template<typename Events>
bool parseValue(JsonStream &stream, Events &events, const QString &name)
{
    JsonHandler handler(events, &stream);
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<jsonFlags | rapidjson::kParseStopWhenDoneFlag>(stream, handler);
    if (handler.depth > maxTreeDepth)
        throw Failure(Tr::tr("%1 nests deeper than %2 levels, on line %3.")
                          .arg(name, formatCount(maxTreeDepth), formatCount(stream.line())));
    if (result.IsError() && stream.atEnd())
        throw damaged(name,
                      Tr::tr("the JSON ends in the middle of a value, on line %1").arg(formatCount(stream.line())));
    if (result.IsError())
        throw Failure(Tr::tr("%1 cannot be read as JSON, on line %2, at byte %3: %4 Correct it there.")
                          .arg(name, formatCount(stream.line()), formatCount(static_cast<qint64>(result.Offset()) + 1),
                               rapidjson::GetParseError_En(result.Code())));
    rapidjson::SkipWhitespace(stream);
    return !stream.atEnd();
}

rapidjson::ParseResult checkJson(std::string_view text)
{
    rapidjson::MemoryStream stream(text.data(), text.size());
    rapidjson::BaseReaderHandler<> handler;
    return rapidjson::Reader().Parse<jsonFlags | rapidjson::kParseIterativeFlag>(stream, handler);
}

void readLines(const ByteSource &text, qint64 start, const ReadOptions &options, RowWriter &rows)
{
    rows.layout.format = QStringLiteral("jsonl");
    RecordAssembler assembler(rows, options);
    Tokenizer lines(text(start), {Dialect::none, Dialect::none}, {});
    rapidjson::Reader reader;
    for (Record line; lines.next(line);) {
        if (trimmed(line.raw).empty()) {
            ++rows.blankRows;
            continue;
        }
        const size_t columns = rows.layout.headers.size();
        rapidjson::MemoryStream stream(line.raw.data(), line.raw.size());
        JsonHandler handler(assembler);
        if (!reader.Parse<jsonFlags>(stream, handler).IsError() && stream.Tell() == line.raw.size()) {
            assembler.finish(line.position.line, line.raw);
            continue;
        }
        rows.dropColumnsFrom(columns);
        assembler.finishUnparsed(line.position.line, line.raw);
    }
    assembler.offerFlattening();
}

class JsonDocument final : public TreeDocument
{
public:
    JsonDocument(const TextContent &content, QString name, const Job &job)
        : m_text(content.text), m_start(content.start()), m_name(std::move(name)), m_job(job)
    {
    }

    bool parseFirst(TreeEvents &events) override { return parseValue(restart(), events, m_name); }
    void parseAll(RecordExtractor &extractor) override
    {
        JsonStream &stream = restart();
        while (parseValue(stream, extractor, m_name)) {
        }
    }

    qint64 line() override { return m_stream->line(); }
    bool markText() override
    {
        m_stream->mark();
        return m_isMarked = true;
    }
    std::optional<std::string_view> takeMarkedText() override
    {
        return std::exchange(m_isMarked, false) ? std::optional(m_stream->takeMarked()) : std::nullopt;
    }

private:
    JsonStream &restart() { return m_stream.emplace(m_text(m_start), m_name, m_job); }

    ByteSource m_text;
    qint64 m_start;
    QString m_name;
    const Job &m_job;
    std::optional<JsonStream> m_stream;
    bool m_isMarked = false;
};

} // namespace

bool walkJson(std::string_view text, TreeEvents &events)
{
    rapidjson::MemoryStream stream(text.data(), text.size());
    JsonHandler<TreeEvents> handler(events);
    return !rapidjson::Reader().Parse<jsonFlags>(stream, handler).IsError();
}

bool startsAsJson(std::string_view text)
{
    const rapidjson::ParseResult whole = checkJson(text);
    const bool holdsUpToItsEnd = whole.Offset() + 6 >= text.size() ||
                                 (whole.Code() == rapidjson::kParseErrorStringMissQuotationMark && text.size() > 1000);
    const bool nextIsValue = whole.Code() == rapidjson::kParseErrorDocumentRootNotSingular &&
                             (text[whole.Offset()] == '{' || text[whole.Offset()] == '[');
    return !whole.IsError() || nextIsValue ||
           (holdsUpToItsEnd && whole.Code() != rapidjson::kParseErrorDocumentRootNotSingular && text.size() > 16);
}

bool isJsonLines(const TextContent &content, const QString &name)
{
    const std::string head = content.text(content.start())->take(4 << 20);
    size_t lines = 0;
    size_t whole = 0;
    for (size_t from = 0; from < head.size() && lines < 5;) {
        const std::string_view line = std::string_view(head).substr(from, head.find('\n', from) - from);
        from += line.size() + 1;
        if (line.find_first_not_of(" \t\r") == std::string_view::npos)
            continue;
        // An inner line of one document may be a whole value, but its first line is one only if nothing follows.
        if (++lines == 1 && !checkJson(line).IsError())
            whole = 5;
        else if (lines == 1 && trimmed(line).size() <= 2)
            return false;
        else
            whole += line.starts_with('{') && !checkJson(line).IsError() ? 1 : 0;
    }
    const bool named = name.contains(QLatin1String(".jsonl"), Qt::CaseInsensitive) ||
                       name.contains(QLatin1String(".ndjson"), Qt::CaseInsensitive);
    return named || (lines > 1 && whole >= 2);
}

std::unique_ptr<TreeDocument> jsonDocument(const TextContent &content, const QString &name, const Job &job)
{
    return std::make_unique<JsonDocument>(content, name, job);
}

void readJson(const Content &content, const ReadOptions &options, RowWriter &rows)
{
    const TextContent text = textContentOf(content.bytes, content.name, options.encoding);
    rows.layout.encoding = text.encoding;
    rows.layout.messages = text.messages;
    if (!options.recordPath && isJsonLines(text, content.name)) {
        readLines(text.text, text.start(), options, rows);
        return;
    }
    rows.layout.format = QStringLiteral("json");
    readDocument(*jsonDocument(text, content.name, rows.job()), options, rows);
}

} // namespace ingot
