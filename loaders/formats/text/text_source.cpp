#include "loaders/formats/text/text_source.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/dialect_detection.h"
#include "loaders/formats/text/ruled_text.h"
#include "loaders/formats/text/text_content.h"
#include "loaders/formats/text/text_encoding.h"
#include "loaders/formats/text/value_wrapping.h"
#include "loaders/plan/options.h"

namespace ingot {
namespace {

/// The start of the text, cut after a line end. Wide files get more, so that it holds several lines.
std::string wholeLinesFrom(const ByteSource &text, qint64 byteOffset)
{
    const auto stream = text(byteOffset);
    std::string head;
    for (size_t more = 32 << 10;; more *= 2) {
        const std::string block = stream->take(more);
        head += block;
        if (block.size() < more)
            return head;
        const auto lineEnds = std::ranges::count_if(head, [](char byte) { return byte == '\n' || byte == '\r'; });
        if (lineEnds >= 40 || head.size() > (512 << 10))
            return lineEnds == 0 ? head : head.substr(0, head.find_last_of("\r\n") + 1);
    }
}

std::string firstLines(const std::string &text)
{
    size_t end = 0;
    for (int line = 0; line < 60 && end < text.size(); ++line)
        end = std::min(text.find('\n', end), text.size() - 1) + 1;
    return text.substr(0, end) + (end > 0 && text[end - 1] == '\n' ? "" : "\n");
}

/// Lines that are known to be titles are read as they stand, so that a quote in one cannot reach into the table.
class TitledLines : public RecordReader
{
public:
    TitledLines(const ByteSource &text, const Position &from, qint64 tableByte, std::unique_ptr<RecordReader> table)
        : m_titles(text(from.byteOffset), {Dialect::none, Dialect::none}, {from}), m_tableByte(tableByte),
          m_table(std::move(table))
    {
    }

    bool next(Record &line) override
    {
        return m_titles.position().byteOffset < m_tableByte ? m_titles.next(line) : m_table->next(line);
    }

private:
    Tokenizer m_titles;
    qint64 m_tableByte;
    std::unique_ptr<RecordReader> m_table;
};

/// Passes a byte-order mark, the lines that the user chose to skip, and Excel's `sep=` line.
Position skipToTable(const TextContent &content, Report &report, ReadOptions &settled)
{
    const Position start = report.grid.start = {content.start()};
    Tokenizer lines(content.text(start.byteOffset), {Dialect::none, '"'}, {start, 0, 4096});
    Record line;
    bool more = lines.next(line);
    const std::string_view first = more ? line.field(0).text : "";
    if (first.size() >= 5 && equalsIgnoringCase(first.substr(0, 4), "sep=") &&
        first.find_first_not_of(first[4], 4) == std::string_view::npos) {
        settled.delimiter = settled.delimiter.value_or(first[4]);
        report.grid.titleLines = 1;
    }
    const qint64 skip = std::max<qint64>(settled.skipLines.value_or(0), report.grid.titleLines);
    if (skip == 0)
        return start;
    Tokenizer rawLines(content.text(start.byteOffset), {Dialect::none, Dialect::none}, {start});
    for (more = rawLines.next(line); more && line.position.line <= skip;)
        more = rawLines.next(line);
    if (!more)
        throw Failure(
            Tr::tr("%1 has nothing after line %2. Skip fewer lines.").arg(report.name, QString::number(skip)));
    return line.position;
}

/// The lines that show the dialect: those below any comments, or those from a log's list of fields on.
std::string headBelowComments(const ByteSource &text, const Position &start)
{
    constexpr qint64 mostComments = 10'000;
    std::string head = wholeLinesFrom(text, start.byteOffset);
    if (!head.starts_with('#'))
        return head;
    Tokenizer lines(text(start.byteOffset), {Dialect::none, Dialect::none}, {start});
    for (Record line; lines.next(line) && line.position.line < mostComments;) {
        if (declaresFields(line.raw) || (!line.raw.starts_with('#') && !trimmed(line.raw).empty()))
            return declaresFields(line.raw) || line.position.line > 100 ? wholeLinesFrom(text, line.position.byteOffset)
                                                                        : head;
    }
    return head;
}

void readAsRuled(Report &report, const ByteSource &text, const Position &start, const Job &job)
{
    const auto rulings = std::make_shared<const Rulings>(rulingsOf(text, start, job));
    report.layout.format = QStringLiteral("ruled");
    report.grid.isRuled = true;
    report.grid.read = [text, rulings](const Position &from, size_t /*expectedFields*/) {
        return ruledLines(text, *rulings, from);
    };
    report.dialectAt = [rulings](qint64 byteOffset) { return rulingAt(*rulings, byteOffset).dialect(); };
}

void readAsDelimited(Report &report, const ByteSource &text, const std::string &head, const ReadOptions &settled)
{
    const Dialect dialect = report.layout.dialect = withValueWrapping(detectDialect(head, settled), head, settled);
    report.layout.format = dialect.isFixedWidth() ? QStringLiteral("fixed-width") : QStringLiteral("csv");
    report.grid.read = [text, dialect, keepsIndents = spacesMayIndent(head, dialect)](const Position &from,
                                                                                      size_t expectedFields) {
        return std::make_unique<Tokenizer>(
            text(from.byteOffset), dialect,
            Tokenizer::Settings{.start = from, .expectedFields = expectedFields, .keepsIndents = keepsIndents});
    };
    if (dialect.escape == Escape::Dump && !settled.escape)
        report.layout.messages.push_back(
            note(Tr::tr("It is read as a database's dump, in which \\N is NULL and \\n a line break."),
                 {{Tr::tr("Keep the backslashes"), Option::Escape, "doubled"}}));
}

/// A last column without a name is a column after all if a later record fills it.
void addLateColumns(Part &part, const Sample &flawed)
{
    for (const SampleRow &row : flawed) {
        for (; row.width() == part.width + part.emptyTail && row.usedWidth() > part.width; --part.emptyTail) {
            part.headers.emplace_back();
            for (std::vector<size_t> &order : part.orders)
                order.push_back(part.width);
            ++part.width;
        }
    }
}

/// What a text is read from. `evidence` holds lines from further down, which the guesses should explain too.
struct TextInput {
    ByteSource bytes;
    TextContent content;
    std::string evidence;
};

Report::Pointer reportOfText(Report report, const TextInput &input, Extent extent, const Job &job);

Report::Pointer otherReading(const TextInput &input, const Report &first, const Part &part,
                             const FlawEvidence &evidence, const Job &job)
{
    Report fresh{
        .name = first.name, .options = first.options, .grid = {.mayHoldOtherTables = first.grid.mayHoldOtherTables}};
    const Extent extent = first.outline.isComplete ? Extent::Whole : Extent::Start;
    if (evidence.unstorableRecords > 0 && !first.options.encoding && first.layout.encoding == utf8Name) {
        if (TextContent content = textContentByWholeFile(input.bytes, job); content.encoding != utf8Name)
            return reportOfText(fresh, {input.bytes, std::move(content)}, extent, job);
    }
    if (evidence.malformedRecords == 0 || first.grid.isRuled)
        return nullptr;
    // Reading quotes as text would cure every malformed record, but would leave them in each value that they enclosed.
    if (evidence.enclosedValues >= evidence.malformedRecords)
        fresh.options.quote = first.layout.dialect.quote;
    Report::Pointer other = reportOfText(fresh, {input.bytes, input.content, evidence.malformedText}, extent, job);
    const auto index = static_cast<size_t>(&part - first.outline.parts.data());
    if (other->outline.parts.size() != first.outline.parts.size())
        return nullptr;
    // These lines were picked because they are odd, so they must not lead to another delimiter or to fewer columns.
    const Part &otherPart = other->outline.parts[index];
    const bool sameTable = other->layout.dialect.delimiter == first.layout.dialect.delimiter &&
                           otherPart.headers.size() >= part.headers.size();
    return sameTable && (other->layout.dialect != first.layout.dialect || otherPart.headers != part.headers) ? other
                                                                                                             : nullptr;
}

Report::Pointer reportOfText(Report report, const TextInput &input, Extent extent, const Job &job)
{
    const ByteSource &text = input.content.text;
    report.layout.encoding = input.content.encoding;
    report.layout.messages = input.content.messages;
    report.layout.undecodedValue = input.content.undecodedValue;
    ReadOptions settled = report.options;
    const Position start = skipToTable(input.content, report, settled);
    std::string head = headBelowComments(text, start);
    if (!settled.delimiter && !settled.breaks && !settled.isLiteral && input.evidence.empty() && startsRuled(head))
        readAsRuled(report, text, start, job);
    else
        readAsDelimited(report, text, input.evidence.empty() ? head : firstLines(head) + input.evidence, settled);
    if (start.line > 1) {
        report.grid.read = [text, start, table = report.grid.read](
                               const Position &from, size_t expectedFields) -> std::unique_ptr<RecordReader> {
            if (from.byteOffset >= start.byteOffset)
                return table(from, expectedFields);
            return std::make_unique<TitledLines>(text, from, start.byteOffset, table(start, expectedFields));
        };
    }
    report.lineStartAfter = [text](qint64 byteOffset) {
        const size_t lineEnd = text(byteOffset)->take(16 << 10).find('\n');
        return lineEnd == std::string::npos ? std::nullopt
                                            : std::optional(byteOffset + static_cast<qint64>(lineEnd) + 1);
    };
    report.alternative = std::bind_front(otherReading, TextInput{input.bytes, input.content});
    report.outline = outlineOf(report.grid, report.name, report.options, extent, job);
    if (report.outline.parts.size() == 1 && !input.evidence.empty())
        addLateColumns(report.outline.parts.front(), takeSample(input.evidence, report.layout.dialect, 400));
    return std::make_shared<const Report>(std::move(report));
}

} // namespace

Report::Pointer readText(Report report, const ByteSource &bytes, const Job &job)
{
    // Each of these needs the role of every line before the first record is read.
    const ReadOptions &options = report.options;
    const bool needsWhole = options.namesLines() || !options.filledDown.isEmpty();
    const TextInput input{bytes, textContentOf(bytes, report.name, options.encoding)};
    return reportOfText(std::move(report), input, needsWhole ? Extent::Whole : Extent::Start, job);
}

} // namespace ingot
