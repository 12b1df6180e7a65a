#include "loaders/sources/remote/web_page.h"

#include "loaders/base/utf8.h"
#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/sources/compression.h"
#include "loaders/sources/remote/page_signs.h"
#include "loaders/sources/spool.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr size_t sniffedBytes = 64 << 10;

QString sniffedText(std::string_view head)
{
    head.remove_prefix(head.starts_with(utf8ByteOrderMark) ? utf8ByteOrderMark.size() : 0);
    return QString::fromLatin1(head.data(), std::ssize(head)).trimmed();
}

bool isContentEncoded(const HttpAnswer &answer)
{
    static const QRegularExpression encodings("gzip|deflate|compress|zstd|^br");
    return QString::fromLatin1(answer.headers.value("content-encoding")).toLower().contains(encodings);
}

bool needsNoSecondLook(const HttpAnswer &answer, std::string_view head)
{
    const QString text = sniffedText(head);
    return answer.status == 200 && answer.isFramed() && !isContentEncoded(answer) && !text.isEmpty() &&
           !QStringLiteral("{[<").contains(text.front()) && !signsOfPage(answer, nullptr).next;
}

/// Reads the body to its end, so that half a stream fails here.
ByteSource inflatedBody(const WebPage &page)
{
    const std::optional<ByteSource> plain = decompressed({page.bytes, page.name});
    if (!plain && !page.bytes(0)->take(1).empty())
        throw damaged(page.name, "Content-Encoding: " + quotedFromServer(page.answer.headers["content-encoding"]));
    if (plain)
        (*plain)(0)->skip(std::numeric_limits<qint64>::max());
    return plain.value_or(page.bytes);
}

/// A page of HTML is data only for those who have asked for one.
void refuseHtml(const WebPage &page, const QString &head, const PageRequest &request, const ReadOptions &options)
{
    using enum QRegularExpression::PatternOption;
    static const QRegularExpression start(
        R"(\A(?>\s|<\?xml.*?\?>|<!--.*?-->)*+<(!doctype\s+html|html|head|body|h1|script)[\s>])",
        CaseInsensitiveOption | DotMatchesEverythingOption);
    static const QRegularExpression login(R"(<input[^<>]*type\s*=\s*["']?password)", CaseInsensitiveOption);
    static const QRegularExpression accepts(R"(^\s*accept\s*:.*html)", CaseInsensitiveOption);
    static const QRegularExpression ofAPage(R"(\.x?html?$)", CaseInsensitiveOption);
    const QByteArray type = page.answer.headers.value("content-type").toLower();
    const bool isHtml = head.contains(start) || (type.contains("html") && head.startsWith(u'<') &&
                                                 !head.startsWith(u"<?xml") && head.contains(u"</"));
    const bool isNamedSo = leafNameOf(request.address).contains(ofAPage) || type.contains("ms-excel");
    if (!isHtml || !options.remote.headers.filter(accepts).isEmpty() || (isNamedSo && !head.contains(login)))
        return;
    throw Failure(
        error(Tr::tr("%1 answers with a web page, such as an error or a login, and not with data.").arg(page.name),
              {{Tr::tr("Read the tables of that page"), Option::Header, QStringLiteral("Accept: text/html")}}));
}

void refuseErrorDocument(const WebPage &page, const QString &head, const ReadOptions &options)
{
    static const QRegularExpression xmlError(R"(\A(<\?xml[^>]*>\s*)?<(\w+:)?(error|exceptionreport)[\s>])",
                                             QRegularExpression::CaseInsensitiveOption);
    const PageNode *sign = page.outline.kind == PageOutline::Kind::Document ? errorInPage(page.outline.root) : nullptr;
    const bool isChosen = options.recordPath &&
                          (*options.recordPath == u"." || (sign && options.recordPath->contains(toQString(sign->key))));
    if ((!sign && !head.contains(xmlError)) || isChosen)
        return;
    throw Failure(Tr::tr("%1 answers with an error, and not with data.").arg(page.name) + u' ' +
                  Tr::tr("The server says: %1").arg(quotedFromServer(toQString(page.bytes(0)->take(sniffedBytes)))));
}

/// Without a length, a connection that breaks looks like one that is done.
void checkUnframedEnd(WebPage &page, const QString &head, qint64 size)
{
    using enum PageOutline::Kind;
    // The readers of markup and of binary formats know where those end.
    if (page.outline.kind == Document || head.contains(QChar(0)) || head.startsWith(u"<?xml"))
        return;
    const std::string last = page.bytes(std::max<qint64>(0, size - 1))->take(1);
    if (last != "\n" && !head.startsWith(u'<'))
        throw Failure(Tr::tr("%1 states no length and ends within a line, so it was probably cut off. Try again, or "
                             "download it and load the file.")
                          .arg(page.name));
    page.mayBeCutOff = true;
}

} // namespace

WebPage fetchWebPage(const WebClient &client, const PageRequest &request, const ReadOptions &options, const Job &job)
{
    WebPage page{request.number == 1 ? request.address
                                     : Tr::tr("Page %1 of %2").arg(formatCount(request.number), request.address),
                 request.stop};
    auto spool = std::make_shared<Spool>();
    std::string start;
    bool goesStraight = false;
    page.answer = client.get(page.stop, page.name, [&](const HttpAnswer &answer, std::string_view bytes) {
        if (start.size() < sniffedBytes) {
            if (start.append(bytes).size() < sniffedBytes)
                return;
            bytes = start;
            goesStraight = request.shortcut && needsNoSecondLook(answer, start);
        }
        if (goesStraight)
            request.shortcut(bytes);
        else
            spool->append(bytes);
    });
    if (start.size() < sniffedBytes)
        spool->append(start);
    const qint64 size = spool->size();
    page.bytes = spoolBytes(std::move(spool));
    if (goesStraight)
        return page;
    if (isContentEncoded(page.answer))
        page.bytes = inflatedBody(page);
    page.outline = outlinePage(*page.bytes(0), job);
    const QString head = sniffedText(page.bytes(0)->take(sniffedBytes));
    refuseHtml(page, head, request, options);
    if (!page.answer.isFramed() && !isContentEncoded(page.answer))
        checkUnframedEnd(page, head, size);

    static const QRegularExpression ofLines("ndjson|jsonl|json-seq", QRegularExpression::CaseInsensitiveOption);
    const QString type = QString::fromLatin1(page.answer.headers.value("content-type"));
    // One line alone looks like a document.
    if (page.outline.kind == PageOutline::Kind::Document && (type + leafNameOf(request.address)).contains(ofLines) &&
        !errorInPage(page.outline.root) && !head.contains(u'\n'))
        page.outline.kind = PageOutline::Kind::Lines;
    refuseErrorDocument(page, head, options);
    return page;
}

} // namespace ingot
