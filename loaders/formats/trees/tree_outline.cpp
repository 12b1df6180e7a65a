#include "loaders/formats/trees/tree_outline.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/trees/wrapped_values.h"

#include <algorithm>
#include <utility>

namespace ingot {
namespace {

constexpr qint64 usualSampleSize = 40;
constexpr size_t outlinedTextBytes = 256;
constexpr size_t deepestOutline = 12;

TreeOutline::Kind outlinedKindOf(const Field &value)
{
    using enum TreeOutline::Kind;
    if (value.isNull())
        return Null;
    if (value.kind == Field::Kind::Scalar)
        return value.text == "true" || value.text == "false" ? Boolean
               : plainNumber<double>(value.text)             ? Number
                                                             : Text;
    if (value.kind == Field::Kind::Number)
        return value.text == missingNumber ? Null : Number;
    return value.kind == Field::Kind::Json ? Boolean : Text;
}

bool spellsPosition(std::string_view text, qint64 position)
{
    return plainNumber<qint64>(text) == position && (text.size() == 1 || text.front() > '0');
}

void countMember(TreeOutline &parent, TreeOutline::Kind kind)
{
    ++parent.members;
    ++parent.membersByKind.at(static_cast<size_t>(kind));
}

void adoptMember(TreeOutline &parent, TreeOutline member)
{
    if (member.kind == TreeOutline::Kind::Object && member.members == 1 && isWrapperKey(member.firstKey))
        member.kind = TreeOutline::Kind::Wrapped;
    countMember(parent, member.kind);
    parent.values += member.values;
    parent.sample.push_back(std::move(member));
}

} // namespace

bool isKeyOfColumnList(std::string_view key)
{
    constexpr std::array usual{"columns", "fields",      "column_names", "columnnames",   "colnames",
                               "cols",    "headers",     "header",       "columnheaders", "column_headers",
                               "schema",  "field_names", "fieldnames",   "meta"};
    return std::ranges::any_of(usual, [&](const char *name) { return equalsIgnoringCase(key, name); });
}

TreeOutliner::TreeOutliner(qint64 patienceInValues, std::function<bool(const TreeOutline &)> isEnough)
    : m_patienceInValues(patienceInValues), m_isEnough(std::move(isEnough))
{
}

bool TreeOutliner::samplesNext(bool isContainer)
{
    const Level &parent = m_open.back();
    const bool isObject = parent.node.kind == TreeOutline::Kind::Object;
    // Each object or array in an object may be a column or a table, so those are sampled the longest.
    const bool hasRoom = isObject && isContainer
                             ? parent.mostSampled > 0 && parent.node.containers() < mostOutlinedMembers
                             : parent.node.members < parent.mostSampled;
    // Records must not use up the share of the envelope and the names that follow them.
    const qint64 budget = parent.mostSampled == mostOutlinedMembers ? 30'000
                          : parent.isInArray || !isContainer        ? 10'000
                          : m_open.size() > 2                       ? 20'000
                                                                    : 25'000;
    const bool samples =
        hasRoom && m_sampled < budget && m_open.size() < deepestOutline && parent.key.size() <= outlinedTextBytes;
    m_sampled += samples ? 1 : 0;
    return samples;
}

TreeOutline TreeOutliner::nextMember(TreeOutline::Kind kind) const
{
    const Level &parent = m_open.back();
    return {kind, parent.node.kind == TreeOutline::Kind::Array ? std::to_string(parent.node.members) : parent.key};
}

qint64 TreeOutliner::sampleSizeOfNext(Bracket bracket) const
{
    const Level &parent = m_open.back();
    const bool isInList = parent.node.kind == TreeOutline::Kind::Array;
    const bool mayHoldNames = isInList ? parent.node.members == 0 : isKeyOfColumnList(parent.key);
    if (bracket == Bracket::Array && mayHoldNames)
        return mostOutlinedMembers;
    const bool describesColumn = isInList && isKeyOfColumnList(parent.node.key);
    return !describesColumn && parent.node.containers() < (isInList ? 12 : usualSampleSize) ? usualSampleSize : 0;
}

void TreeOutliner::open(Bracket bracket)
{
    const TreeOutline::Kind kind = bracket == Bracket::Object ? TreeOutline::Kind::Object : TreeOutline::Kind::Array;
    if (m_hiddenDepth > 0) {
        ++m_hiddenDepth;
        return;
    }
    if (m_open.empty()) {
        m_open.push_back({{kind}, {}, usualSampleSize, bracket == Bracket::Array});
        return;
    }
    Level &parent = m_open.back();
    parent.node.counts = parent.node.counts && parent.node.kind == TreeOutline::Kind::Object;
    if (samplesNext(true)) {
        m_open.push_back(
            {nextMember(kind), {}, sampleSizeOfNext(bracket), parent.isInArray || bracket == Bracket::Array});
        return;
    }
    countMember(parent.node, kind);
    m_hiddenDepth = 1;
    considerSettling();
}

void TreeOutliner::close()
{
    if (m_hiddenDepth > 0) {
        --m_hiddenDepth;
        return;
    }
    TreeOutline closed = std::move(m_open.back().node);
    m_open.pop_back();
    if (m_open.empty())
        m_root = std::move(closed);
    else
        adoptMember(m_open.back().node, std::move(closed));
}

void TreeOutliner::key(std::string_view name)
{
    if (m_hiddenDepth > 0)
        return;
    Level &level = m_open.back();
    TreeOutline &node = level.node;
    if (node.members == 0)
        node.firstKey = startOf(name, outlinedTextBytes);
    const auto digits = std::ranges::count_if(name, isDigit);
    node.numberedKeys += digits > 0 && digits * 3 >= std::ssize(name) ? 1 : 0;
    node.indexKeys += digits * 2 > std::ssize(name) && !isAsciiLetter(name.front()) ? 1 : 0;
    node.keyDigest = node.keyDigest * 1'000'003 + std::hash<std::string_view>()(name);
    node.keysRise = node.keysRise && (node.members == 0 || comesBefore(level.key, name));
    node.counts = node.counts && spellsPosition(name, node.members);
    level.key = name;
}

void TreeOutliner::scalar(const Field &value)
{
    ++m_values;
    if (m_open.empty())
        return;
    TreeOutline &parent = m_open.back().node;
    ++parent.values;
    if (m_hiddenDepth > 0)
        return;
    const TreeOutline::Kind kind = outlinedKindOf(value);
    if (parent.kind == TreeOutline::Kind::Array)
        parent.counts =
            parent.counts && kind == TreeOutline::Kind::Number && spellsPosition(value.text, parent.members);
    else if (parent.members < usualSampleSize)
        noteName(value);
    if (samplesNext(false)) {
        parent.sample.push_back(nextMember(kind));
        parent.sample.back().text = startOf(value.text, outlinedTextBytes);
    } else if (m_open.size() == 1) {
        considerSettling();
    }
    countMember(parent, kind);
}

void TreeOutliner::noteName(const Field &value)
{
    constexpr std::array keys{"name", "column_name", "columnname", "field", "id",
                              "key",  "code",        "label",      "title", "text"};
    Level &level = m_open.back();
    level.node.hasId = level.node.hasId || equalsIgnoringCase(level.key, "id") || level.key == "_id";
    const auto isKey = [&](const char *name) { return equalsIgnoringCase(level.key, name); };
    const auto rank = static_cast<size_t>(std::ranges::find_if(keys, isKey) - keys.begin());
    if (rank < keys.size() && rank < level.nameRank && !value.text.empty() &&
        outlinedKindOf(value) == TreeOutline::Kind::Text) {
        level.nameRank = rank;
        level.node.text = startOf(value.text, outlinedTextBytes);
    }
}

/// Rows and columns are no such list, because their names and the other columns may follow.
bool TreeOutliner::isInLongList() const
{
    const TreeOutline &node = m_open.back().node;
    if (node.count(TreeOutline::Kind::Object) < 100 || node.count(TreeOutline::Kind::Object) * 2 < node.members)
        return false;
    const auto runsBeside = [&](const TreeOutline &sibling) {
        return sibling.kind == node.kind && sibling.members >= node.members && sibling.containers() == 0;
    };
    const bool isWrapped = node.count(TreeOutline::Kind::Wrapped) > 0;
    return m_open.size() == 1 ||
           (!isWrapped && std::ranges::none_of(m_open[m_open.size() - 2].node.sample, runsBeside));
}

void TreeOutliner::considerSettling()
{
    const TreeOutline &root = m_open.front().node;
    if (root.kind == TreeOutline::Kind::Array && root.members >= usualSampleSize)
        m_isSettled = true;
    else if (m_values > m_patienceInValues && m_isEnough && isInLongList())
        m_isSettled = std::exchange(m_isEnough, {})(outline());
}

TreeOutline TreeOutliner::outline() const
{
    std::optional<TreeOutline> inner;
    for (size_t depth = m_open.size(); depth-- > 0;) {
        TreeOutline node = m_open[depth].node;
        if (inner)
            adoptMember(node, std::move(*inner));
        inner = std::move(node);
    }
    return std::move(inner).value_or(m_root);
}

} // namespace ingot
