#include "loaders/sources/remote/page_outline.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"

#include <rapidjson/reader.h>

namespace ingot {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON's names

class PageStream
{
public:
    using Ch = char;

    PageStream(ByteStream &bytes, const Job &job) : m_bytes(bytes), m_job(job)
    {
        refill();
        if (std::string_view(m_block).starts_with(utf8ByteOrderMark))
            m_next = utf8ByteOrderMark.size();
    }

    Ch Peek() const { return m_block[m_next]; }
    Ch Take()
    {
        const Ch taken = Peek();
        if (!atEnd() && ++m_next == m_block.size()) [[unlikely]]
            refill();
        return taken;
    }
    size_t Tell() const { return m_dropped + m_next; }
    static Ch *PutBegin() { return nullptr; }
    static void Put(Ch /*character*/) {}
    static size_t PutEnd(Ch * /*begin*/) { return 0; }

    bool atEnd() const { return m_next == m_block.size(); }
    /// Returns the offset, and notes that the parser has moved on.
    qint64 reached() { return static_cast<qint64>(m_reached = Tell()); }

private:
    void refill()
    {
        constexpr size_t longestValue = 256 << 20;
        m_job.throwIfCancelled();
        m_dropped += m_block.size();
        m_next = 0;
        m_block.resize(m_dropped - m_reached > longestValue ? 0 : 64 << 10);
        m_block.resize(m_bytes.fill(m_block));
    }

    ByteStream &m_bytes;
    const Job &m_job;
    std::string m_block;
    size_t m_next = 0;
    size_t m_dropped = 0;
    size_t m_reached = 0;
};

class PageOutliner : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, PageOutliner>
{
public:
    using Kind = PageNode::Kind;

    explicit PageOutliner(PageStream &stream) : m_stream(stream) {}

    bool Null() { return scalar(Kind::Null, {}); }
    bool Bool(bool value) { return scalar(Kind::Boolean, value ? "true" : "false"); }
    bool RawNumber(const char *text, size_t size, bool /*copy*/) { return scalar(Kind::Number, {text, size}); }
    bool String(const char *text, size_t size, bool /*copy*/) { return scalar(Kind::String, {text, size}); }
    bool Key(const char *text, size_t size, bool /*copy*/)
    {
        m_keyEnd = m_stream.reached();
        if (m_hidden == 0)
            m_key.assign(text, size);
        return true;
    }
    bool StartObject() { return open(Kind::Object); }
    bool StartArray() { return open(Kind::Array); }
    bool EndObject(size_t /*members*/) { return close(); }
    bool EndArray(size_t /*members*/) { return close(); }

    PageNode root;

private:
    /// Counts the value that begins, and returns whether it gets a node.
    bool admit(bool isContainer)
    {
        if (m_hidden > 0 || m_open.empty())
            return m_hidden == 0;
        PageNode &parent = m_open.back();
        parent.containers += isContainer ? 1 : 0;
        const qint64 place = parent.members++;
        if (parent.kind == Kind::Array) {
            m_key = std::to_string(place);
            const bool holdsLinks = place < 50 && (parent.word() == "link" || parent.word().endsWith("links"));
            return holdsLinks || (m_open.size() == 1 && place < 2);
        }
        // Past an envelope's size, only what tells of other pages is of interest.
        const bool hasRoom = place < 200 && (m_open.size() <= 2 || (m_open.size() <= 8 && m_nodes < 20'000));
        return hasRoom || (m_open.size() == 1 && parent.children.size() < 400 && PageNode{m_key}.isAside());
    }

    void finish(PageNode node)
    {
        ++m_nodes;
        if (m_open.empty())
            root = std::move(node);
        else
            m_open.back().children.push_back(std::move(node));
    }

    bool scalar(PageNode::Kind kind, std::string_view text)
    {
        constexpr size_t longestText = 64 << 10;
        m_valueEnd = m_stream.reached();
        text = text.substr(0, longestText);
        if (admit(false))
            finish({m_key, kind, QByteArray(text.data(), std::ssize(text)), {m_keyEnd, m_valueEnd}});
        return true;
    }

    bool open(PageNode::Kind kind)
    {
        constexpr size_t deepest = 1000;
        m_valueEnd = m_stream.reached();
        if (admit(true))
            m_open.push_back({m_key, kind, {}, {m_valueEnd, m_valueEnd}});
        else
            ++m_hidden;
        return m_hidden < deepest && m_open.size() < deepest;
    }

    bool close()
    {
        // The range stops short of a last comma.
        const qint64 lastMemberEnd = std::exchange(m_valueEnd, m_stream.reached());
        if (m_hidden > 0) {
            --m_hidden;
            return true;
        }
        PageNode node = std::move(m_open.back());
        m_open.pop_back();
        node.range.end = lastMemberEnd;
        finish(std::move(node));
        return true;
    }

    PageStream &m_stream;
    std::vector<PageNode> m_open;
    size_t m_hidden = 0; ///< How deep the parser is in a value that has no node.
    size_t m_nodes = 0;
    std::string m_key;
    qint64 m_keyEnd = 0;
    qint64 m_valueEnd = 0;
};

// NOLINTEND(readability-identifier-naming)

} // namespace

bool PageNode::isSet() const
{
    return isContainer() ? members > 0 : !QByteArrayList{"", "0", "false", "null", "none"}.contains(text.toLower());
}

QByteArray PageNode::word() const
{
    QByteArray plain;
    std::ranges::copy_if(key, std::back_inserter(plain),
                         [](char sign) { return isAsciiLetter(sign) || isDigit(sign); });
    return plain.toLower();
}

const PageNode *PageNode::child(const QByteArray &plainWord) const
{
    return itemWith(children, &PageNode::word, plainWord);
}

bool PageNode::isAside() const
{
    static const QByteArrayList words{
        "link", "links",    "paging",   "pagination",       "pager",  "page",    "pages",  "pageinfo", "pagedetails",
        "meta", "metadata", "info",     "responsemetadata", "cursor", "cursors", "errors", "warnings", "pagecontext",
        "more", "hasmore",  "continue", "pagingmetadata",   "error",  "total"};
    const QByteArray plain = word();
    return words.contains(plain) || plain.startsWith("next") || plain.startsWith("odata");
}

bool PageNode::mayNameColumns() const
{
    static const QByteArrayList words{"columns", "fields", "columnnames",   "colnames", "cols",      "meta",
                                      "headers", "header", "columnheaders", "schema",   "fieldnames"};
    return words.contains(word());
}

qint64 PageNode::records() const
{
    if (kind == Kind::Array)
        return members;
    qint64 most = 0;
    for (const PageNode &inner : children) {
        // Pages and links can be the data too, where they are all that there is.
        const bool isOnlyList = inner.kind == Kind::Array && !inner.word().contains("link") &&
                                !inner.word().startsWith("error") && inner.word() != "warnings" &&
                                std::ranges::count(children, Kind::Array, &PageNode::kind) == 1;
        if (isOnlyList || (!inner.isAside() && !inner.mayNameColumns()))
            most = std::max(most, inner.records());
    }
    return most;
}

PageOutline outlinePage(ByteStream &bytes, const Job &job)
{
    using enum PageOutline::Kind;
    // As the JSON reader has them.
    constexpr unsigned flags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseNanAndInfFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                               rapidjson::kParseStopWhenDoneFlag;
    PageStream stream(bytes, job);
    rapidjson::SkipWhitespace(stream);
    if (stream.Peek() != '{' && stream.Peek() != '[')
        return {stream.atEnd() ? Empty : Other};
    PageOutliner outliner(stream);
    if (rapidjson::Reader().Parse<flags>(stream, outliner).IsError())
        return {Broken};
    rapidjson::SkipWhitespace(stream);
    PageNode &root = outliner.root;
    if (root.kind == PageNode::Kind::Array) {
        if (root.members == 2 && root.children[0].kind == PageNode::Kind::Object &&
            root.children[1].kind == PageNode::Kind::Array)
            root.kind = PageNode::Kind::Pair;
        else
            root.children.clear();
    }
    const bool valueFollows = stream.Peek() == '{' || stream.Peek() == '[';
    return {stream.atEnd() ? Document : valueFollows ? Lines : Broken, std::move(root)};
}

} // namespace ingot
