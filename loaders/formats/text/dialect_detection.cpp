#include "loaders/formats/text/dialect_detection.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/text/fixed_width.h"
#include "loaders/formats/text/paragraphs.h"
#include "loaders/formats/text/text_sample.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace ingot {
namespace {

constexpr size_t sampledRows = 300;

struct Delimiter {
    char character;
    /// How far its presence in every row can be trusted: spaces and colons turn up in values all the time.
    double weight;
    std::string_view tail;
};

// The likely ones come first, because after a good score those that cannot beat it need not be tried.
constexpr std::array<Delimiter, 12> delimiters{{{',', 1},
                                                {';', 1.03},
                                                {'\t', 1.08},
                                                {'|', 1.02},
                                                {'#', 0.85},
                                                {'\x01', 1.1},
                                                {'\x1F', 1.1},
                                                {'^', 0.75},
                                                {'~', 0.75},
                                                {':', 0.6},
                                                {' ', 0.62},
                                                {Dialect::none, 1}}};

// A dialect's score is the mean of its cells' scores, multiplied by factors for each row and for the whole table.

/// How much a cell looks like one whole value, from 0 to 1.
namespace cell_score {
constexpr double wholeValue = 1;
constexpr double digitsAndMarks = 0.95;
constexpr double typedWithComma = 0.9;
constexpr double plainText = 0.8;
constexpr double prose = 0.7;
constexpr double mostlyTypedWords = 0.5;
constexpr double severalValues = 0.4;
constexpr double leftoverQuote = 0.3;
constexpr double emptyBetweenSpaces = 0.3;
} // namespace cell_score

/// How much of its cells' score a row keeps when something about it is odd.
namespace row_factor {
constexpr double title = 0.9;
constexpr double strayQuote = 0.75;
constexpr double otherWidth = 0.7;
constexpr double severalRecords = 0.4;
constexpr double notSplit = 0.3;
} // namespace row_factor

/// How much the way that the rows fit together raises or lowers their score.
namespace table_factor {
constexpr double evenWithHeader = 1.375;
constexpr double longDelimiter = 1.2;
constexpr double even = 1.25;
constexpr double raggedWithHeader = 1.15;
constexpr double titledWithHeader = 1.1;
constexpr double withoutQuotes = 0.97;
constexpr double fixedWidth = 0.88;
constexpr double titled = 0.85;
constexpr double oneColumnWithOddHeader = 0.85;
constexpr double likelyOneColumn = 0.5;
} // namespace table_factor

bool contains(std::string_view text, char character)
{
    return text.find(character) != std::string_view::npos;
}

double scoreOfWords(std::string_view text)
{
    size_t words = 0;
    size_t typed = 0;
    for (size_t start = 0; start < text.size() && words < 8;) {
        const size_t end = std::min(text.find(' ', start), text.size());
        if (end > start) {
            ++words;
            typed += classify(text.substr(start, end - start)).isTyped() ? 1 : 0;
        }
        start = end + 1;
    }
    if (typed == 0)
        return cell_score::plainText;
    return typed >= 2 && typed * 2 >= words ? cell_score::mostlyTypedWords : cell_score::prose;
}

double scoreOfText(std::string_view text)
{
    if (text.front() == '"' || (text.back() == '"' && std::ranges::count(text, '"') == 1 && !contains(text, ' ')))
        return cell_score::leftoverQuote;
    if (text.size() > 1 && text.front() == '\'' && text.back() == '\'')
        return cell_score::severalValues;
    if (text.find_first_not_of("0123456789:.") == std::string_view::npos)
        return cell_score::digitsAndMarks;
    if (std::ranges::count(text, ':') >= 2 && !contains(text, ' ') && !contains(text, '/'))
        return cell_score::severalValues;
    double score = cell_score::plainText;
    for (size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        const bool beforeSpace = index + 1 < text.size() && text[index + 1] == ' ';
        if (character == '\t' || character == '|' || character == '\x01' || character == '\x1F' ||
            ((character == ',' || character == ';') && !beforeSpace))
            return cell_score::severalValues;
        if (character == ',' || character == ';' || (character == '#' && index > 0))
            score = cell_score::prose;
    }
    return contains(text, ' ') ? std::min(score, scoreOfWords(text)) : score;
}

double scoreOf(const SampleCell &cell, const Dialect &dialect)
{
    if (cell.quoted)
        return cell_score::wholeValue;
    if (cell.isEmpty())
        return dialect.delimiter == ' ' ? cell_score::emptyBetweenSpaces : cell_score::plainText;
    if (cell.isText())
        return scoreOfText(trimmed(cell.text));
    return contains(cell.text, ',') ? cell_score::typedWithComma : cell_score::wholeValue;
}

double scoreOf(const SampleRow &row, const Dialect &dialect)
{
    const double sum = sumOf(row.cells, [&](const SampleCell &cell) { return scoreOf(cell, dialect); });
    const double doubt = looksLikeSeveralRecords(row.raw, dialect.delimiter, row.width()) ? row_factor::severalRecords
                         : row.flaw == Flaw::StrayQuote                                   ? row_factor::strayQuote
                                                                                          : 1;
    return sum / static_cast<double>(row.width()) * doubt;
}

bool readsLikeHeader(const SampleRow &row, const Dialect &dialect)
{
    return std::ranges::all_of(row.cells, [&](const SampleCell &cell) {
        return !cell.valueClass.isTyped() && scoreOf(cell, dialect) >= cell_score::prose;
    });
}

/// Apostrophes are common in text, so they count as quotes only where they guard a delimiter or run through the file.
bool singleQuotesAreMeant(const Sample &rows, char delimiter)
{
    size_t rowsWithQuotes = 0;
    for (const SampleRow &row : rows) {
        bool hasQuotes = false;
        for (const SampleCell &cell : row.cells) {
            const bool onOneLine = cell.quoted && !contains(cell.text, '\n') && !contains(cell.text, '\r');
            if (onOneLine && contains(cell.text, delimiter) && row.width() == rows.front().width())
                return true;
            hasQuotes = hasQuotes || onOneLine;
        }
        rowsWithQuotes += hasQuotes ? 1 : 0;
    }
    return rowsWithQuotes >= 2 && rowsWithQuotes * 3 >= rows.size() * 2;
}

/// How the rows agree with each other: a table has one width from its header down.
double shapeFactor(const Sample &rows, size_t titles, size_t width, const Dialect &dialect)
{
    const bool even = std::ranges::all_of(rows, [&](const SampleRow &row) { return row.width() == width; });
    const bool headed = readsLikeHeader(rows[titles], dialect);
    // A number with its unit, such as `12 kg`, is one value and not two columns.
    const auto hasLastUnit = [&](const SampleRow &row) {
        return row.cells.front().valueClass.isTyped() && row.cells.back().isText() &&
               row.cells.back().text == rows.back().cells.back().text;
    };
    if (dialect.delimiter == ' ' && !dialect.isFixedWidth() && width == 2 && rows.size() > 2 &&
        std::all_of(rows.begin() + 1, rows.end(), hasLastUnit))
        return table_factor::likelyOneColumn;
    if (even)
        return headed ? table_factor::evenWithHeader : table_factor::even;
    if (titles == 0)
        return headed ? table_factor::raggedWithHeader : 1;
    const size_t tableRows = rows.size() - titles;
    const bool typed =
        std::ranges::any_of(rows, [](const SampleRow &row) { return row.width() > 1 && row.hasTypedCell(); });
    // One column in which some values hold the delimiter looks like a table under a title.
    const bool couldNameColumn =
        titles == 1 && !contains(rows[0].raw, ' ') && rows[1].position.line == rows[0].position.line + 1;
    if (tableRows < 2 || (!typed && (titles > tableRows || dialect.spaceAfterDelimiter || couldNameColumn)))
        return table_factor::likelyOneColumn;
    return headed ? table_factor::titledWithHeader : table_factor::titled;
}

double scoreOf(const Sample &rows, const Dialect &dialect)
{
    const size_t width = usualWidth(rows);
    if (rows.empty() || (width == 1) != (dialect.delimiter == Dialect::none))
        return 0;
    size_t titles = 0;
    while (width > 1 && rows[titles].width() != width && (rows[titles].width() == 1 || titles < 20))
        ++titles;
    if (rows[titles].width() != width || (titles > 0 && rows.front().width() * 2 > width && rows.front().width() > 1))
        titles = 0;

    double sum = 0;
    for (size_t index = 0; index < rows.size(); ++index) {
        const SampleRow &row = rows[index];
        const double misshapen = row.width() > 1 ? row_factor::otherWidth : row_factor::notSplit;
        sum += scoreOf(row, dialect) * (row.width() == width ? 1 : index < titles ? row_factor::title : misshapen);
    }
    const double mean = sum / static_cast<double>(rows.size());
    if (width == 1)
        return mean * (scoreOf(rows.front(), dialect) < cell_score::prose ? table_factor::oneColumnWithOddHeader : 1);
    return mean * shapeFactor(rows, titles, width, dialect);
}

Sample tableRows(std::string_view text, const Dialect &dialect)
{
    Sample rows = takeSample(text, dialect, sampledRows);
    std::erase_if(rows, [](const SampleRow &row) { return row.isBlank() || isRuleLine(row.raw); });
    const auto afterComments =
        std::ranges::find_if(rows, [](const SampleRow &row) { return !row.raw.starts_with('#') || row.declaresNames; });
    if (afterComments != rows.end())
        rows.erase(rows.begin(), afterComments);
    // Where a header and every record have the same width, a mark that the header lacks only separates the items of a
    // list.
    const auto isAsWide = [&](const SampleRow &row) { return row.width() == rows.front().width(); };
    if (rows.size() > 1 && rows.front().width() > 1 && dialect.delimiter != ' ' && !contains(rows.front().raw, '|') &&
        std::ranges::all_of(rows, isAsWide)) {
        for (SampleCell &cell : rows | std::views::transform(&SampleRow::cells) | std::views::join)
            std::ranges::replace(cell.text, '|', '/');
    }
    return rows;
}

/// Whether a space follows every delimiter that has a value after it, in all rows of the table.
bool spaceFollowsDelimiter(const Sample &rows, const Dialect &dialect)
{
    size_t spaced = 0;
    const size_t width = usualWidth(rows);
    if (width == 1)
        return false;
    for (const SampleRow &row : rows) {
        // Until the space is skipped, a quoted value splits at any delimiter within it.
        if (row.width() != width || row.raw.find(std::string{dialect.delimiter, ' ', '"'}) != std::string::npos) {
            spaced += row.width() >= width && row.cells[1].text.starts_with(' ') ? 1 : 0;
            continue;
        }
        for (const SampleCell &cell : std::span(row.cells).subspan(1)) {
            if (cell.quoted || (!cell.text.empty() && cell.text.front() != ' '))
                return false;
            spaced += cell.text.empty() ? 0 : 1;
        }
    }
    return spaced > 0;
}

class Contest
{
public:
    Contest(std::string_view text, const ReadOptions &options) : m_text(text), m_options(options)
    {
        winner.delimiter = options.delimiter.value_or(Dialect::none);
        winner.quote = options.quote.value_or('"');
        winner.escape = options.escape.value_or(Escape::Doubled);
    }

    void enter(const Delimiter &delimiter)
    {
        const double mostPossible =
            delimiter.weight * (delimiter.character == Dialect::none ? 1 : table_factor::evenWithHeader);
        if (mostPossible < m_bestScore - tolerance)
            return;
        for (const char quote : {'"', '\'', Dialect::none}) {
            const bool occurs = quote == '"' || contains(m_text, quote == '\'' ? '\'' : '"');
            if (!m_options.quote && occurs)
                enterEscapes(delimiter, quote);
        }
        if (m_options.quote)
            enterEscapes(delimiter, *m_options.quote);
    }

    void enterFixedWidth(const Dialect &dialect, std::string_view table)
    {
        consider(tableRows(table, dialect), dialect, table_factor::fixedWidth);
    }

    Dialect winner;

private:
    void enterEscapes(const Delimiter &delimiter, char quote)
    {
        const auto isEscaped = [&](char character) {
            return character != Dialect::none && m_text.find(std::string{'\\', character}) != std::string_view::npos;
        };
        // The usual choices keep an edge, so that one odd value does not change how the rest of the file is read.
        const double weight = delimiter.weight * (quote == Dialect::none ? table_factor::withoutQuotes : 1);
        Dialect dialect{.delimiter = delimiter.character,
                        .quote = quote,
                        .escape = m_options.escape.value_or(Escape::Doubled),
                        .delimiterTail = std::string(delimiter.tail)};
        enterDialect(dialect, weight);
        dialect.escape = Escape::Backslash;
        if (!m_options.escape && (isEscaped(quote) || isEscaped(delimiter.character)))
            enterDialect(dialect, weight);
    }

    void enterDialect(Dialect dialect, double weight)
    {
        Sample rows = tableRows(m_text, dialect);
        if (dialect.delimiter == ' ') {
            consider(rows, dialect, weight);
            dialect.spaceAfterDelimiter = m_text.find("  ") != std::string_view::npos;
        } else {
            dialect.spaceAfterDelimiter = dialect.delimiter != '\t' && spaceFollowsDelimiter(rows, dialect);
        }
        if (dialect.spaceAfterDelimiter)
            rows = tableRows(m_text, dialect);
        consider(rows, dialect, weight);
    }

    void consider(const Sample &rows, const Dialect &dialect, double weight)
    {
        if (dialect.quote == '\'' && !m_options.quote && !singleQuotesAreMeant(rows, dialect.delimiter))
            return;
        const double score = scoreOf(rows, dialect) * weight;
        // In a tie, reading the text as one column wins over splitting it.
        const bool winsTie = dialect.delimiter == Dialect::none && winner.delimiter != Dialect::none;
        if (score > m_bestScore + (winsTie ? -tolerance : tolerance)) {
            m_bestScore = score;
            winner = dialect;
        }
    }

    static constexpr double tolerance = 1e-9;

    std::string_view m_text;
    const ReadOptions &m_options;
    double m_bestScore = 0;
};

/// The run of several signs that parts all the values of the first line, and at least as many in most others; or none.
std::string longDelimiterOf(std::string_view text)
{
    static const QRegularExpression signs(
        QStringLiteral(R"(([|~^:#@*!$%&])[|~^:#@*;,]{0,2}\1|[|~^][|~^*]{1,3}|<\|>|[¦§¬‡])"));
    const QStringList lines = toQString(startOf(text, 16 << 10)).split(u'\n', Qt::SkipEmptyParts).mid(0, 30);
    const QString run = signs.match(lines.value(0)).captured();
    if (run.isEmpty() || lines.size() < 2 || QString(lines.front()).remove(run).contains(run.front()))
        return {};
    const auto isAlike = [&](const QString &line) { return line.split(run).size() >= lines.front().split(run).size(); };
    return std::ranges::count_if(lines, isAlike) * 4 >= lines.size() * 3 ? run.toStdString() : std::string();
}

/// The breaks that the core of the text has, together with its header and the other paragraphs that keep to them.
std::vector<int> breaksOf(const Paragraphs &paragraphs, Evidence evidence, std::string &table)
{
    constexpr size_t mostJoined = 12;
    const size_t core = paragraphs.core;
    table = std::string(core > 0 && lineCountOf(paragraphs.all[core - 1]) <= 2 ? paragraphs.all[core - 1] : "")
                .append(paragraphs.all[core]);
    std::vector<int> breaks = guessBreaks(table, evidence);
    for (size_t other = core + 1; other < std::min(paragraphs.all.size(), core + mostJoined) && !breaks.empty();
         ++other) {
        std::string longer = std::string(table).append(paragraphs.all[other]);
        if (std::vector<int> kept = guessBreaks(longer, evidence); kept.size() >= breaks.size())
            std::tie(breaks, table) = std::pair(std::move(kept), std::move(longer));
    }
    return breaks;
}

Dialect bestDialect(std::string_view text, const Paragraphs &paragraphs, const ReadOptions &options)
{
    Contest contest(text, options);
    const std::string run = options.isLiteral ? std::string() : longDelimiterOf(text);
    if (!run.empty())
        contest.enter({run.front(), table_factor::longDelimiter, std::string_view(run).substr(1)});
    for (const Delimiter &delimiter : delimiters) {
        if (delimiter.character == Dialect::none || contains(text, delimiter.character))
            contest.enter(delimiter);
    }
    if (!options.breaks && text.find("  ") == std::string_view::npos)
        return contest.winner;
    std::string table;
    Dialect fixedWidth{' ',
                       Dialect::none,
                       Escape::Doubled,
                       false,
                       breaksOf(paragraphs, options.breaks ? Evidence::Any : Evidence::Clear, table),
                       true};
    if (fixedWidth.isFixedWidth() && options.breaks)
        return fixedWidth;
    if (fixedWidth.isFixedWidth())
        contest.enterFixedWidth(fixedWidth, table);
    return contest.winner;
}

Dialect dialectWith(const Delimiter &delimiter, std::string_view text, const ReadOptions &options)
{
    Contest contest(text, options);
    std::tie(contest.winner.delimiter, contest.winner.delimiterTail) = std::tie(delimiter.character, delimiter.tail);
    contest.enter(delimiter);
    return contest.winner;
}

} // namespace

bool spacesMayIndent(std::string_view text, Dialect dialect)
{
    if (!std::exchange(dialect.spaceAfterDelimiter, false) || dialect.delimiter == ' ')
        return false;
    struct Edges {
        std::set<size_t> gaps;
        std::set<size_t> starts;
        std::set<size_t> ends;
    };
    const Sample rows = tableRows(text, dialect);
    std::vector<Edges> columns(usualWidth(rows));
    for (const SampleRow &row : rows) {
        size_t place = 0;
        for (size_t index = 0; index < row.width() && row.width() == columns.size(); ++index) {
            const std::string &cell = row.cells[index].text;
            if (const size_t gap = cell.find_first_not_of(' '); index > 0 && gap != std::string::npos) {
                columns[index].gaps.insert(gap);
                columns[index].starts.insert(place + gap);
                columns[index].ends.insert(place + gap + characterCount(trimmed(cell)));
            }
            place += characterCount(cell) + (row.cells[index].quoted ? 3 : 1);
        }
    }
    const auto isPadded = [](const Edges &edges) { return edges.gaps.upper_bound(1) != edges.gaps.end(); };
    const auto linesUp = [](const Edges &edges) {
        return edges.gaps.size() <= 1 || edges.starts.size() == 1 || edges.ends.size() == 1;
    };
    return std::ranges::none_of(columns, isPadded) || !std::ranges::all_of(columns, linesUp);
}

Dialect detectDialect(std::string_view text, const ReadOptions &options)
{
    if (options.breaks && !options.breaks->empty())
        return {' ', Dialect::none, Escape::Doubled, false, *options.breaks};
    if (options.delimiter)
        return dialectWith({*options.delimiter, 1, options.delimiterTail}, text, options);
    if (declaresFields(text))
        return dialectWith({contains(text, '\t') ? '\t' : ' ', 1}, text, options);

    const Paragraphs paragraphs(text);
    Dialect ofCore = bestDialect(paragraphs.all[paragraphs.core], paragraphs, options);
    if (paragraphs.all.size() == 1 || ofCore.isFixedWidth())
        return ofCore;
    if (ofCore.delimiter == Dialect::none)
        return bestDialect(text, paragraphs, options);
    // The core only settles the delimiter, because a quote may first turn up anywhere.
    return ofCore.delimiter == ' ' ? ofCore : dialectWith({ofCore.delimiter, 1, ofCore.delimiterTail}, text, options);
}

} // namespace ingot
