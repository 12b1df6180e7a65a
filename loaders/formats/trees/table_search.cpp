#include "loaders/formats/trees/table_search.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/trees/record_finder.h"

#include <QRegularExpression>

namespace ingot {
namespace {

/// A list or an object with more members than this holds records, and not tables.
constexpr qint64 mostTablesInList = 10;
constexpr size_t mostDocumentParts = 200;

/// Walks an outline, and lists its tables.
class TableSearch
{
public:
    TableSearch(const TreeOutline &root, std::optional<int> headerRows) : m_headerRows(headerRows)
    {
        visit({&root}, Standing::Envelope);
    }

    std::vector<DocumentTable> tables;

private:
    using Kind = TreeOutline::Kind;
    using Shape = DocumentTable::Shape;

    /// Within what may be a record, only a grid is a table. Among records that are alike, it must also have names.
    enum class Standing { Envelope, LoneRecord, OneOfRecords };

    static ShapeProof proofFor(Standing standing)
    {
        return standing == Standing::Envelope ? ShapeProof::Usual : ShapeProof::Strong;
    }

    void visit(const OutlinedPlace &place, Standing standing)
    {
        if (place.node->kind == Kind::Array)
            visitArray(place, standing);
        else if (place.node->kind == Kind::Object && hasDistinctPaths(*place.node))
            visitObject(place, standing);
    }

    void visitArray(const OutlinedPlace &place, Standing standing)
    {
        const TreeOutline &node = *place.node;
        if (std::optional<DocumentTable> rows = rowsAt(place, proofFor(standing), m_headerRows)) {
            tables.push_back(std::move(*rows));
        } else if (const TreeOutline *page = place.parent ? nullptr : recordsBesidePaging(node)) {
            tables.push_back({Shape::List, page->key, page->members, page->values});
        } else if (node.containers() == node.members && describedColumns(node).empty()) {
            if (node.members > 0 || hintInName(shownPath(place.path)) == NameHint::Records)
                visitRecords(place, standing, node.members == 1 ? Standing::LoneRecord : Standing::OneOfRecords);
        }
    }

    /// As in `[{"page": 1}, [{"id": 7}]]`.
    static const TreeOutline *recordsBesidePaging(const TreeOutline &root)
    {
        const TreeOutline *list = itemWith(root.sample, &TreeOutline::kind, Kind::Array);
        const bool isPage = list && root.members == 2 && root.count(Kind::Object) == 1;
        return isPage && list->count(Kind::Object) == list->members ? list : nullptr;
    }

    void visitObject(const OutlinedPlace &place, Standing standing)
    {
        const TreeOutline &node = *place.node;
        std::optional<DocumentTable> columns =
            standing == Standing::OneOfRecords ? std::nullopt : columnsAt(place, proofFor(standing));
        if (!columns && holdsKeyedRecords(node)) {
            const auto isLikeFirst = [&](const TreeOutline &member) {
                return member.keyDigest == node.sample.front().keyDigest;
            };
            visitRecords(place, standing,
                         std::ranges::count_if(node.sample, isLikeFirst) > 1 ? Standing::OneOfRecords
                                                                             : Standing::LoneRecord);
            return;
        }
        if (columns)
            tables.push_back(*columns);
        for (const TreeOutline &member : node.sample) {
            const OutlinedPlace inner = place.below(member);
            const auto liesInMember = [&](const std::string &path) {
                return path == inner.path || path.starts_with(inner.path + '.');
            };
            if (member.isContainer() && (!columns || std::ranges::none_of(columns->columnPaths, liesInMember)))
                visit(inner, standing);
        }
    }

    static bool holdsKeyedRecords(const TreeOutline &node)
    {
        const TreeOutline *first = itemWith(node.sample, &TreeOutline::kind, Kind::Object);
        if (!first || node.containers() != node.members)
            return false;
        const auto alike = std::ranges::count_if(node.sample, [&](const TreeOutline &member) {
            return member.kind == Kind::Object && member.firstKey == first->firstKey;
        });
        return node.numberedKeys == node.members || (alike >= 2 && alike * 3 >= std::ssize(node.sample) * 2);
    }

    /// A few records that consist mostly of grids are only the envelopes of those.
    void visitRecords(const OutlinedPlace &place, Standing standing, Standing ofMembers)
    {
        const TreeOutline &node = *place.node;
        const size_t before = tables.size();
        const bool isKeyed = node.kind == Kind::Object;
        if (node.members <= mostTablesInList && !(isKeyed && node.numberedKeys == node.members)) {
            for (const TreeOutline &member : node.sample)
                visit(place.below(member), std::max(standing, ofMembers));
        }
        const auto inner = std::span(tables).subspan(before);
        const qint64 share = node.members == 1 ? 4 : 2;
        const auto hasNames = [](const DocumentTable &table) { return table.namesPath.has_value(); };
        if (!inner.empty() &&
            (std::ranges::all_of(inner, hasNames) || sumOf(inner, &DocumentTable::values) * share >= node.values))
            return;
        tables.resize(before);
        if (standing == Standing::Envelope)
            tables.push_back({isKeyed ? Shape::Keyed : Shape::List, place.path, node.members, node.values});
    }

    std::optional<int> m_headerRows;
};

/// Sends a document to both surveys, until neither wants more.
class SurveyPair final : public TreeEvents
{
public:
    SurveyPair(EnvelopeSurvey &envelope, TreeOutliner &outliner) : m_envelope(envelope), m_outliner(outliner) {}

    void open(Bracket bracket) override
    {
        send([&](auto &survey) { survey.open(bracket); });
    }
    void close() override
    {
        send([](auto &survey) { survey.close(); });
    }
    void key(std::string_view name) override
    {
        send([&](auto &survey) { survey.key(name); });
    }
    void scalar(const Field &value) override
    {
        send([&](auto &survey) { survey.scalar(value); });
    }

    bool envelopeIsSettled() const { return m_envelopeIsSettled; }

private:
    void send(const auto &event)
    {
        try {
            if (!m_envelopeIsSettled)
                event(m_envelope);
        } catch (const EnvelopeSurvey::Settled &) {
            m_envelopeIsSettled = true;
        }
        if (!m_outliner.isSettled())
            event(m_outliner);
        else if (m_envelopeIsSettled)
            throw EnvelopeSurvey::Settled();
    }

    EnvelopeSurvey &m_envelope;
    TreeOutliner &m_outliner;
    bool m_envelopeIsSettled = false;
};

NameHint hintOfTable(const DocumentTable &table)
{
    return hintInName(shownPath(table.path));
}

std::optional<OutlinedPlace> outlinedPlaceAt(const OutlinedPlace &from, const std::string &path)
{
    if (from.path == path)
        return from;
    for (const TreeOutline &member : from.node->sample) {
        const OutlinedPlace inner = from.below(member);
        if (!member.isContainer() || (inner.path != path && !path.starts_with(inner.path + '.')))
            continue;
        if (std::optional<OutlinedPlace> found = outlinedPlaceAt(inner, path))
            return found;
    }
    return std::nullopt;
}

/// Whether the table is what a request asked for, so that small lists beside it only explain it.
bool isAnswerInEnvelope(const DocumentTable &table, const DocumentSurvey &survey)
{
    static const QRegularExpression paging(
        R"(^_?(total|count|page|paging|pagination|next|offset|limit|status$|success$|meta$|links$|has_?more))",
        QRegularExpression::CaseInsensitiveOption);
    const auto tellsOfPaging = [](const TreeOutline &member) { return toQString(member.key).contains(paging); };
    // Items may as well be those of the orders beside them.
    return (hintOfTable(table) == NameHint::Records && !table.path.ends_with("items")) ||
           std::ranges::any_of(survey.outline.sample, tellsOfPaging);
}

} // namespace

std::vector<DocumentTable> DocumentSurvey::parts() const
{
    std::vector<DocumentTable> found = tables;
    std::erase_if(found, [&](const DocumentTable &table) {
        // Objects that are alike under names of their own are more often settings than records.
        const std::optional<OutlinedPlace> keyed =
            table.shape == DocumentTable::Shape::Keyed ? placeAt(table.place()) : std::nullopt;
        return hintOfTable(table) == NameHint::Metadata || table.records < (outline.hasId ? 2 : 1) ||
               (keyed && keyed->node->numberedKeys < keyed->node->members);
    });
    if (found.empty())
        return {};
    const DocumentTable largest = *std::ranges::max_element(found, {}, &DocumentTable::values);
    if (isAnswerInEnvelope(largest, *this)) {
        std::erase_if(found, [&](const DocumentTable &table) {
            const bool isPeer = table.shape == largest.shape && table.isGrid();
            const bool isAside = hintOfTable(table) < hintOfTable(largest);
            return !isPeer && table.records <= 50 && table.values * (isAside ? 2 : 10) <= largest.values;
        });
    }
    const bool holdMostOfIt = sumOf(tables, &DocumentTable::values) * 3 >= outline.values &&
                              std::ranges::none_of(tables, [&](const DocumentTable &table) {
                                  return table.values > largest.values && hintOfTable(table) != NameHint::Metadata;
                              });
    if (found.size() < 2 || found.size() > mostDocumentParts || !holdMostOfIt)
        found.clear();
    return found;
}

std::optional<DocumentTable> DocumentSurvey::likeliestLaidOutTable() const
{
    const auto best = std::ranges::max_element(
        tables, {}, [](const DocumentTable &table) { return std::pair(hintOfTable(table), table.records); });
    if (best == tables.end())
        return std::nullopt;
    const bool isPage = outline.kind == TreeOutline::Kind::Array && !best->path.empty();
    const bool weighsEnough =
        best->namesPath || shownPath(best->path) == writtenPath ||
        (hintOfTable(*best) != NameHint::Metadata && sumOf(tables, &DocumentTable::values) * 4 >= outline.values);
    return isPage || (best->isGrid() && weighsEnough) ? std::optional(*best) : std::nullopt;
}

std::optional<OutlinedPlace> DocumentSurvey::placeAt(const QString &path) const
{
    return outlinedPlaceAt({&outline}, path == rootPath ? std::string() : path.toStdString());
}

QString barePath(const QString &place)
{
    for (const QString &suffix : {rowsSuffix, columnsSuffix}) {
        if (place.endsWith(suffix))
            return place.chopped(suffix.size());
    }
    return place;
}

DocumentSurvey surveyDocument(TreeDocument &document, const ReadOptions &options, DocumentSurvey::Reach reach)
{
    const auto isEnough = [&](const TreeOutline &soFar) {
        if (reach == DocumentSurvey::Reach::FirstTable)
            return true;
        const DocumentSurvey seen{.outline = soFar, .tables = TableSearch(soFar, options.headerRows).tables};
        return seen.parts().empty() &&
               (!options.recordPath || seen.placeAt(normalisedPath(barePath(*options.recordPath), {})));
    };
    EnvelopeSurvey envelope;
    TreeOutliner outliner(reach == DocumentSurvey::Reach::FirstTable ? 100'000 : 1'000'000, isEnough);
    bool isStream = false;
    const auto parse = [&] {
        if (options.isLiteral)
            return document.parseFirst(envelope);
        SurveyPair both(envelope, outliner);
        isStream = document.parseFirst(both);
        if (both.envelopeIsSettled())
            throw EnvelopeSurvey::Settled();
        return isStream;
    };
    SourceLayout written;
    const bool isKeyed = envelope.choose(parse, options, written);
    DocumentSurvey survey{std::move(written.recordPlaces), written.recordPath, isKeyed};
    if (!isStream) {
        survey.outline = outliner.outline();
        survey.tables = TableSearch(survey.outline, options.headerRows).tables;
    }
    return survey;
}

} // namespace ingot
