#include "loaders/sources/remote/joined_value.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"

namespace ingot {
namespace {

constexpr size_t mostJoinedKeys = 400;

/// The text without the white space, which is enough to tell whether two lists of names are the same.
std::string denseText(const Spool &spool, ByteRange range)
{
    std::string text;
    copyRange(spool, range, [&](std::string_view bytes) {
        std::ranges::copy_if(bytes, std::back_inserter(text), [](uchar sign) { return sign > ' '; });
    });
    return text;
}

/// The way to the second page says nothing of the whole, changes from run to run, and may hold a token.
bool leadsToOtherPages(const PageNode &node)
{
    const QByteArray word = node.word();
    return node.isAside() && (word.contains("next") || word.contains("cursor")) && node.records() == 0;
}

} // namespace

void copyRange(const Spool &spool, ByteRange range, const ByteSink &sink)
{
    std::string block(static_cast<size_t>(std::min<qint64>(range.end - range.begin, 256 << 10)), '\0');
    while (range.begin < range.end) {
        const size_t wanted = std::min(block.size(), static_cast<size_t>(range.end - range.begin));
        const size_t size = spool.read(range.begin, std::span(block).first(wanted));
        sink({block.data(), size});
        range.begin += static_cast<qint64>(size);
    }
}

bool JoinedValue::add(const PageNode &node, qint64 offset, const Spool &spool)
{
    using enum PageNode::Kind;
    const ByteRange range{node.range.begin + offset, node.range.end + offset};
    const bool wasContainer = m_kind >= Array;
    if (!node.isContainer()) {
        if (m_scalar.end == 0)
            m_scalar = range;
        return m_isAside || m_members == 0 || !node.isSet();
    }
    if (!wasContainer || m_members == 0)
        m_kind = node.kind;
    if (node.members == 0)
        return true;
    if (m_kind != node.kind)
        return m_isAside;
    if (m_namesColumns && m_kind == Array && !m_ranges.empty())
        return denseText(spool, m_ranges.front()) == denseText(spool, range);
    m_ranges.push_back(range);
    m_members += node.members;
    m_containers += node.containers;
    return m_kind == Array || addMembers(node, offset, spool);
}

bool JoinedValue::addMembers(const PageNode &object, qint64 offset, const Spool &spool)
{
    m_isLarge = m_isLarge || std::ssize(object.children) < object.members || m_children.size() > mostJoinedKeys;
    if (m_isLarge) {
        // Joined without a look, a list would stand under its key once for each page.
        const bool hidesAList = std::ranges::any_of(m_children, [](auto &inner) { return inner.m_ranges.size() > 1; });
        m_children.clear();
        return m_isAside || !hidesAList;
    }
    // A list of columns is the data itself where the page has no other.
    const bool hasOtherList = std::ranges::any_of(object.children, [](const PageNode &node) {
        return node.isContainer() && !node.isAside() && !node.mayNameColumns();
    });
    bool fits = true;
    for (const PageNode &node : object.children) {
        if (leadsToOtherPages(node) && (!node.isContainer() || node.containers == 0) &&
            object.containers < object.members)
            continue;
        JoinedValue *known = itemWith(m_children, &JoinedValue::m_key, node.key);
        if (!known) {
            known = &m_children.emplace_back();
            known->m_key = node.key;
            known->m_isAside =
                m_isAside ||
                (node.isAside() && (node.kind != PageNode::Kind::Array || hasOtherList || object.records() == 0));
            known->m_namesColumns = m_namesColumns || (node.mayNameColumns() && hasOtherList);
        }
        fits = known->add(node, offset, spool) && fits;
    }
    return fits;
}

bool JoinedValue::isKeyed() const
{
    return m_kind == PageNode::Kind::Object && m_containers == m_members && m_ranges.size() > 1 &&
           (m_isLarge || std::ssize(m_children) == m_members);
}

bool JoinedValue::holdsRecords() const
{
    if (m_isAside || m_namesColumns)
        return false;
    static const QStringList usual{"", "data", "items", "results", "records", "rows", "value", "values", "ids"};
    if (m_kind == PageNode::Kind::Array)
        return m_containers > 0 || usual.contains(toQString(m_key), Qt::CaseInsensitive);
    // Several arrays of plain values and nothing else are a table by columns.
    const bool isByColumns =
        m_children.size() > 1 && std::ranges::all_of(m_children, [&](const JoinedValue &inner) {
            return inner.m_kind == PageNode::Kind::Array && inner.m_members == m_children.front().m_members;
        });
    return isByColumns || isKeyed() || std::ranges::any_of(m_children, &JoinedValue::holdsRecords);
}

bool JoinedValue::holdsRecordsAt(const QString &wanted, const QString &path) const
{
    if (path == wanted || (!wanted.isEmpty() && path.endsWith(u'.' + wanted)))
        return m_kind == PageNode::Kind::Array || isKeyed();
    return std::ranges::any_of(m_children, [&](const JoinedValue &inner) {
        return inner.holdsRecordsAt(wanted, (path.isEmpty() ? path : path + u'.') + toQString(inner.m_key));
    });
}

bool JoinedValue::knows(const std::string &key) const
{
    return itemWith(m_children, &JoinedValue::m_key, key) != nullptr;
}

void JoinedValue::write(const Spool &spool, const ByteSink &sink) const
{
    using enum PageNode::Kind;
    sink(m_kind == Object ? "{" : "[");
    std::string before;
    if (m_kind == Array || m_isLarge) {
        for (const ByteRange &range : m_ranges) {
            sink(std::exchange(before, ",\n"));
            copyRange(spool, range, sink);
        }
    }
    for (const JoinedValue &inner : m_children) {
        const bool isContainer = inner.m_kind >= Array;
        if (m_kind == Object) {
            appendJsonString(before, inner.m_key);
            before += isContainer ? ":" : "";
        }
        sink(std::exchange(before, ","));
        if (isContainer)
            inner.write(spool, sink);
        else
            copyRange(spool, inner.m_scalar, sink);
    }
    sink(m_kind == Object ? "}" : "]");
}

} // namespace ingot
