#include "loaders/formats/text/fixed_width.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/text_sample.h"

namespace ingot {
namespace {

/// A line with one byte per character: a space, `s` for a sign with spaces before its digits, or else `x`.
using InkLine = std::string;

/// A run of places that each hold text in at least one line.
struct Column {
    size_t start = 0;
    size_t end = 0;
};

bool isDetachedSign(std::string_view line, size_t place)
{
    if (std::string_view("-+$(").find(line[place]) == std::string_view::npos || (place > 0 && line[place - 1] != ' '))
        return false;
    const size_t next = line.find_first_not_of(' ', place + 1);
    return next != std::string_view::npos && next > place + 1 && isDigit(line[next]);
}

std::vector<InkLine> inkLinesOf(std::string_view text)
{
    std::vector<InkLine> inkLines;
    for (const SampleRow &row : takeSample(text, {Dialect::none, Dialect::none}, 2000)) {
        if (row.isBlank() || isRuleLine(row.raw) || (inkLines.empty() && row.raw.starts_with('#')))
            continue;
        InkLine &inkLine = inkLines.emplace_back();
        for (size_t place = 0; place < row.raw.size(); ++place) {
            if (startsCharacter(row.raw[place]))
                inkLine += row.raw[place] == ' ' ? ' ' : isDetachedSign(row.raw, place) ? 's' : 'x';
        }
    }
    return inkLines;
}

/// Lays the lines on top of each other. An `s` remains where they have nothing but signs.
InkLine overlayOf(std::span<const InkLine> lines)
{
    InkLine used;
    for (const InkLine &line : lines) {
        used.resize(std::max(used.size(), line.size()), ' ');
        std::ranges::transform(line, used, used.begin(), [](char left, char right) { return std::max(left, right); });
    }
    return used;
}

/// Ties the sign in `-    500` to its digits, unless it stands under a heading of its own, as a mark for "none" does.
/// Returns the places of such signs.
std::vector<size_t> tieSigns(std::span<InkLine> lines)
{
    const InkLine body = overlayOf(lines.subspan(1));
    const InkLine &first = lines.front();
    const auto firstAt = [&](size_t place) { return place < first.size() ? first[place] : ' '; };
    std::vector<size_t> places;
    for (size_t place = 0; place < std::max(body.size(), first.size()); ++place) {
        const char below = place < body.size() ? body[place] : ' ';
        if (below == 'x' || (below != 's' && firstAt(place) != 's') ||
            (!places.empty() && body.find('x', places.back()) > place))
            continue;
        const size_t digits = body.find('x', place);
        const size_t nextHeading = first.find('x', first.find(' ', place));
        const bool hasOwnHeading = firstAt(place) == 'x' && nextHeading < std::min(body.find(' ', digits), body.size());
        // A sign that every line has one space before its digits is a dash, as in `10 - 20`.
        const bool isDash = digits == place + 2 && std::ranges::all_of(lines.subspan(1), [&](const InkLine &line) {
                                return line.size() > digits && line[place] == 's' && line[digits] != ' ';
                            });
        if (digits != InkLine::npos && !hasOwnHeading && !isDash)
            places.push_back(place);
    }
    for (InkLine &line : lines) {
        for (const size_t place : places) {
            if (place < line.size() && line[place] == 's')
                std::fill_n(&line[place], line.find_first_not_of(' ', place + 1) - place, 'x');
        }
        std::ranges::replace(line, 's', 'x');
    }
    return places;
}

std::vector<Column> columnsOf(std::span<const InkLine> lines)
{
    InkLine used = overlayOf(lines);
    std::ranges::replace(used, 's', 'x');
    std::vector<Column> columns;
    for (size_t start = used.find('x'); start != InkLine::npos; start = used.find('x', columns.back().end))
        columns.push_back({start, std::min(used.find(' ', start), used.size())});
    return columns;
}

bool isInk(const InkLine &line, size_t position)
{
    return position < line.size() && line[position] == 'x';
}

bool hasText(const InkLine &line, const Column &column)
{
    return line.find_first_not_of(' ', column.start) < column.end;
}

/// Nearly all of its words follow each other without any padding.
bool isSentence(const InkLine &line)
{
    size_t gaps = 0;
    size_t padded = 0;
    for (size_t place = line.find_first_not_of(' '); (place = line.find(' ', place)) < line.find_last_not_of(' ');
         ++gaps) {
        padded += line[place + 1] == ' ' ? 1 : 0;
        place = line.find_first_not_of(' ', place);
    }
    return padded * 6 < gaps;
}

/// Without the last few lines, if they are sentences that run across columns which the others have.
std::span<InkLine> withoutFooter(std::span<InkLine> lines)
{
    constexpr size_t mostFooterLines = 8;
    std::span<InkLine> best = lines;
    for (size_t cut = 1; cut <= mostFooterLines && cut * 4 < lines.size() && isSentence(lines[lines.size() - cut]);
         ++cut) {
        const std::span<InkLine> shorter = lines.first(lines.size() - cut);
        const auto columnsBelowTitles = [&](std::span<InkLine> some) {
            return columnsOf(some.subspan(std::min<size_t>(shorter.size() / 2, 10))).size();
        };
        best = columnsBelowTitles(shorter) > columnsBelowTitles(best) ? shorter : best;
    }
    return best;
}

/// The first line that keeps to the columns of the lines further down, and fills most of them.
size_t firstTableLine(std::span<const InkLine> lines)
{
    const size_t bodyStart = std::min<size_t>(lines.size() / 2, 10);
    const std::vector<Column> body = columnsOf(lines.subspan(bodyStart));
    for (size_t first = 0; first < bodyStart; ++first) {
        const std::vector<Column> columns = columnsOf(lines.subspan(first));
        const auto filled = static_cast<size_t>(
            std::ranges::count_if(columns, [&](const Column &column) { return hasText(lines[first], column); }));
        const auto kept = static_cast<size_t>(std::ranges::count_if(
            columns, [&](const Column &column) { return !body.empty() && column.start < body.back().end; }));
        const auto isWithinBody = [&] { return lines[first].find_last_not_of(' ') < body.back().end + 20; };
        if (kept > 1 && (isSentence(lines[first]) ? kept >= body.size() && isWithinBody() : kept * 2 >= body.size()) &&
            filled > 1 && filled * 2 >= columns.size())
            return first;
    }
    return bodyStart;
}

/// Puts the break where longer values than those seen are least likely to reach it.
size_t breakBetween(const Column &left, const Column &right, std::span<const InkLine> lines)
{
    const auto isFlush = [&](const Column &column, size_t position) {
        return std::ranges::all_of(
            lines, [&](const InkLine &line) { return !hasText(line, column) || isInk(line, position); });
    };
    if (isFlush(right, right.start))
        return right.start;
    return isFlush(left, left.end - 1) ? left.end : (left.end + right.start) / 2;
}

} // namespace

std::vector<int> guessBreaks(std::string_view text, Evidence evidence)
{
    std::vector<InkLine> inkLines = inkLinesOf(text);
    const std::span table = withoutFooter(inkLines);
    const std::span lines = table.subspan(firstTableLine(table));
    if (lines.size() < 2)
        return {};
    const std::vector<size_t> signs = tieSigns(lines);
    const std::vector<Column> columns = columnsOf(lines);
    std::vector<int> breaks;
    size_t paddedGaps = 0;
    for (size_t index = 1; index < columns.size(); ++index) {
        const Column &left = columns[index - 1];
        const Column &right = columns[index];
        const auto isPadded = [&](const InkLine &line) {
            return hasText(line, left) && hasText(line, right) &&
                   !(isInk(line, left.end - 1) && isInk(line, right.start));
        };
        const bool padded = right.start - left.end > 1 || std::ranges::count(signs, right.start) > 0 ||
                            (hasText(lines.front(), right) && std::ranges::any_of(lines, isPadded));
        const bool hasValues =
            std::ranges::any_of(lines.subspan(1), [&](const InkLine &line) { return hasText(line, right); });
        // One space that happens to line up inside the values, or inside a heading, is no gap between columns.
        const bool toldSo = hasText(lines.front(), left) && hasText(lines.front(), right) && evidence == Evidence::Any;
        if (right.start - left.end == 1 && !(hasValues && (padded || toldSo)))
            continue;
        paddedGaps += padded ? 1 : 0;
        breaks.push_back(static_cast<int>(breakBetween(left, right, lines)));
    }
    return paddedGaps > 0 || evidence == Evidence::Any ? breaks : std::vector<int>();
}

} // namespace ingot
