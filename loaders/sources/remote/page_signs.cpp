#include "loaders/sources/remote/page_signs.h"

#include "loaders/base/utf8.h"

#include <QRegularExpression>

namespace ingot {
namespace {

using NodeKind = PageNode::Kind;

/// Tells whether a key's plain word is one of those that a pattern allows.
class KeyWords
{
public:
    explicit KeyWords(const char *pattern) : m_whole(QRegularExpression::anchoredPattern(QLatin1String(pattern))) {}

    bool operator()(const QByteArray &word) const { return m_whole.match(QString::fromLatin1(word)).hasMatch(); }

private:
    QRegularExpression m_whole;
};

bool looksLikeAddress(const QByteArray &text)
{
    static const QRegularExpression form(R"(^(https?://|\.{0,2}/)|\?.*=|\.(json|jsonl|ndjson|csv)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(text).contains(form);
}

bool holdsAList(const PageNode &node)
{
    return node.kind == NodeKind::Array || std::ranges::any_of(node.children, [](const PageNode &inner) {
               return !inner.isAside() && holdsAList(inner);
           });
}

class SignReader
{
public:
    PageSigns signs;

    void readObject(const PageNode &object, const QString &path, bool isAboutPage = false)
    {
        static const KeyWords describesPage("additionaldata|extra|extras|context|summary|parameters|params");
        isAboutPage = isAboutPage || object.isAside() || describesPage(object.word());
        for (const PageNode &node : object.children) {
            const QString field = path + toQString(node.key);
            if (!readNext(node, field) && !node.isContainer()) {
                readFlag(node, field);
                readCount(node, object, field);
            }
            if (node.kind == NodeKind::Array)
                readLinks(node);
            // An object that neither leads to the records nor describes the page is data, whatever its keys are.
            else if (node.isContainer() && (isAboutPage || node.isAside() || describesPage(node.word()) ||
                                            holdsAList(node) || object.kind == NodeKind::Pair))
                readObject(node, field + u'.', isAboutPage);
        }
    }

private:
    /// Returns whether the field is one that names the next page.
    bool readNext(const PageNode &node, const QString &field)
    {
        static const KeyWords isAddressKey("(odata|links?)?next(page|records|results)?(url|uri|link|href|path)");
        static const KeyWords isNextKey("(odata)?next(page)?");
        static const KeyWords isCursorKey(
            "next(page)?(cursor|token|offset|marker|key|start|startat|id|number|num|maxid|pagekey|batch)(str)?|"
            "(next)?continuation(token|marker)?|continue|lastevaluatedkey|paginationtoken");
        const QByteArray word = node.word();
        const bool isNext = isAddressKey(word) || isNextKey(word);
        if (!isNext && !isCursorKey(word))
            return false;
        const PageNode *address = node.kind == NodeKind::String ? &node : addressIn(node);
        if (!node.isSet() || node.text == "-1" || (address && !address->isSet()))
            signs.hasEmptyNext = true;
        else if (isNext && address && (isAddressKey(word) || address != &node || looksLikeAddress(node.text)))
            signs.next = signs.next.value_or(address->text);
        else
            signs.more = field;
        return true;
    }

    static const PageNode *addressIn(const PageNode &link)
    {
        for (const char *word : {"href", "url", "uri", "link"}) {
            if (const PageNode *found = link.child(word); found && !found->isContainer())
                return found;
        }
        return nullptr;
    }

    void readLinks(const PageNode &list)
    {
        for (const PageNode &link : list.children) {
            const PageNode *relation = link.child("rel") ? link.child("rel") : link.child("relation");
            if (const PageNode *address = addressIn(link);
                relation && relation->text.toLower() == "next" && address && address->isSet())
                signs.next = signs.next.value_or(address->text);
        }
    }

    void readFlag(const PageNode &node, const QString &field)
    {
        static const KeyWords saysMore("(has)?more(pages?|items|results|records|data)?(available|incollection)?|"
                                       "hasnext(page)?|exceededtransferlimit|istruncated|incompleteresults");
        static const KeyWords saysLast("done|(is)?last(page)?|endof(stream|records)");
        static const KeyWords mayBeCursor("(after|end|page)?cursor|after|scrollid|pagetoken|bookmark");
        static const KeyWords knownAddress(".*(self|prev|first|last|current|context|schema|delta|doc|licen).*");
        const QByteArray word = node.word();
        const bool isBoolean = node.kind == NodeKind::Boolean;
        if ((saysMore(word) && (isBoolean || QByteArrayList{"0", "1", "true", "false"}.contains(node.text))) ||
            (saysLast(word) && isBoolean)) {
            if (node.isSet() == saysMore(word))
                signs.more = field;
            else
                signs.saysLast = true;
        } else if (node.kind == NodeKind::String && node.isSet()) {
            const bool isOpaqueOffset = word == "offset" && !plainNumber<qint64>(node.text.toStdString()) &&
                                        isAsciiLetter(node.text.front()) && node.text.size() > 8;
            // A pair of cursors marks the ends of any page.
            if ((mayBeCursor(word) && !field.contains(u"cursors.")) || isOpaqueOffset)
                signs.cursor = field;
            else if (looksLikeAddress(node.text) && !knownAddress(word))
                signs.otherAddress = field;
        }
    }

    void readCount(const PageNode &node, const PageNode &parent, const QString &field)
    {
        static const KeyWords countsRecords("total(count|results|items|records|elements|size|entries|rows)|"
                                            "odatacount|numbermatched|numfound|recordsfiltered|nb?hits");
        static const KeyWords countsPages("totalpages|pagecount|lastpage|nbpages|numpages");
        static const KeyWords isPage("(current)?page(number|no)?");
        static const KeyWords isPaging(
            "limit|offset|skip|startat|maxresults|perpage|pagesize|(current)?page(number)?|next");
        const std::optional<qint64> count = plainNumber<qint64>(node.text.toStdString());
        if (!count)
            return;
        static const KeyWords holdsRecords("data|results?|items|records|rows|hits|docs|entries|list|idlist");
        // Without such a word beside it, a total may be an invoice's, and pages a book's.
        const bool isAmongPaging =
            parent.isAside() || std::ranges::any_of(parent.children, [&](auto &other) {
                return isPaging(other.word()) ||
                       (other.kind == NodeKind::Array && holdsRecords(other.word()) && !parent.child("id"));
            });
        const QByteArray word = parent.word() == "total" && node.word() == "value" ? parent.word() : node.word();
        if (countsRecords(word) || (isAmongPaging && (word == "total" || (word == "count" && !signs.totalRecords)))) {
            signs.totalRecords = count;
            signs.totalField = field;
        } else if (countsPages(word) || (isAmongPaging && word == "pages")) {
            signs.totalPages = count;
            signs.totalField = field;
        } else if (isPage(word)) {
            signs.pageNumber = count;
        }
    }
};

/// Headers tell of pages in the same words as fields do, so they are read as an object.
PageNode headersAsObject(const HttpAnswer &answer)
{
    static const QRegularExpression prefix("^(x-)?(wp-|ms-|pagination-)?");
    PageNode object{.key = "paging", .kind = NodeKind::Object};
    for (auto header = answer.headers.begin(); header != answer.headers.end(); ++header) {
        const QString name = QString::fromLatin1(header.key()).remove(prefix);
        object.children.push_back({name.toStdString(), NodeKind::String, header.value()});
    }
    // `0-999/5000`, as a server that cuts a result short may answer.
    if (const QByteArray range = answer.headers.value("content-range"); !range.isEmpty() && !range.startsWith("bytes"))
        object.children.push_back({"total", NodeKind::String, range.mid(range.indexOf('/') + 1)});
    return object;
}

} // namespace

PageSigns signsOfPage(const HttpAnswer &answer, const PageNode *root)
{
    SignReader reader;
    reader.signs.next = nextInLinkHeader(answer.headers.value("link"));
    reader.readObject(headersAsObject(answer), {});
    reader.signs.otherAddress.clear();
    // One record may well name the one after it.
    if (root && (!root->child("id") || holdsAList(*root)))
        reader.readObject(*root, {});
    return reader.signs;
}

const PageNode *fieldOfPage(const PageNode &root, const QString &path)
{
    static const QRegularExpression start(R"(^\$[./]|^[./])");
    const QString bare = QString(path).remove(start);
    for (const PageNode &node : root.children) {
        const QString key = toQString(node.key);
        if (bare == key)
            return &node;
        if (bare.startsWith(key + u'.') || bare.startsWith(key + u'/')) {
            if (const PageNode *inner = fieldOfPage(node, bare.mid(key.size() + 1)))
                return inner;
        }
    }
    return nullptr;
}

const PageNode *errorInPage(const PageNode &root)
{
    if (root.kind != NodeKind::Object || root.records() > 0 || root.child("id"))
        return nullptr;
    const auto found = std::ranges::find_if(root.children, [](const PageNode &node) {
        static const KeyWords namesError("errors?(code|messages?)?");
        static const KeyWords failed("error|fail(ed|ure)?");
        const QByteArray word = node.word();
        return (namesError(word) && node.isSet()) || ((word == "ok" || word == "success") && node.text == "false") ||
               (word == "status" && failed(node.text.toLower()));
    });
    if (found != root.children.end())
        return &*found;
    static const KeyWords isRemark("message|msg|information|note|detail");
    static const KeyWords goesWithRemark("(status)?code|status|title|type|documentationurl|requestid|timestamp");
    const auto remark = std::ranges::find_if(root.children, isRemark, &PageNode::word);
    const bool saysNothingElse = std::ranges::all_of(root.children, [](const PageNode &node) {
        return !node.isContainer() && (isRemark(node.word()) || goesWithRemark(node.word()));
    });
    return remark != root.children.end() && saysNothingElse ? &*remark : nullptr;
}

} // namespace ingot
