#include "loaders/formats/text/ruled_text.h"

#include "loaders/base/job.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr size_t mostRulings = 10'000;

/// Cuts lines by a ruling. The fields hold until the next cut.
class LineCutter
{
public:
    void cut(Record &line, const Ruling &ruling)
    {
        m_fields.clear();
        if (isRuleLine(line.raw))
            m_fields.assign(ruling.gaps.size() + 1, {"---"});
        else if (ruling.bar.empty())
            line.flaw = cutAtGaps(line.raw, ruling) || line.flaw != Flaw::None ? line.flaw : Flaw::CrossesBreak;
        else
            cutAtBars(line.raw, ruling);
        // In a box of one column, only the frame tells a value from what the console says.
        if (ruling.isFramed && ruling.gaps.empty() && !isRuleLine(line.raw) && !trimmed(line.raw).empty() &&
            !trimmed(line.raw).starts_with(ruling.bar))
            line.flaw = Flaw::CrossesBreak;
        line.fields = m_fields;
    }

private:
    /// Copies the line with its tabs as spaces, and notes where each character starts.
    void measure(std::string_view line)
    {
        m_text.clear();
        m_starts.clear();
        for (const char byte : line) {
            if (startsCharacter(byte))
                m_starts.push_back(m_text.size());
            m_text += byte == '\t' ? ' ' : byte;
            for (; byte == '\t' && m_starts.size() % 8 != 0; m_text += ' ')
                m_starts.push_back(m_text.size());
        }
    }

    size_t byteAt(size_t character) const { return character < m_starts.size() ? m_starts[character] : m_text.size(); }

    /// Returns false if a value runs across a gap.
    bool cutAtGaps(std::string_view line, const Ruling &ruling)
    {
        measure(line);
        const std::string_view text = m_text;
        bool fits = true;
        size_t start = 0;
        for (const Ruling::Gap &gap : ruling.gaps) {
            // A value may hang over into a wide gap from either side.
            size_t end = byteAt(gap.end);
            if (const size_t space = text.rfind(' ', byteAt(gap.end - 1)); byteAt(gap.end - 1) < text.size()) {
                const bool hasSpace = space != std::string_view::npos && space >= byteAt(gap.start);
                end = hasSpace ? space : end;
                fits = fits && (hasSpace || end == text.size() || text[end] == ' ');
            }
            m_fields.push_back({trimmed(text.substr(start, end - start))});
            start = end;
        }
        m_fields.push_back({trimmed(text.substr(start))});
        return fits;
    }

    void cutAtBars(std::string_view line, const Ruling &ruling)
    {
        const std::string_view bar = ruling.bar;
        if (ruling.isFramed && !trimmed(line).starts_with(bar)) {
            m_fields.push_back({trimmed(line)});
            return;
        }
        // Where the bars stand in their places, any others are part of a value.
        measure(line);
        std::vector<size_t> bars;
        for (const Ruling::Gap &gap : ruling.gaps) {
            if (std::string_view(m_text).substr(byteAt(gap.start)).starts_with(bar))
                bars.push_back(byteAt(gap.start));
        }
        const bool isAligned =
            bars.size() == ruling.gaps.size() && line.find_first_of("\t\\") == std::string_view::npos;
        if (!isAligned)
            bars = findBars(line, ruling);
        std::string_view text = m_text;
        size_t start = ruling.isFramed ? text.find(bar) + bar.size() : 0;
        if (const size_t last = text.rfind(bar); ruling.isFramed && last >= start && trimmed(text.substr(last)) == bar)
            text = text.substr(0, last);
        for (const size_t place : bars) {
            if (place < start || place >= text.size())
                continue;
            m_fields.push_back({trimmed(text.substr(start, place - start))});
            start = place + bar.size();
        }
        m_fields.push_back({trimmed(text.substr(start))});
    }

    /// Copies the line without the backslashes that Markdown puts before a bar within a value, and finds the other
    /// bars.
    std::vector<size_t> findBars(std::string_view line, const Ruling &ruling)
    {
        std::vector<size_t> bars;
        m_text.clear();
        for (size_t place = 0; place < line.size(); ++place) {
            if (line.substr(place).starts_with("\\|"))
                ++place;
            else if (line.substr(place).starts_with(ruling.bar))
                bars.push_back(m_text.size());
            m_text += line[place];
        }
        return bars;
    }

    std::string m_text;
    std::vector<size_t> m_starts;
    std::vector<Field> m_fields;
};

class RuledLines : public RecordReader
{
public:
    RuledLines(const ByteSource &text, const Rulings &rulings, const Position &from)
        : m_lines(text(from.byteOffset), {Dialect::none, Dialect::none}, {from}), m_rulings(rulings)
    {
    }

    bool next(Record &line) override
    {
        if (!m_lines.next(line))
            return false;
        m_cutter.cut(line, rulingAt(m_rulings, line.position.byteOffset));
        return true;
    }

private:
    Tokenizer m_lines;
    const Rulings &m_rulings;
    LineCutter m_cutter;
};

std::vector<Ruling::Gap> gapsIn(const QString &line, const QRegularExpression &gap)
{
    std::vector<Ruling::Gap> gaps;
    for (const QRegularExpressionMatch &found : gap.globalMatch(line))
        gaps.push_back({static_cast<size_t>(found.capturedStart()), static_cast<size_t>(found.capturedEnd())});
    return gaps;
}

/// Absent unless the line can be the header of the rule below it.
std::optional<Ruling> rulingOf(std::string_view headerText, std::string_view ruleText)
{
    static const QRegularExpression anyBar(QStringLiteral("[|│┃]"));
    static const QRegularExpression bars(QStringLiteral(R"([|│┃](?<!^.)(?!\s*$))"));
    static const QRegularExpression joints(QStringLiteral(R"((?<=[-=:─━═ ])[+|,;┼╪╋┬┴](?= ?[-=:─━═]))"));
    static const QRegularExpression spaces("(?<=[-=]) +(?=[-=])");
    const QString header = toQString(headerText);
    const QString rule = toQString(ruleText);
    if (header.trimmed().isEmpty() || isRuleLine(headerText))
        return std::nullopt;
    Ruling ruling{{}, false, gapsIn(rule, joints)};
    if (const qsizetype bar = header.indexOf(anyBar);
        bar >= 0 && (!ruling.gaps.empty() || gapsIn(rule, spaces).empty())) {
        ruling.bar = header.mid(bar, 1).toStdString();
        ruling.isFramed = header.trimmed().startsWith(header[bar]) && header.trimmed().endsWith(header[bar]) &&
                          (!rule.trimmed().startsWith(u'-') || ruling.gaps.empty());
        // A rule that runs straight through leaves it to the header to show the columns.
        if (ruling.gaps.empty())
            ruling.gaps = gapsIn(header, bars);
    } else if (!ruling.gaps.empty()) {
        ruling.bar = rule.mid(static_cast<qsizetype>(ruling.gaps.front().start), 1).toStdString();
    } else {
        ruling.gaps = gapsIn(rule, spaces);
    }
    // The top of a box of one column does not underline what stands above it.
    if (ruling.gaps.empty() && !ruling.isFramed && QStringLiteral("+┌╔┏╭").contains(rule.trimmed().front()))
        return std::nullopt;
    Record line{.raw = headerText};
    LineCutter cutter;
    cutter.cut(line, ruling);
    return line.flaw == Flaw::None && line.fields.size() == ruling.gaps.size() + 1 ? std::optional(ruling)
                                                                                   : std::nullopt;
}

bool keepTo(RowSpan lines, const Ruling &ruling, size_t ruleLength)
{
    const bool isDelimiter = ruling.bar == "," || ruling.bar == ";";
    size_t seen = 0;
    size_t fitting = 0;
    LineCutter cutter;
    for (const SampleRow &row : lines) {
        if (row.isBlank() && seen > 0)
            break;
        if (row.isBlank() || isRuleLine(row.raw) || row.raw.starts_with('('))
            continue;
        Record line{.raw = row.raw};
        cutter.cut(line, ruling);
        ++seen;
        // Delimited text may have a line of dashes too, but is not padded to its length.
        fitting += line.flaw == Flaw::None && line.fields.size() == ruling.gaps.size() + 1 &&
                           (!isDelimiter || characterCount(row.raw) == ruleLength)
                       ? 1
                       : 0;
    }
    const size_t footers = std::min<size_t>(ruling.bar.empty() || isDelimiter ? 1 : 3,
                                            seen - std::min<size_t>(seen, ruling.bar.empty() || isDelimiter ? 3 : 1));
    return fitting * 10 >= (seen - footers) * 9;
}

} // namespace

Dialect Ruling::dialect() const
{
    Dialect shown{.delimiter = bar.empty() ? ' ' : bar.front(),
                  .quote = Dialect::none,
                  .breaksInGaps = bar.empty(),
                  .delimiterTail = bar.empty() ? bar : bar.substr(1),
                  .isRuled = true};
    for (const Gap &gap : bar.empty() ? gaps : std::vector<Gap>())
        shown.breaks.push_back(static_cast<int>(gap.end));
    return shown;
}

bool startsRuled(std::string_view head)
{
    static const QRegularExpression count(R"(^\(\d+ rows?( affected)?\)$)");
    if (head.find("---") == std::string_view::npos && head.find("===") == std::string_view::npos &&
        head.find("─") == std::string_view::npos && head.find(":-") == std::string_view::npos)
        return false;
    const Sample lines = takeSample(head, {Dialect::none, Dialect::none}, 400);
    // A single rule may only underline a title. A console also counts the rows.
    const bool countsRows = std::ranges::any_of(
        lines, [](const SampleRow &line) { return line.raw.starts_with('(') && toQString(line.raw).contains(count); });
    size_t linesAbove = 0;
    for (size_t row = 1; row < lines.size(); ++row) {
        linesAbove += lines[row - 1].isBlank() ? 0 : 1;
        const std::optional<Ruling> ruling =
            isRuleLine(lines[row].raw) ? rulingOf(lines[row - 1].raw, lines[row].raw) : std::nullopt;
        // Far down, only a box shows that all the lines above it are a console's.
        if (!ruling || (ruling->gaps.empty() && !ruling->isFramed && !countsRows) ||
            (linesAbove > 100 && !ruling->isFramed))
            continue;
        // Below a record, a rule closes a table that is not ruled.
        Record header{.raw = lines[row - 1].raw};
        LineCutter cutter;
        cutter.cut(header, *ruling);
        if (sampleOf(header).hasTypedCell() && linesAbove > 2 && row + 3 >= lines.size())
            return false;
        if (keepTo(RowSpan(lines).subspan(row + 1), *ruling, characterCount(lines[row].raw)))
            return true;
    }
    return false;
}

Rulings rulingsOf(const ByteSource &text, const Position &start, const Job &job)
{
    Rulings rulings;
    Tokenizer lines(text(start.byteOffset), {Dialect::none, Dialect::none}, {start});
    std::string above;
    qint64 offsetAbove = 0;
    bool followsBlank = true; ///< The line above does.
    for (Record line; lines.next(line) && rulings.size() < mostRulings;) {
        job.throwIfCancelled();
        const std::optional<Ruling> ruling = isRuleLine(line.raw) ? rulingOf(above, line.raw) : std::nullopt;
        // A rule with fewer gaps may also close a table, or stand above its total.
        const bool onlyCloses = ruling && !rulings.empty() && !followsBlank && ruling->bar.empty() &&
                                ruling->gaps.size() < rulings.rbegin()->second.gaps.size();
        if (ruling && !onlyCloses && (rulings.empty() || rulings.rbegin()->second != *ruling))
            rulings.emplace(offsetAbove, *ruling);
        followsBlank = trimmed(above).empty();
        above = line.raw;
        offsetAbove = line.position.byteOffset;
    }
    if (rulings.empty())
        rulings.emplace();
    return rulings;
}

const Ruling &rulingAt(const Rulings &rulings, qint64 byteOffset)
{
    const auto later = rulings.upper_bound(byteOffset);
    return (later == rulings.begin() ? later : std::prev(later))->second;
}

std::unique_ptr<RecordReader> ruledLines(const ByteSource &text, const Rulings &rulings, const Position &from)
{
    return std::make_unique<RuledLines>(text, rulings, from);
}

} // namespace ingot
