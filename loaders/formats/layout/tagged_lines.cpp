#include "loaders/formats/layout/tagged_lines.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/formats/layout/running_sums.h"
#include "loaders/values/names.h"

#include <numeric>
#include <ranges>
#include <set>

namespace ingot {
namespace {

constexpr size_t mostTags = 40;

bool isTag(std::string_view text)
{
    return !text.empty() && text.size() <= 12 && std::ranges::all_of(text, [](char byte) {
        return isDigit(byte) || (byte >= 'A' && byte <= 'Z') || byte == '_';
    });
}

std::vector<size_t> allFieldsOf(const SampleRow &row)
{
    std::vector<size_t> fields(row.width());
    std::iota(fields.begin(), fields.end(), 0);
    return fields;
}

/// The lines that have one tag.
struct TaggedKind {
    explicit TaggedKind(const SampleRow &line) : first(line), sums(allFieldsOf(line)) {}

    /// A line of words alone, always the same, names the columns of the lines below it.
    bool isHeaderOf(const TaggedKind &below) const
    {
        const auto isName = [](const SampleCell &cell) { return cell.isText(); };
        return areAlike && first.width() == below.first.width() && first.width() > 2 &&
               std::ranges::all_of(first.cells | std::views::drop(1), isName);
    }

    SampleRow first;
    RunningSums sums;
    qint64 count = 0;
    qint64 filledLinesBefore = 0;
    qint64 filledLinesToEnd = 0;
    bool areAlike = true;
};

Part partOf(const TaggedKind &tag, const TaggedKind *header)
{
    const size_t width = tag.first.width();
    Part part{.title = toQString(tag.first.cells.front().text),
              .headers = std::vector<std::optional<QString>>(width),
              .orders = {allFieldsOf(tag.first)},
              .leastFields = width,
              .width = width,
              .headerLine = (header ? header : &tag)->first.position.line,
              .headerRows = header ? 1 : 0,
              .firstRecord = {tag.first.position.byteOffset, tag.first.position.line},
              .records = tag.count,
              .filledLinesToHeader = tag.filledLinesBefore,
              .filledLinesToEnd = tag.filledLinesToEnd};
    for (size_t field = 1; header && field < width; ++field)
        part.headers[field] = toQString(storableText(header->first.cells[field].text));
    if (header)
        part.headers.front() = QStringLiteral("kind");
    else
        part.messages.push_back(note(Tr::tr("The lines that start with %1 have no header, so the columns are numbered.")
                                         .arg(quotedValue(part.title))));
    return part;
}

/// A trailer may state the number of the records, and the sum of a column. Only what agrees can be known for such.
void findControls(const SampleRow &trailer, const TaggedKind &tag, Part &part)
{
    const std::vector<QString> names = columnNames(part.headers);
    for (const SampleCell &cell : trailer.cells | std::views::drop(1)) {
        if (const std::optional<RunningSums::Figure> sum = tag.sums.findSum(cell))
            part.totals.push_back({trailer.position.line, names[sum->column], sum->stated, sum->found});
        else if (plainNumber<qint64>(trimmed(cell.text)) == tag.count)
            part.totals.push_back({trailer.position.line, {}, QString::number(tag.count), QString::number(tag.count)});
    }
    part.agreeingTotals = std::ssize(part.totals);
}

Outline outlineOfTags(const std::vector<TaggedKind> &tags, const std::shared_ptr<Roles> &roles)
{
    const auto isTable = [&](const TaggedKind &tag) {
        return tag.count > 1 && (&tag == &tags.back() || !tag.isHeaderOf(*(&tag + 1)));
    };
    const auto firstTable = std::ranges::find_if(tags, isTable);
    const auto end = std::find_if(tags.rbegin(), tags.rend(), isTable).base();
    Outline outline;
    std::vector<const TaggedKind *> owners;
    std::vector<AsideLine> asides;
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        const bool isHeader =
            tag + 1 != tags.end() && tag->isHeaderOf(tag[1]) && (tag + 1 >= firstTable && tag + 1 < end);
        const LineRole role = isHeader           ? LineRole::Header
                              : tag < firstTable ? LineRole::Title
                              : tag >= end       ? LineRole::Footer
                                                 : LineRole::Record;
        const auto number = static_cast<quint16>(outline.parts.size());
        roles->byTag[std::string(trimmed(tag->first.cells.front().text))] = {tag->first.position, role, number};
        if (role == LineRole::Record) {
            Part &part = outline.parts.emplace_back(
                partOf(*tag, tag != tags.begin() && tag[-1].isHeaderOf(*tag) ? &tag[-1] : nullptr));
            part.roles = roles;
            part.number = number;
            owners.push_back(&*tag);
        } else if (!isHeader) {
            asides.push_back({tag->first.position.line, role, keyOf(tag->first)});
        }
    }
    for (size_t index = 0; index < owners.size(); ++index) {
        outline.parts[index].asides = asides;
        for (auto trailer = end; trailer < tags.end(); ++trailer)
            findControls(trailer->first, *owners[index], outline.parts[index]);
    }
    return outline;
}

} // namespace

bool startsTagged(RowSpan rows)
{
    std::map<std::string_view, size_t> widths;
    std::set<size_t> different;
    size_t lines = 0;
    const SampleRow *first = nullptr;
    for (const SampleRow &row : rows | std::views::filter(std::not_fn(&SampleRow::isBlank))) {
        const std::string_view tag = trimmed(row.cells.front().text);
        if (!isTag(tag) || widths.try_emplace(tag, row.width()).first->second != row.width())
            return false;
        first = first ? first : &row;
        different.insert(row.width());
        ++lines;
    }
    // Under a header that is as wide as any line, the codes are values, and the short lines lack their last ones.
    const bool hasHeader = first && !first->hasTypedCell() && first->width() + 1 >= *different.rbegin();
    return different.size() > 1 && widths.size() < lines && widths.size() <= mostTags && !hasHeader &&
           (widths.size() * 2 <= lines || different.size() * 2 > widths.size());
}

std::optional<Outline> outlineByTags(const Grid &grid, const Job &job)
{
    const auto roles = std::make_shared<Roles>();
    std::vector<TaggedKind> tags;
    const auto reader = grid.read(grid.start, 0);
    Record line;
    while (reader->next(line)) {
        job.throwIfCancelled();
        if (isBlank(line.fields))
            continue;
        const std::string_view name = trimmed(line.fields.front().text);
        auto tag = std::ranges::find(tags, name,
                                     [](const TaggedKind &known) { return trimmed(known.first.cells.front().text); });
        if (tag == tags.end()) {
            if (tags.size() == mostTags)
                return std::nullopt;
            tag = tags.emplace(tag, sampleOf(line));
            tag->filledLinesBefore = roles->filledLines;
        }
        ++tag->count;
        tag->filledLinesToEnd = ++roles->filledLines;
        tag->areAlike = tag->areAlike && line.raw == tag->first.raw;
        tag->sums.add(line.fields);
    }
    Outline outline = outlineOfTags(tags, roles);
    outline.lastLine = line.position.line;
    return outline.parts.empty() ? std::nullopt : std::optional(std::move(outline));
}

} // namespace ingot
