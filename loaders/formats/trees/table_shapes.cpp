#include "loaders/formats/trees/table_shapes.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/trees/record_finder.h"

#include <map>
#include <set>

namespace ingot {
namespace {

using NodeKind = TreeOutline::Kind;

/// PostgreSQL's limit, less room for Ingot's own columns.
constexpr qint64 widestGrid = 1590;

/// A repeated name is followed by a dot and a number, so that a mask on the name covers each of its columns.
void settleGridNames(DocumentTable &table, bool keepsIndex)
{
    std::set<std::string> taken;
    const auto claim = [&](const std::string &wanted) {
        std::string name = wanted;
        for (int number = 2; !taken.insert(name).second; ++number)
            name = wanted + '.' + std::to_string(number);
        return name;
    };
    for (size_t column = 0; column < table.names.size(); ++column) {
        std::string &name = table.names[column];
        name = claim(name.empty() ? "column_" + std::to_string(column + 1) : name);
    }
    if (keepsIndex)
        table.indexName = claim("index");
}

/// The size that most of them have, or the greatest of such sizes, and how many have it.
std::pair<qint64, qint64> commonestSize(const std::map<qint64, qint64> &countsBySize)
{
    std::pair<qint64, qint64> best;
    for (const auto &[size, count] : countsBySize) {
        if (count >= best.second)
            best = {size, count};
    }
    return best;
}

// Rows as arrays

/// Looks beside the rows first, and then in the objects there, for a list of names that `fits` accepts.
bool findColumnList(const OutlinedPlace &holder, const TreeOutline &rows, const std::function<bool(qint64)> &fits,
                    DocumentTable &table)
{
    for (const TreeOutline &list : holder.node->sample) {
        std::vector<std::string> names = &list == &rows ? std::vector<std::string>() : describedColumns(list);
        if (!names.empty() && fits(std::ssize(names))) {
            table.names = std::move(names);
            table.namesPath = holder.below(list).path;
            return true;
        }
    }
    return std::ranges::any_of(holder.node->sample, [&](const TreeOutline &member) {
        // An object with a list of rows of its own has the names of those.
        const auto holdsRows = [](const TreeOutline &inner) { return inner.isListOf(NodeKind::Array); };
        return member.kind == NodeKind::Object && std::ranges::none_of(member.sample, holdsRows) &&
               findColumnList(holder.below(member), rows, fits, table);
    });
}

/// Numbers, dates and codes, in quotes or not.
bool isFigure(const TreeOutline &cell)
{
    return cell.kind != NodeKind::Text || (std::ranges::count_if(cell.text, isDigit) * 2 >= std::ssize(cell.text) &&
                                           !isAsciiLetter(cell.text.front()));
}

/// Such as `-` or `n/a`, which stand for a missing figure.
bool isMarkOnly(std::string_view text)
{
    return equalsIgnoringCase(text, "n/a") || equalsIgnoringCase(text, "na") || equalsIgnoringCase(text, "nan") ||
           equalsIgnoringCase(text, "null") || text.find_first_not_of(" -.:*?") == std::string_view::npos;
}

/// Whether the first row is all text, and has a word or a string where the rows below have figures or numbers.
bool startsWithNames(const TreeOutline &rows)
{
    const TreeOutline &first = rows.sample.front();
    if (first.count(NodeKind::Text) + first.count(NodeKind::Null) != first.members)
        return false;
    qint64 balance = 0;
    for (size_t column = 0; column < first.sample.size(); ++column) {
        const TreeOutline &name = first.sample[column];
        std::vector<const TreeOutline *> cells;
        for (const TreeOutline &row : std::span(rows.sample).subspan(1)) {
            const TreeOutline *cell = column < row.sample.size() ? &row.sample[column] : nullptr;
            if (cell && cell->kind != NodeKind::Null && (cell->kind != NodeKind::Text || !cell->text.empty()))
                cells.push_back(cell);
        }
        if (cells.empty() || name.text.empty())
            continue;
        // A value that stands in its column again is no name.
        if (std::ranges::count(cells, name.text, &TreeOutline::text) > 0 && !isFigure(name))
            return false;
        const bool isOverText = std::ranges::count(cells, NodeKind::Text, &TreeOutline::kind) > 0;
        if (std::ranges::all_of(cells, [](const TreeOutline *cell) { return isFigure(*cell); }))
            balance += isOverText && isFigure(name) ? -1 : isMarkOnly(name.text) ? 0 : 1;
    }
    return balance > 0;
}

bool findRowLabels(const OutlinedPlace &holder, DocumentTable &table)
{
    const TreeOutline *index = itemWith(holder.node->sample, &TreeOutline::key, "index");
    if (!index || index->kind != NodeKind::Array || index->members != table.records ||
        holder.below(*index).path == table.path)
        return false;
    table.indexPath = holder.below(*index).path;
    table.values += index->values;
    return !index->counts;
}

// An object for each column

/// The one kind of its members, leaving aside nulls.
std::optional<NodeKind> soleKindIn(const TreeOutline &column)
{
    for (const NodeKind kind : {NodeKind::Null, NodeKind::Text, NodeKind::Number, NodeKind::Boolean, NodeKind::Wrapped,
                                NodeKind::Object, NodeKind::Array}) {
        if (column.count(kind) + (kind == NodeKind::Null ? 0 : column.count(NodeKind::Null)) == column.members)
            return kind;
    }
    return std::nullopt;
}

/// Tells `{"qty": {"0": 1}}` from records that are keyed by id, date or name.
bool looksKeyedByRow(const TreeOutline &node, const TreeOutline &longest, bool sharesKeys)
{
    const auto isPlain = [](const TreeOutline &column) { return column.containers() == 0; };
    if (std::ranges::count_if(node.sample, isPlain) * 2 < node.members || node.indexKeys == node.members)
        return false;
    if (longest.counts)
        return true;
    if (node.numberedKeys * 2 > node.members || longest.members < 2)
        return false;
    std::set<std::optional<NodeKind>> kinds;
    for (const TreeOutline &column : node.sample)
        kinds.insert(soleKindIn(column));
    kinds.erase(NodeKind::Null);
    // The values of a column are alike, and those of a record seldom are.
    if (sharesKeys && kinds.size() > 1 && !kinds.contains(std::nullopt))
        return longest.indexKeys == longest.members || node.members <= std::max<qint64>(longest.members, 8);
    // Years name columns as often as rows.
    const bool startsWithYear = longest.firstKey.size() == 4 && longest.firstKey >= "1800" && longest.firstKey < "2200";
    return longest.indexKeys == longest.members && !startsWithYear &&
           node.members <= std::max<qint64>(longest.members, 20);
}

std::optional<DocumentTable> keyedColumnsAt(const OutlinedPlace &place, ShapeProof proof)
{
    const TreeOutline &node = *place.node;
    if (!node.holdsOnly(NodeKind::Object) || std::ssize(node.sample) != node.members || node.members > widestGrid)
        return std::nullopt;
    const TreeOutline &longest = *std::ranges::max_element(node.sample, {}, &TreeOutline::members);
    const bool sharesKeys = std::ranges::all_of(node.sample, [&](const TreeOutline &column) {
        return column.members == longest.members && column.keyDigest == longest.keyDigest;
    });
    // Only keys in one order can be matched without holding them all in memory.
    if (!sharesKeys && !std::ranges::all_of(node.sample, &TreeOutline::keysRise))
        return std::nullopt;
    const auto isIndexed = [](const TreeOutline &column) { return column.indexKeys == column.members; };
    const bool isDense = sumOf(node.sample, &TreeOutline::members) * 2 > longest.members * node.members;
    if (proof != ShapeProof::Chosen &&
        (!isDense || !(sharesKeys || std::ranges::all_of(node.sample, isIndexed)) ||
         (proof == ShapeProof::Strong && longest.members < 5) || !looksKeyedByRow(node, longest, sharesKeys)))
        return std::nullopt;
    DocumentTable table{DocumentTable::Shape::Columns, place.path, longest.members, node.values};
    table.columnsAreKeyed = true;
    for (const TreeOutline &column : node.sample) {
        table.names.push_back(column.key);
        table.columnPaths.push_back(place.below(column).path);
    }
    settleGridNames(table, !sharesKeys || !longest.counts);
    return table;
}

/// One column, keyed by number or date.
std::optional<DocumentTable> seriesAt(const OutlinedPlace &place, ShapeProof proof)
{
    const TreeOutline &node = *place.node;
    const bool isSeries = node.indexKeys == node.members && node.members >= 5 && soleKindIn(node);
    if (node.containers() > 0 || (proof != ShapeProof::Chosen && !isSeries))
        return std::nullopt;
    DocumentTable table{DocumentTable::Shape::Columns, place.path, node.members, node.values, {"value"}, {place.path}};
    table.columnsAreKeyed = true;
    settleGridNames(table, true);
    return table;
}

// An array for each column

struct ParallelArray {
    const TreeOutline *node;
    std::string path;
    std::string name;
    bool isNested;
};

/// Also looks into objects, and into lists of one object.
void gatherArrays(const OutlinedPlace &place, const std::string &prefix, std::vector<ParallelArray> &arrays)
{
    const bool holdsRecords = std::ranges::any_of(place.node->sample, [](const TreeOutline &member) {
        return member.kind == NodeKind::Array && (member.members == 0 || member.containers() > 0);
    });
    for (const TreeOutline &member : place.node->sample) {
        const OutlinedPlace inner = place.below(member);
        const bool isListOfOne = member.isListOf(NodeKind::Object) && member.sample.size() == 1;
        const NameHint hint = member.containers() > 0 ? hintInName(toQString(member.key)) : NameHint::None;
        // JavaScript writes a typed array as an object whose keys count.
        const bool countsLikeArray = member.kind == NodeKind::Object && member.counts && member.members > 1;
        if ((member.kind == NodeKind::Object && !countsLikeArray) || isListOfOne) {
            const OutlinedPlace object = isListOfOne ? inner.below(member.sample.front()) : inner;
            if (hint != NameHint::Metadata && hasDistinctPaths(*object.node))
                gatherArrays(object, prefix + member.key + '.', arrays);
        } else if (member.isContainer() && hint == NameHint::None && !(holdsRecords && isKeyOfColumnList(member.key))) {
            arrays.push_back({&member, inner.path, prefix + member.key, !prefix.empty()});
        }
    }
}

/// Keeps the arrays of the commonest length, and returns whether enough of them have it.
bool keepArraysOfOneLength(std::vector<ParallelArray> &arrays)
{
    std::map<qint64, qint64> plainBySize;
    for (const ParallelArray &array : arrays) {
        if (!array.isNested && array.node->members > 0 && array.node->containers() == 0)
            plainBySize[array.node->members] = 0;
    }
    for (const ParallelArray &array : arrays) {
        if (array.node->containers() == 0 && plainBySize.contains(array.node->members))
            ++plainBySize[array.node->members];
    }
    const auto [size, agreeing] = commonestSize(plainBySize);
    const auto differs = [wanted = size](const ParallelArray &array) { return array.node->members != wanted; };
    const auto dissenting = std::ranges::count_if(arrays, [&](const ParallelArray &array) {
        return differs(array) && !array.isNested && array.node->members > 0 && array.node->containers() == 0;
    });
    if (agreeing < 2 || dissenting * 2 > agreeing || (dissenting > 0 && size < 5))
        return false;
    std::erase_if(arrays, differs);
    return true;
}

/// Two short lists in a record, such as its tags and its authors, may have one length by chance.
bool looksParallel(const TreeOutline &node, const std::vector<ParallelArray> &arrays, ShapeProof proof)
{
    const qint64 size = arrays.front().node->members;
    if (proof == ShapeProof::Usual && std::ssize(arrays) == node.members &&
        std::ranges::none_of(arrays, &ParallelArray::isNested))
        return size >= 2;
    const bool hasNumbers =
        std::ranges::any_of(arrays, [](const ParallelArray &array) { return array.node->count(NodeKind::Number) > 0; });
    const qint64 values = sumOf(arrays, [](const ParallelArray &array) { return array.node->values; });
    if (values * 4 < node.values || (node.hasId && (proof == ShapeProof::Strong || size < 10)))
        return false;
    if (proof == ShapeProof::Strong)
        return hasNumbers && (size >= 5 || (size >= 2 && arrays.size() >= 4));
    return size >= 10 || (hasNumbers && size >= 2 && size * std::ssize(arrays) >= 6);
}

std::optional<DocumentTable> parallelArraysAt(const OutlinedPlace &place, ShapeProof proof)
{
    std::vector<ParallelArray> arrays;
    gatherArrays(place, {}, arrays);
    const bool agree = keepArraysOfOneLength(arrays);
    if (arrays.empty() || std::ssize(arrays) > widestGrid ||
        (proof != ShapeProof::Chosen && !(agree && looksParallel(*place.node, arrays, proof))))
        return std::nullopt;
    DocumentTable table{DocumentTable::Shape::Columns, place.path};
    for (const ParallelArray &array : arrays) {
        table.records = std::max(table.records, array.node->members);
        table.values += array.node->values;
        table.names.push_back(array.name);
        table.columnPaths.push_back(array.path);
    }
    settleGridNames(table, false);
    return table;
}

} // namespace

QString DocumentTable::place() const
{
    return shownPath(path) + (shape == Shape::Rows ? rowsSuffix : shape == Shape::Columns ? columnsSuffix : QString());
}

OutlinedPlace OutlinedPlace::below(const TreeOutline &member) const
{
    return {&member, pathBelow(path, member.key), node, path};
}

bool hasDistinctPaths(const TreeOutline &node)
{
    std::set<std::string_view> keys;
    for (const TreeOutline &member : node.sample) {
        if (!keys.insert(member.key).second || (member.key.empty() && member.isContainer()))
            return false;
    }
    // The key `a.b` has the path of `b` in `a`.
    return std::ranges::none_of(node.sample, [&](const TreeOutline &outer) {
        return std::ranges::any_of(
            outer.sample, [&](const TreeOutline &inner) { return keys.contains(pathBelow(outer.key, inner.key)); });
    });
}

std::vector<std::string> describedColumns(const TreeOutline &list)
{
    const auto hasName = [](const TreeOutline &column) { return !column.isContainer() || !column.text.empty(); };
    std::vector<std::string> names;
    if (list.kind == NodeKind::Array && isKeyOfColumnList(list.key) && std::ssize(list.sample) == list.members &&
        std::ranges::all_of(list.sample, hasName))
        std::ranges::transform(list.sample, std::back_inserter(names), &TreeOutline::text);
    return names;
}

std::optional<DocumentTable> rowsAt(const OutlinedPlace &place, ShapeProof proof, std::optional<int> headerRows)
{
    const TreeOutline &rows = *place.node;
    const bool isChosen = proof == ShapeProof::Chosen;
    if (rows.kind != NodeKind::Array || (!isChosen && rows.count(NodeKind::Array) * 3 < rows.members * 2))
        return std::nullopt;
    std::map<qint64, qint64> rowsByWidth;
    qint64 plainCells = 0;
    for (const TreeOutline &row : rows.sample) {
        if (row.kind == NodeKind::Array) {
            ++rowsByWidth[row.members];
            plainCells += row.members - row.containers();
        }
    }
    const bool awaitsRows = rows.members == 0 && (isChosen || hintInName(toQString(rows.key)) == NameHint::Records);
    const auto fits = [&](qint64 names) { return awaitsRows || rowsByWidth.contains(names); };
    const OutlinedPlace holder{place.parent, place.parentPath};
    const bool hasHolder = place.parent && place.parent->kind == NodeKind::Object;

    DocumentTable table{DocumentTable::Shape::Rows, place.path, rows.members, rows.values};
    if (!hasHolder || !findColumnList(holder, rows, fits, table)) {
        const auto [width, alike] = commonestSize(rowsByWidth);
        const bool startsWithRow = !rows.sample.empty() && rows.sample.front().kind == NodeKind::Array &&
                                   std::ssize(rows.sample.front().sample) == rows.sample.front().members &&
                                   rows.sample.front().members > 0 && rows.sample.front().containers() == 0;
        table.firstRowIsNames = startsWithRow && (headerRows ? *headerRows > 0 : startsWithNames(rows));
        const bool isRegular = table.firstRowIsNames || (width > 1 && alike * 3 >= std::ssize(rows.sample) * 2);
        if (width > widestGrid ||
            (!isChosen && (proof == ShapeProof::Strong || !isRegular || plainCells * 2 < width * alike)))
            return std::nullopt;
        if (table.firstRowIsNames)
            std::ranges::transform(rows.sample.front().sample, std::back_inserter(table.names), &TreeOutline::text);
        else
            table.names.resize(static_cast<size_t>(width));
        table.records -= table.firstRowIsNames ? 1 : 0;
    }
    settleGridNames(table, hasHolder && findRowLabels(holder, table));
    return table;
}

std::optional<DocumentTable> columnsAt(const OutlinedPlace &place, ShapeProof proof)
{
    const TreeOutline &node = *place.node;
    if (node.kind != NodeKind::Object || !hasDistinctPaths(node) ||
        std::ranges::count_if(node.sample, &TreeOutline::isContainer) < node.containers())
        return std::nullopt;
    if (node.containers() == 0)
        return seriesAt(place, proof);
    if (node.holdsOnly(NodeKind::Object))
        return keyedColumnsAt(place, proof);
    // Arrays that are keyed by date or id are records.
    if (proof != ShapeProof::Chosen && node.indexKeys == node.members)
        return std::nullopt;
    return parallelArraysAt(place, proof);
}

} // namespace ingot
