#include "loaders/formats/text/fixed_width.h"

#include "loaders/formats/text/text_sample.h"
#include "loaders/formats/utf8.h"

namespace ingot {
namespace {

/// A line with one byte per character: a space, or `x` for anything else.
using Outline = std::string;

/// Characters that hold text in at least one line.
struct Column {
    size_t start = 0;
    size_t end = 0;
};

std::vector<Outline> outlinesOf(std::string_view text)
{
    std::vector<Outline> outlines;
    for (const SampleRow &row : takeSample(text, {Dialect::none, Dialect::none}, 2000)) {
        if (row.isBlank() || isRuleLine(row.raw) || (outlines.empty() && row.raw.starts_with('#')))
            continue;
        Outline &outline = outlines.emplace_back();
        for (const char byte : row.raw) {
            if (startsCharacter(byte))
                outline += byte == ' ' ? ' ' : 'x';
        }
    }
    return outlines;
}

std::vector<Column> columnsOf(std::span<const Outline> lines)
{
    Outline used;
    for (const Outline &line : lines) {
        used.resize(std::max(used.size(), line.size()), ' ');
        std::ranges::transform(line, used, used.begin(), [](char left, char right) { return std::max(left, right); });
    }
    std::vector<Column> columns;
    for (size_t start = used.find('x'); start != Outline::npos; start = used.find('x', columns.back().end))
        columns.push_back({start, std::min(used.find(' ', start), used.size())});
    return columns;
}

bool isInk(const Outline &line, size_t position)
{
    return position < line.size() && line[position] == 'x';
}

bool hasText(const Outline &line, const Column &column)
{
    return line.find('x', column.start) < column.end;
}

/// The first line that keeps to the columns of the lines further down, and fills most of them.
size_t firstTableLine(std::span<const Outline> lines)
{
    const size_t bodyStart = std::min<size_t>(lines.size() / 2, 10);
    const std::vector<Column> body = columnsOf(lines.subspan(bodyStart));
    for (size_t first = 0; first < bodyStart; ++first) {
        const std::vector<Column> columns = columnsOf(lines.subspan(first));

        const auto filled = static_cast<size_t>(
            std::ranges::count_if(columns, [&](const Column &column) { return hasText(lines[first], column); }));
        const auto kept = static_cast<size_t>(std::ranges::count_if(
            columns, [&](const Column &column) { return !body.empty() && column.start < body.back().end; }));
        if (kept > 1 && kept * 2 >= body.size() && filled > 1 && filled * 2 >= columns.size())
            return first;
    }
    return bodyStart;
}

/// Puts the break where longer values than those seen are least likely to reach it.
size_t breakBetween(const Column &left, const Column &right, std::span<const Outline> lines)
{
    const auto isFlush = [&](const Column &column, size_t position) {
        return std::ranges::all_of(
            lines, [&](const Outline &line) { return !hasText(line, column) || isInk(line, position); });
    };
    if (isFlush(right, right.start))
        return right.start;
    return isFlush(left, left.end - 1) ? left.end : (left.end + right.start) / 2;
}

} // namespace

std::vector<int> guessBreaks(std::string_view text, Evidence evidence)
{
    const std::vector<Outline> outlines = outlinesOf(text);
    const std::span lines = std::span(outlines).subspan(firstTableLine(outlines));
    if (lines.size() < 2)
        return {};
    const std::vector<Column> columns = columnsOf(lines);
    std::vector<int> breaks;
    size_t paddedGaps = 0;
    for (size_t index = 1; index < columns.size(); ++index) {
        const Column &left = columns[index - 1];
        const Column &right = columns[index];
        const auto isPadded = [&](const Outline &line) {
            return hasText(line, left) && hasText(line, right) &&
                   !(isInk(line, left.end - 1) && isInk(line, right.start));
        };
        const bool padded =
            right.start - left.end > 1 || (hasText(lines.front(), right) && std::ranges::any_of(lines, isPadded));
        const bool hasValues =
            std::ranges::any_of(lines.subspan(1), [&](const Outline &line) { return hasText(line, right); });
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
