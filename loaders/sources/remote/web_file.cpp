#include "loaders/sources/remote/web_file.h"

#include "loaders/plan/options.h"
#include "loaders/sources/remote/page_joiner.h"
#include "loaders/sources/remote/page_signs.h"
#include "loaders/sources/remote/web_page.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>
#include <QUrlQuery>

namespace ingot {
namespace {

constexpr int mostEmptyPages = 100;
constexpr auto noNextPage = "none";
constexpr auto anyNextPage = "any";

QString versionInAnswer(const HttpAnswer &answer, const ReadOptions &options)
{
    if (answer.status != 200 || !options.remote.nextPage.isEmpty() || signsOfPage(answer, nullptr).next)
        return {};
    const QByteArray length = answer.headers.value("content-length");
    if (const QByteArray tag = answer.headers.value("etag"); !tag.isEmpty())
        return tag.startsWith("W/") ? QString() : QString::fromLatin1(tag);
    // A file may change again within its second.
    const QDateTime modified = answer.time("last-modified");
    if (length.isEmpty() || !modified.isValid() || modified.secsTo(answer.time("date")) < 2)
        return {};
    return QStringLiteral("%1-%2").arg(QString::fromLatin1(length)).arg(modified.toSecsSinceEpoch());
}

QByteArray withQueryParameter(const QByteArray &url, const QByteArray &name, const QByteArray &value)
{
    const qsizetype mark = url.indexOf('?');
    QByteArrayList settings = mark < 0 ? QByteArrayList() : url.mid(mark + 1).split('&');
    settings.removeIf([&](const QByteArray &setting) {
        return setting.isEmpty() || QByteArray::fromPercentEncoding(setting).startsWith(name + '=');
    });
    settings += name.toPercentEncoding() + '=' + value.toPercentEncoding();
    return (mark < 0 ? url : url.left(mark)) + '?' + settings.join('&');
}

/// Follows the pages of one address to their end.
class PageWalk
{
public:
    PageWalk(const QString &address, const ReadOptions &options, const Job &job)
        : m_address(address), m_options(options), m_job(job), m_client(address, options.remote.headers, job)
    {
    }

    RemoteEntry run(const ByteSink &sink)
    {
        const ByteSink counted = [&](std::string_view bytes) {
            m_job.throwIfCancelled();
            *m_entry.size += std::ssize(bytes);
            sink(bytes);
        };
        WebPage page = fetch(m_client.start(), counted);
        std::optional<WebClient::Stop> next = stopAfter(page);
        if (next) {
            PageJoiner joiner(m_options, m_job);
            join(joiner, page);
            for (; next; next = stopAfter(page))
                join(joiner, page = fetch(*next, {}));
            joiner.writeTo(counted);
        } else {
            page.bytes(0)->forEachBlock(counted);
            m_entry.modified = page.answer.time("last-modified");
            m_entry.version = versionInAnswer(page.answer, m_options);
        }
        if (m_mayBeCutOff)
            m_entry.messages.push_back(warning(
                Tr::tr("%1 states no length, so Ingot cannot tell whether all of it has arrived.").arg(m_address)));
        return m_entry;
    }

private:
    WebPage fetch(const WebClient::Stop &stop, const ByteSink &shortcut)
    {
        if (++m_pages > mostWebPages)
            throw Failure(Tr::tr("%1 has more than %2 pages. Ask for larger pages, or for less at a time.")
                              .arg(m_address, formatCount(mostWebPages)));
        const auto visit = [&](const WebUrl &url) {
            const QByteArray hash = QCryptographicHash::hash(url.text, QCryptographicHash::Sha1);
            if (m_visited.contains(hash))
                throw goesInCircles();
            m_visited += hash;
        };
        visit(stop.url);
        WebPage page = fetchWebPage(m_client, {m_address, stop, m_pages, shortcut}, m_options, m_job);
        if (page.stop.url.text != stop.url.text)
            visit(page.stop.url);
        m_mayBeCutOff = m_mayBeCutOff || page.mayBeCutOff;
        return page;
    }

    Failure goesInCircles() const
    {
        return Failure(Tr::tr("The pages of %1 go in circles: page %2 has been fetched before.")
                           .arg(m_address, formatCount(m_pages)));
    }

    static bool isEmpty(const WebPage &page)
    {
        const PageNode &root = page.outline.root;
        const auto isData = [](const PageNode &node) { return node.isContainer() && !node.isAside() && node.isSet(); };
        if (page.outline.kind != PageOutline::Kind::Document)
            return page.outline.kind == PageOutline::Kind::Empty;
        return root.records() == 0 && !root.child("id") && std::ranges::none_of(root.children, isData);
    }

    void join(PageJoiner &joiner, const WebPage &page)
    {
        if (page.outline.kind == PageOutline::Kind::Broken &&
            page.answer.headers.value("content-type").contains("json"))
            throw damaged(page.name, Tr::tr("it is not JSON"));
        // A server that does not understand its own next address sends the same page for ever.
        QCryptographicHash hash(QCryptographicHash::Sha1);
        page.bytes(0)->forEachBlock([&](std::string_view block) { hash.addData(QByteArrayView(block)); });
        if (std::exchange(m_lastContent, hash.result()) == hash.result() && !isEmpty(page))
            throw goesInCircles();
        m_emptyPages = isEmpty(page) ? m_emptyPages + 1 : 0;
        if (m_emptyPages > mostEmptyPages)
            throw Failure(Tr::tr("%1 keeps naming a next page, though the last %2 were empty.")
                              .arg(m_address, formatCount(mostEmptyPages)));
        joiner.add(page.bytes, page.outline, page.name);
    }

    std::optional<WebClient::Stop> stopAfter(const WebPage &page)
    {
        if (m_options.remote.nextPage == noNextPage)
            return std::nullopt;
        const PageNode *root = page.outline.kind == PageOutline::Kind::Document ? &page.outline.root : nullptr;
        m_records += root ? root->records() : 0;
        PageSigns signs = signsOfPage(page.answer, root);
        m_totalRecords = signs.totalRecords ? signs.totalRecords : m_totalRecords;
        const bool wasDocument = std::exchange(m_isDocument, root != nullptr);
        const bool isBlank = page.outline.kind == PageOutline::Kind::Empty ||
                             (root && root->kind == PageNode::Kind::Object && root->members == 0);
        if (const PageNode *errors = root ? root->child("errors") : nullptr;
            errors && errors->isSet() && root->child("data"))
            mayLackRecords(Tr::tr("%1 answers with errors beside its data.").arg(page.name));
        if (isBlank && wasDocument && page.answer.status == 200 && m_options.remote.nextPage.isEmpty())
            mayLackRecords(Tr::tr("%1 is blank, though the page before it named it as the next.").arg(page.name));
        if (m_options.remote.nextPage.startsWith(u'+'))
            countOn(page, signs);
        else if (!m_options.remote.nextPage.isEmpty() && m_options.remote.nextPage != anyNextPage)
            readNamedField(page, signs);
        if (!signs.next) {
            requireEnd(page, signs);
            return std::nullopt;
        }
        WebClient::Stop next = WebClient::nextPage(page.stop, *signs.next, page.name);
        // A feed names the address at which new records will appear.
        if (signs.saysLast && (isEmpty(page) || next.url.text == page.stop.url.text))
            return std::nullopt;
        return next;
    }

    void mayLackRecords(const QString &reason)
    {
        if (m_options.remote.nextPage != anyNextPage)
            throw Failure(error(reason + u' ' + Tr::tr("So records may be missing. Try again."),
                                {{Tr::tr("Take what it gives"), Option::NextPage, anyNextPage}}));
        m_entry.messages.push_back(warning(reason));
    }

    /// `+1=PARAMETER` counts pages, and `+records=PARAMETER` records, from the number that the address has there.
    void countOn(const WebPage &page, PageSigns &signs) const
    {
        const QString step = m_options.remote.nextPage.section(u'=', 0, 0);
        const QString parameter = m_options.remote.nextPage.section(u'=', 1);
        const QUrlQuery query(QString::fromUtf8(page.stop.url.text).section(u'?', 1));
        bool isNumber = false;
        const qint64 present = query.queryItemValue(parameter).toLongLong(&isNumber);
        if (!isNumber || (step != u"+1" && step != u"+records") || (!m_isDocument && !isEmpty(page)))
            throw Failure(Tr::tr("Counting on needs +1=PARAMETER or +records=PARAMETER, pages of JSON, and an address "
                                 "that gives that parameter its first number, as in ?page=1."));
        const bool isLast = isEmpty(page) || signs.saysLast || (signs.totalPages && m_pages >= signs.totalPages) ||
                            (m_totalRecords && m_records >= m_totalRecords);
        const qint64 next = present + (step == u"+1" ? 1 : page.outline.root.records());
        signs = {.saysLast = isLast};
        if (!isLast)
            signs.next = withQueryParameter(page.stop.url.text, parameter.toUtf8(), QByteArray::number(next));
    }

    /// `FIELD` holds an address, and `FIELD=PARAMETER` a value for that parameter of the query.
    void readNamedField(const WebPage &page, PageSigns &signs)
    {
        const QString path = m_options.remote.nextPage.section(u'=', 0, 0);
        const QByteArray parameter = m_options.remote.nextPage.section(u'=', 1).toUtf8();
        const PageNode *field = fieldOfPage(page.outline.root, path);
        if (field && !field->isContainer()) {
            const bool isLast = !field->isSet() || (!parameter.isEmpty() && signs.saysLast);
            signs.next =
                parameter.isEmpty() ? field->text : withQueryParameter(page.stop.url.text, parameter, field->text);
            if (!parameter.isEmpty() && isEmpty(page))
                signs.saysLast = signs.saysLast || signs.next == page.stop.url.text;
            if (isLast)
                signs.next.reset();
            signs.hasEmptyNext = isLast;
            signs.cursor.clear();
        } else if (m_pages == 1 && !signs.next) {
            const QString text =
                Tr::tr("%1 has no value at %2, so only this page is read.").arg(page.name, quotedValue(path));
            if (field || !signs.otherAddress.isEmpty())
                signs.more = field ? path : signs.otherAddress;
            m_entry.messages.push_back(warning(text));
        }
    }

    /// Refuses the last page that can be reached, if it says that it is not the last.
    void requireEnd(const WebPage &page, const PageSigns &signs)
    {
        static const QRegularExpression atomLink(R"(<(\w+:)?link\s[^<>]*rel=["']next["'])");
        static const QRegularExpression xmlSign(
            R"(<(\w+:)?(IsTruncated>\s*true|(Next(Continuation)?Token|resumptionToken)(\s[^<>]*)?(?<!/)>\s*[^<\s]))");
        const bool lacksRecords = m_records > 0 && m_totalRecords > m_records;
        const bool lacksPages = signs.totalPages > std::max<qint64>(m_pages, signs.pageNumber.value_or(0));
        const bool seemsLast = signs.saysLast || signs.hasEmptyNext || m_pages > 1;
        QString sign = signs.saysLast ? QString() : signs.more;
        if (sign.isEmpty() && !seemsLast && (page.outline.kind == PageOutline::Kind::Empty || !isEmpty(page)))
            sign = lacksRecords || lacksPages ? signs.totalField : signs.cursor;
        if (sign.isEmpty() && isXmlFeed(page) && hasMatch(page, atomLink))
            sign = QStringLiteral("link");
        if (sign.isEmpty() && page.outline.kind == PageOutline::Kind::Other && page.bytes(0)->take(1) == "<" &&
            hasMatch(page, xmlSign))
            sign = QStringLiteral("XML");
        if (!sign.isEmpty() && m_options.remote.nextPage != anyNextPage)
            throw Failure(error(
                Tr::tr("%1 says in %2 that there is more, but gives no address to follow. Name the field that holds "
                       "the next page's address. Or write FIELD=PARAMETER for a cursor, +1=PARAMETER for a page "
                       "number, or +records=PARAMETER for an offset.")
                    .arg(page.name, quotedFromServer(sign)),
                {{Tr::tr("Take only the first page"), Option::NextPage, noNextPage}}));
        if (lacksRecords) {
            mayLackRecords(Tr::tr("%1 counts %2 records in all, but its pages held %3.")
                               .arg(m_address, formatCount(*m_totalRecords), formatCount(m_records)));
        } else if (lacksPages && m_records > 0) {
            mayLackRecords(Tr::tr("%1 counts %2 pages, but gave %3.")
                               .arg(m_address, formatCount(*signs.totalPages), formatCount(m_pages)));
        }
    }

    static bool isXmlFeed(const WebPage &page)
    {
        return page.outline.kind == PageOutline::Kind::Other &&
               QByteArray::fromStdString(page.bytes(0)->take(1000)).contains("<feed");
    }

    static bool hasMatch(const WebPage &page, const QRegularExpression &pattern)
    {
        QString window;
        bool isFound = false;
        page.bytes(0)->forEachBlock([&](std::string_view block) {
            window = window.right(4096) + QLatin1String(block.data(), std::ssize(block));
            isFound = isFound || window.contains(pattern);
        });
        return isFound;
    }

    QString m_address;
    const ReadOptions &m_options;
    const Job &m_job;
    WebClient m_client;
    RemoteEntry m_entry{.size = 0};
    int m_pages = 0;
    int m_emptyPages = 0; ///< In a row.
    qint64 m_records = 0;
    std::optional<qint64> m_totalRecords; ///< As the latest page that has a count states it.
    bool m_isDocument = false;
    QSet<QByteArray> m_visited;
    QByteArray m_lastContent;
    bool m_mayBeCutOff = false;
};

} // namespace

QString versionOfWebFile(const QString &address, const ReadOptions &options, const Job &job)
{
    QString version;
    succeeds([&] {
        const WebClient client(address, options.remote.headers, job);
        WebClient::Stop stop = client.start();
        version = versionInAnswer(client.get(stop, address, {}), options);
    });
    job.throwIfCancelled();
    return version;
}

RemoteEntry fetchFromWeb(const QString &address, const ReadOptions &options, const ByteSink &sink, const Job &job)
{
    return PageWalk(address, options, job).run(sink);
}

} // namespace ingot
