#include "loaders/formats/layout/outline.h"

#include "loaders/base/tr.h"
#include "loaders/formats/layout/outliner.h"
#include "loaders/formats/layout/table_starts.h"
#include "loaders/formats/layout/tagged_lines.h"
#include "loaders/values/names.h"

#include <QRegularExpression>

namespace ingot {
namespace {

/// A title's numbers are left out, because next month's file has others.
void nameParts(std::vector<Part> &parts)
{
    constexpr qsizetype longest = 30;
    static const QRegularExpression numbers(R"(\S*\d\S*|_)");
    for (Part &part : parts) {
        const QString words = normalisedName(part.title.remove(numbers));
        part.name = words.size() > longest ? words.left(words.lastIndexOf(u'_', longest)).left(longest) : words;
    }
    QHash<QString, int> seen;
    for (int number = 1; Part & part : parts) {
        if (part.name.isEmpty())
            part.name = QString::number(number);
        else if (const int count = ++seen[part.name]; count > 1)
            part.name += u'_' + QString::number(count);
        ++number;
    }
}

} // namespace

const Run &Roles::of(const Record &line) const
{
    static const Run none;
    if (!byTag.empty()) {
        const auto found = byTag.find(trimmed(line.field(0).text));
        return found == byTag.end() ? none : found->second;
    }
    const auto later = std::ranges::upper_bound(runs, line.position.byteOffset, {},
                                                [](const Run &run) { return run.start.byteOffset; });
    return later == runs.begin() ? none : *std::prev(later);
}

Outline outlineOf(const Grid &grid, const QString &name, const ReadOptions &options, Extent extent, const Job &job)
{
    Lookahead start(grid, {});
    const RowSpan rows = start.from(grid.start, sampledLayoutRows);
    const bool isGuided = !grid.mayHoldOtherTables || options.columns;
    std::optional<Outline> tagged =
        !isGuided && !grid.isSheet && startsTagged(rows) ? outlineByTags(grid, job) : std::nullopt;
    Outline outline = tagged ? std::move(*tagged) : Outline();
    if (!tagged) {
        const std::vector<Band> bands = options.columns
                                            ? std::vector<Band>{{options.columns->first, options.columns->second + 1}}
                                        : isGuided ? std::vector<Band>(1)
                                                   : bandsOf(rows, grid.isSheet);
        for (const Band &band : bands) {
            // A band that is the whole grid has been looked at already.
            Lookahead own(grid, band);
            Outliner(grid, band, band.isWhole() ? start : own, options, job)
                .addTo(outline, bands.size() > 1 ? Extent::Whole : extent);
        }
    }
    if (outline.parts.empty()) {
        throw Failure(
            options.headerLine ? Tr::tr("%1 has no line %2, which was chosen as its header. Mark the header again.")
                                     .arg(name, quotedValue(*options.headerLine))
            : grid.isSheet
                ? Tr::tr("%1 is empty: it has no cell with a value.").arg(name)
                : Tr::tr("%1 is empty: it holds only blank lines. Check that its export finished.").arg(name));
    }
    // A header without records is a table only where the file has no other.
    const auto isEmpty = [](const Part &part) { return part.records == 0; };
    if (std::ranges::all_of(outline.parts, isEmpty))
        outline.parts.resize(1);
    else if (grid.mayHoldOtherTables)
        std::erase_if(outline.parts, isEmpty);
    std::ranges::stable_sort(outline.parts, {}, &Part::headerLine);
    nameParts(outline.parts);
    return outline;
}

} // namespace ingot
