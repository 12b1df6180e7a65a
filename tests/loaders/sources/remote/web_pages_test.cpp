#include "loaders/sources/remote/http.h"
#include "support/fetching.h"
#include "support/servers/http_server.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace ingot::test {

/// The pages of a web API, which come as one file.
class WebPagesTest : public QObject, Files
{
    Q_OBJECT

    /// Serves them as /1, /2 and so on, with `'` for `"`. Unless they name each other, headers link them.
    static QString serve(HttpServer &server, const QByteArrayList &pages)
    {
        const bool isLinked = !pages.join().contains("2'") && !pages.join().contains("next");
        for (qsizetype page = 1; page <= pages.size(); ++page) {
            HttpReply reply{QByteArray(pages[page - 1]).replace('\'', '"')};
            if (isLinked && page < pages.size())
                reply.headers += "Link: </1>; rel=first, </" + QByteArray::number(page + 1) + ">; rel=\"next\"";
            server.serve(u'/' + QString::number(page), reply);
        }
        return server.address("/1");
    }

    static void addPages(const char *name, const QByteArrayList &pages, const QString &expected)
    {
        QTest::newRow(name) << pages << expected;
    }

private slots:
    void eachRecordComesOnce_data()
    {
        QTest::addColumn<QByteArrayList>("pages");
        QTest::addColumn<QString>("values");
        addPages("envelope", {"{'data': [{'a': 1}, {'a': 2}], 'next': '/2'}", "{'next': null, 'data': [{'a': 3}]}"},
                 "1/2/3");
        addPages("empty pages",
                 {"{'data': [], 'next': '/2'}", "{'data': [{'a': 1},], 'next': '/3'}", "{'data': null, 'next': '/4'}",
                  "{'data': [{'a': 2}], 'next': '/5'}", "{'data': []}"},
                 "1/2");
        addPages("HAL",
                 {"{'_embedded': {'b': [{'a': 1}]}, '_links': {'next': {'href': '/2'}}}",
                  "{'_embedded': {'b': [{'a': 2}]}, '_links': {'self': {'href': '/2'}}}"},
                 "1/2");
        addPages("OData", {"{'value': [{'a': 1}], '@odata.nextLink': '2'}", "{'value': [{'a': 2}]}"}, "1/2");
        addPages("list of links",
                 {"{'features': [{'a': 1}], 'links': [{'rel': 'next', 'href': '/2'}]}", "{'features': [{'a': 2}]}"},
                 "1/2");
        addPages("feed",
                 {"{'data': [{'a': 1}], 'next_page': '/2', 'has_more': true}",
                  "{'data': [{'a': 2}], 'next_page': '/3', 'has_more': false}",
                  "{'data': [], 'next_page': '/4', 'has_more': false}"},
                 "1/2");
        addPages("arrays", {"\xEF\xBB\xBF[{'a': 1}]", "[]", "[\n{'a': 1}, {'a': 10000000000000000000001}]\n", "[]"},
                 "1/1/10000000000000000000001");
        addPages("lines", {"{'a': 1}\n{'a': 2}", "{'a': 3}\n{'a': 4}\n", "{'a': 5}\n"}, "1/2/3/4/5");
        addPages("a record a page", {"{\n'id': 1, 'tags': ['x']}", "{\n'id': 3, 'tags': ['y']}"}, R"(1|["x"]/3|["y"])");
        addPages("keyed", {"{'data': {'k1': {'a': 1}, 'k3': {'a': 2}}}", "{'data': {'k5': {'a': 3}}}"},
                 "k1|1/k3|2/k5|3");
        addPages("rows",
                 {"{'columns': ['a', 'b'], 'rows': [[1, 2], [3, 4]]}", "{'columns':['a','b'], 'rows': [[5, 6]]}"},
                 "1|2/3|4/5|6");
        addPages("CSV", {"\xEF\xBB\xBFid,name\r\n1,a", "\xEF\xBB\xBFid,name\r\n2,b\r\n", "id,name", "id,name\n3,c\n"},
                 "1|a/2|b/3|c");
        addPages("CSV with one header", {"id,name\n1,a\n", "2,name\n3,c\n"}, "1|a/2|name/3|c");
        addPages("a record's own next", {"{'data': [{'next': '/2'}], 'versions': {'next': '/2'}}"}, "/2");
        addPages("an invoice's total", {"{'total': 250, 'lines': [{'a': 1}, {'a': 2}]}"}, "1/2");
        addPages("a last cursor", {"{'data': [{'a': 1}], 'cursor': 'abc', 'has_more': false}"}, "1");
    }
    void eachRecordComesOnce()
    {
        QFETCH(QByteArrayList, pages);
        QFETCH(QString, values);
        HttpServer server;
        const Fetched file = fetched(serve(server, pages));
        QCOMPARE(valuesOf(inspectFile(write("pages", file.bytes))), values);
        QCOMPARE(textOf(file.entry.messages), "");
        QCOMPARE(server.requests().size(), pages.size());
        QCOMPARE(server.connections(), 1);
    }

    void whatIsNotWholeIsRefused_data()
    {
        QTest::addColumn<QByteArrayList>("pages");
        QTest::addColumn<QString>("said");
        const QByteArray first = "{'data': [{'a': 1}], 'next': '/2'}";
        for (const QByteArray sign :
             {"'has_more': true", "'meta': {'next_cursor': 'abc'}", "'nextPageToken': 'abc'", "'next_page': 2",
              "'cursor': 'abc'", "'pageInfo': {'hasNextPage': true}", "'total': 5, 'limit': 1", "'done': false",
              "'page': 1, 'total_pages': 3", "'total_count': 2", "'paging': {'next': {'after': '7'}}", "'total': 6",
              "'count': '6'", "'additional_data': {'next_cursor': 'a'}", "'meta': {'results': {'skip': 0, 'total': 6}}",
              "'total': {'value': 6}", "'nhits': 6", "'bookmark': 'g1A'", "'incomplete_results': true"})
            addPages(sign, {"{'data': [{'a': 1}], " + sign + '}'}, "that there is more");
        addPages("pair", {"[{'page': 1, 'pages': 3}, [{'a': 1}]]"}, "that there is more");
        addPages("Atom", {"<feed><entry/><link rel='next' href='/2'/></feed>"}, "that there is more");
        addPages("more at the end", {first, "{'data': [{'a': 2}], 'has_more': true}"}, "that there is more");
        addPages("XML that is cut", {"<r><IsTruncated>true</IsTruncated><i>1</i></r>"}, "that there is more");
        addPages("errors beside data", {"{'data': {'b': [{'a': 1}]}, 'errors': [{'message': 'late'}]}"},
                 "may be missing");
        addPages("blank", {first, ""}, "may be missing");
        addPages("no keys", {first, "{}"}, "may be missing");
        addPages("too few pages", {first, "{'data': [{'a': 2}], 'page': 2, 'total_pages': 9}"}, "counts 9 pages");
        addPages("a remark", {"{'Information': 'Over your limit'}"}, "Over your limit");
        addPages("missing", {first}, "Page 2 of");
        addPages("circle", {first, "{'data': [{'a': 2}], 'next': '/1'}"}, "in circles");
        addPages("the same again", {"[{'a': 1}]", "[{'a': 1}]"}, "in circles");
        addPages("error", {first, "{'error': 'slow down'}"}, "slow down");
        addPages("message", {first, "{'message': 'slow down'}"}, "slow down");
        addPages("login", {first, "<html>Log in</html>"}, "web page");
        addPages("half a page", {first, "{'data': [{'a': 2}"}, "another shape");
        addPages("no list", {first, "{'data': {'a': 2}}"}, "another shape");
        addPages("other names",
                 {"{'columns': ['a', 'b'], 'rows': [[1, 3]]}", "{'columns': ['b', 'a'], 'rows': [[5, 6]]}"},
                 "other columns");
        addPages("other header", {"id,name\n1,a\n", "name,id\nb,2\n"}, "other columns");
        addPages("XML", {"<a><b>1</b></a>", "<a><b>3</b></a>"}, "only pages of JSON or of text");
    }
    void whatIsNotWholeIsRefused()
    {
        QFETCH(QByteArrayList, pages);
        QFETCH(QString, said);
        HttpServer server;
        VERIFY_CONTAINS(refusalOf(serve(server, pages)), said);
    }

    void headersMaySayThatThereIsMore()
    {
        HttpServer server;
        for (const QByteArray header :
             {"X-Next-Page: 2", "X-Total-Count: 9", "X-WP-TotalPages: 2", "Content-Range: 0-0/9"})
            VERIFY_CONTAINS(refusalOf(server.serve("/a", {R"([{"a": 1}])", {header}})), "that there is more");
        const QByteArray large = numberedLines(20'000);
        VERIFY_CONTAINS(refusalOf(server.serve("/a", {large, {"X-Next-Cursor: abc"}})), "that there is more");
        QVERIFY(fetched(server.address("/a"), {.remote = {.nextPage = "none"}}).bytes == large);
    }

    void aNextPageElsewhereIsAnError()
    {
        HttpServer server;
        const HttpServer other;
        VERIFY_CONTAINS(refusalOf(serve(server, {"{'data': [], 'next': '" + other.address("/2").toUtf8() + "'}"})),
                        "only on the same");
        QCOMPARE(other.connections(), 0);
    }

    void theUserNamesTheField()
    {
        HttpServer server;
        const auto following = [&](const QString &field) {
            return refusalOf(server.address("/1?size=1"), {.remote = {.nextPage = field}});
        };
        serve(server, {"{'data': [1], 'meta': {'onward': '/2'}}", "{'data': [2]}"});
        VERIFY_CONTAINS(following("meta.onward"), "[1,\n2]");
        VERIFY_CONTAINS(following("meta.onwart"), "meta.onward");
        server.serve("/1", {R"({"data": [1], "token": "a+b"})"});
        server.serve("/1?size=1&at=a%2Bb", {R"({"data": [2], "token": 7})"});
        server.serve("/1?size=1&at=7", {R"({"data": [3], "token": ""})"});
        VERIFY_CONTAINS(following("token=at"), "[1,\n2,\n3]");
    }

    void pagesWithoutEndAreGivenUp()
    {
        HttpServer server;
        const QString address = server.serveBy("/a", [](const HttpRequest &request) {
            return HttpReply{"{\"data\": [], \"next\": \"?p=" + QByteArray::number(request.target.mid(5).toInt() + 1) +
                             "\"}"};
        });
        VERIFY_CONTAINS(refusalOf(address), "the last 100 were empty");
    }

    void aCountThatDiffersNeedsConsent()
    {
        HttpServer server;
        const QString address =
            serve(server, {"{'count': 3, 'results': [1], 'next': '/2'}", "{'count': 3, 'results': [2], 'next': null}"});
        const QString shortfall = "counts 3 records in all, but its pages held 2";
        VERIFY_CONTAINS(failureOf([&] { fetched(address); }), shortfall);
        VERIFY_CONTAINS(textOf(fetched(address, {.remote = {.nextPage = "any"}}).entry.messages), shortfall);
    }

    void pageNumbersAndOffsetsAreCountedOn()
    {
        HttpServer server;
        const auto counting = [&](const QString &address, const QString &way) {
            return refusalOf(server.address(address), {.remote = {.nextPage = way}});
        };
        server.serve("/p?page=0", {"[1, 2]"});
        server.serve("/p?page=1", {"[3]"});
        server.serve("/p?page=2", {"[]"});
        VERIFY_CONTAINS(counting("/p?page=0", "+1=page"), "[1, 2,\n3]");
        server.serve("/o?at=0", {R"({"total": 3, "data": [1, 2]})"});
        server.serve("/o?at=2", {R"({"total": 3, "data": [3]})"});
        VERIFY_CONTAINS(counting("/o?at=0", "+records=at"), "[1, 2,\n3]");
        VERIFY_CONTAINS(counting("/o?at=0", "+records=start"), "its first number");
    }

    void linkHeadersAreReadByTheirGrammar()
    {
        QCOMPARE(nextInLinkHeader(R"(<a>; title="x, <b>; rel=next"; rel=prev, <c,d;e>; REL = "last Next")"), "c,d;e");
        QCOMPARE(nextInLinkHeader("<a>; rel=next-archive, <b>; rev=next"), std::nullopt);
    }

    void anySplitGivesTheSameRecords()
    {
        QRandomGenerator random(21);
        const QJsonArray samples{"]}", "\\\",", QJsonArray{1, QJsonObject{{"next", "/1"}}}, QJsonValue(), 1.5, "é\n"};
        HttpServer server;
        for (int round = 0; round < 40; ++round) {
            const bool isKeyed = round % 4 == 0;
            const int pages = random.bounded(2, 6);
            QJsonArray all;
            QJsonObject allKeyed;
            for (int page = 1; page <= pages; ++page) {
                QJsonArray records;
                QJsonObject keyed;
                for (int count = random.bounded(isKeyed ? 1 : 0, round % 8 == 0 ? 300 : 4); count > 0; --count) {
                    const QJsonObject record{{"n", all.size()}, {"v", samples[random.bounded(samples.size())]}};
                    allKeyed[QString::number(all.size())] = keyed[QString::number(all.size())] = record;
                    all += record;
                    records += record;
                }
                const QJsonObject envelope{{"result", QJsonObject{{"items", isKeyed ? keyed : QJsonValue(records)}}},
                                           {"next", page < pages ? "/" + QString::number(page + 1) : QJsonValue()}};
                server.serve(u'/' + QString::number(page),
                             {QJsonDocument(envelope).toJson(static_cast<QJsonDocument::JsonFormat>(page % 2))});
            }
            QCOMPARE(QJsonDocument::fromJson(fetched(server.address("/1")).bytes)["result"]["items"],
                     isKeyed ? allKeyed : QJsonValue(all));
        }
    }

    void aDamagedPageFailsOrReads()
    {
        QRandomGenerator random(7);
        HttpServer server;
        const QString address = serve(server, {"{'data': [{'a': 1}], 'meta': {'n': 1}, 'next': '/2'}"});
        const QByteArray page = R"({"meta": {"n": [2]}, "data": [{"a": "x"}, {"a": [3]}], "links": [{"rel": "up"}]})";
        for (qsizetype size = 1; size < page.size(); ++size) {
            server.serve("/2", {page.left(size)});
            VERIFY_CONTAINS(refusalOf(address), "Page 2 of");
            QByteArray flipped = page;
            flipped[size] = QByteArray("{}[]\",:1 ").at(random.bounded(9));
            server.serve("/2", {flipped});
            const QString outcome = refusalOf(address);
            QVERIFY2(outcome.startsWith("Page 2 of") || outcome.startsWith(R"(Fetched {"data":[{"a": 1})"),
                     qPrintable(outcome));
        }
    }
};

INGOT_TEST(WebPagesTest)

} // namespace ingot::test

#include "web_pages_test.moc"
