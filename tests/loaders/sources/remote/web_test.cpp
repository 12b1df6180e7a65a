#include "loaders/plan/secrets.h"
#include "support/fetching.h"
#include "support/packing.h"
#include "support/servers/http_server.h"

#include <future>

namespace ingot::test {

/// One file from the web.
class WebTest : public QObject
{
    Q_OBJECT

    using Framing = HttpReply::Framing;

    static ReadOptions withHeaders(const QStringList &headers) { return {.remote = {.headers = headers}}; }
    static HttpReply redirectTo(const QString &address) { return {{}, {"Location: " + address.toUtf8()}, 302}; }
    static QByteArray gzipped(const QByteArray &text) { return packed({{"a", text}}, "raw", "gzip"); }

private slots:
    void init()
    {
        for (const char *name : {"SSL_CERT_FILE", "CURL_CA_BUNDLE", "INGOT_STALL_SECONDS"})
            qunsetenv(name);
        qputenv("WEB_TEST_TOKEN", "sesame-4711");
    }

    void aFileComesByteForByteOverOneConnection()
    {
        HttpServer server;
        for (const int lines : {0, 3, 50'000}) {
            const QByteArray text = numberedLines(lines);
            for (const HttpReply &reply : {HttpReply{text}, HttpReply{.body = text, .framing = Framing::Chunks},
                                           HttpReply{gzipped(text), {"Content-Encoding: gzip"}}}) {
                const Fetched file = fetched(server.serve("/a.csv", reply));
                QVERIFY(file.bytes == text);
                QCOMPARE(file.entry.size, text.size());
                QVERIFY(file.entry.messages.empty());
            }
        }
        QCOMPARE(server.connections(), 1);
    }

    void anAddressIsSentAsItIsWritten()
    {
        HttpServer server;
        server.serve("/from", redirectTo("/a%2fb%7E/é b?sig=%2B%3d+&c=[1]#part"));
        server.serve("/a%2fb%7E/%C3%A9%20b?sig=%2B%3d+&c=[1]", {"id\n1\n"});
        QCOMPARE(refusalOf(server.address("/from")), "Fetched id\n1\n");
    }

    void aBodyThatIsCutOffFails()
    {
        HttpServer server;
        const QByteArray text = numberedLines(20'000);
        const qsizetype afterALine = text.indexOf('\n', 100'000) + 1;
        for (const Framing framing : {Framing::Length, Framing::Chunks}) {
            for (const qsizetype cut : {qsizetype(0), qsizetype(8), afterALine, text.size() - 1})
                VERIFY_CONTAINS(refusalOf(server.serve("/a.csv", {text, {}, 200, framing, cut})), "was cut off");
        }
        const QByteArray half = gzipped(text).left(30'000);
        for (const Framing framing : {Framing::Length, Framing::Close})
            VERIFY_CONTAINS(refusalOf(server.serve("/a.csv", {half, {"Content-Encoding: gzip"}, 200, framing})),
                            "ends early");
        VERIFY_CONTAINS(refusalOf(server.serve("/a.csv", {text, {"Content-Encoding: br"}})), "Content-Encoding");
    }

    void aBodyWithoutALengthIsNotTakenOnTrust()
    {
        HttpServer server;
        const auto closing = [&](const QByteArray &body) {
            return server.serve("/a", {body, {}, 200, Framing::Close});
        };
        VERIFY_CONTAINS(refusalOf(closing("id,name\n1,An")), "probably cut off");
        VERIFY_CONTAINS(refusalOf(closing(R"([{"a": 1}, {"a")")), "probably cut off");
        VERIFY_CONTAINS(textOf(fetched(closing("id,name\n1,Ann\n")).entry.messages), "cannot tell");
        QCOMPARE(textOf(fetched(closing(R"([{"a": 1}])")).entry.messages), "");
    }

    void anErrorIsNoData_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, int status, const QByteArray &body, const QString &said) {
            QTest::newRow(name) << status << body << said;
        };
        row("missing", 404, "no such report", "status 404. The server says: “no such report”");
        row("not ready", 202, "id\n1\n", "status 202");
        row("a part", 206, "id\n1\n", "status 206");
        row("redirect to nowhere", 302, "id\n1\n", "status 302");
        row("page", 200, "\xEF\xBB\xBF\n<!-- x --><!DOCTYPE html><table><tr><td>Down</td></tr></table>", "web page");
        row("large page", 200, "<html>" + QByteArray(200'000, 'x'), "web page");
        row("JSON", 200, R"({"error": {"code": 7}, "data": []})", "with an error");
        row("JSON list", 200, R"({"data": null, "errors": [{"message": "x"}]})", "with an error");
        row("not ok", 200, R"({"ok": false})", "with an error");
        row("XML", 200, "<?xml version='1.0'?>\n<Error><Code>x</Code></Error>", "with an error");
    }
    void anErrorIsNoData()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, said);
        HttpServer server;
        VERIFY_CONTAINS(refusalOf(server.serve("/a.csv", {body, {}, status})), said);
        QCOMPARE(server.requests().size(), 1);
    }

    void aWebPageIsReadWhereItWasAskedFor()
    {
        HttpServer server;
        const QByteArray page = "<html><table><tr><td>1</td></tr></table></html>";
        QCOMPARE(fetched(server.serve("/rates.html", {page})).bytes, page);
        QCOMPARE(fetched(server.serve("/rates", {page}), withHeaders({"Accept: text/html"})).bytes, page);
        QCOMPARE(fetched(server.serve("/a.php", {"id\n1\n", {"Content-Type: text/html"}})).bytes, "id\n1\n");
        VERIFY_CONTAINS(refusalOf(server.serve("/rates.html", {"<html><input type='password'>"})), "login");
    }

    void aBusyServerIsTriedAgainAFewTimes()
    {
        HttpServer server;
        const QString address = server.serveBy("/a.csv", [&](const HttpRequest &) {
            const qsizetype tries = server.requests().size();
            return tries < 3 ? HttpReply{"busy", {"Retry-After: 0"}, tries == 1 ? 429 : 503} : HttpReply{"id\n1\n"};
        });
        QCOMPARE(fetched(address).bytes, "id\n1\n");
        VERIFY_CONTAINS(refusalOf(server.serve("/b", {"down", {"Retry-After: 0"}, 500})), "status 500");
        QCOMPARE(server.requests().size(), 3 + 5);
        const QByteArrayList tomorrow{"Date: Mon, 05 Jan 2026 10:00:00 GMT",
                                      "Retry-After: Tue, 06 Jan 2026 10:00:00 GMT"};
        VERIFY_CONTAINS(refusalOf(server.serve("/c", {{}, tomorrow, 429})), "asks for a wait of 86");
        QCOMPARE(server.requests().size(), 3 + 5 + 1);
    }

    void aWaitShowsAndCanBeCancelled()
    {
        HttpServer server;
        server.serve("/busy", {{}, {"Retry-After: 200"}, 429});
        server.serve("/silent", {.body = numberedLines(1000), .cutAfter = 5000, .stalls = true});
        for (const auto &[target, shown] : {std::pair("/busy", "the next try"), {"/silent", " / 1"}}) {
            Job job;
            auto failure = std::async(std::launch::async, [&, address = server.address(target)] {
                return failureOf([&] {
                    fetchRemote(
                        address, {}, [](std::string_view) {}, job);
                });
            });
            const bool isShown = QTest::qWaitFor([&, text = shown] { return job.waitingFor().contains(text); }, 30'000);
            job.cancel();
            VERIFY_CONTAINS(failure.get(), "Cancelled");
            QVERIFY(isShown);
            QCOMPARE(job.waitingFor(), "");
        }
        QCOMPARE(server.requests().size(), 2);
        qputenv("INGOT_STALL_SECONDS", "1");
        VERIFY_CONTAINS(refusalOf(server.address("/silent")), "has stalled");
    }

    void headersAndLoginsStayWithTheirOrigin()
    {
        HttpServer home;
        HttpServer other;
        home.serve("/a", redirectTo("b"));
        home.serve("/b", redirectTo(other.serve("/c", redirectTo(home.serve("/d", {"id\n1\n"})))));
        const QString address = home.address("/a").replace("//", "//ann:${WEB_TEST_TOKEN}@");
        QCOMPARE(fetched(address, withHeaders({"X-Api-Key: ${WEB_TEST_TOKEN}"})).bytes, "id\n1\n");
        for (const HttpRequest &request : home.requests().first(2)) {
            QCOMPARE(request.headers["x-api-key"], "sesame-4711");
            QCOMPARE(request.headers["authorization"], "Basic " + QByteArray("ann:sesame-4711").toBase64());
        }
        for (const HttpRequest &request : {other.requests().first(), home.requests().last()})
            QCOMPARE(request.headers.keys().join(' '), "accept accept-encoding host user-agent");
    }

    void aRedirectThatWouldDoHarmIsRefused()
    {
        HttpServer home;
        HttpServer other;
        home.serveBy("/a", [&](const HttpRequest &request) { return redirectTo(other.address(request.target)); });
        const QString refusal = refusalOf(home.address("/a?key=${WEB_TEST_TOKEN}"));
        VERIFY_CONTAINS(refusal, "with one of your secrets");
        QVERIFY(!refusal.contains("sesame"));
        QCOMPARE(other.connections(), 0);
        VERIFY_CONTAINS(refusalOf(home.serve("/loop", redirectTo("/loop"))), "more than 10 times");
        const Files files;
        VERIFY_CONTAINS(refusalOf(home.serve("/file", redirectTo("file://" + files.write("a.csv", "id\n1\n")))),
                        "no address of the web");
    }

    void aSecretThatTheServerRepeatsIsHidden()
    {
        HttpServer server;
        const QString address = server.serveBy("/a", [](const HttpRequest &request) {
            return HttpReply{"bad " + request.target + ' ' + request.headers["authorization"], {}, 401};
        });
        const Result<Fetched> result = attempt([&] {
            return fetched(address + "?key=${WEB_TEST_TOKEN}",
                           withHeaders({"Authorization: Bearer ${WEB_TEST_TOKEN}"}));
        });
        VERIFY_CONTAINS(std::get<Message>(result).text, "bad /a?key=");
        QVERIFY(!std::get<Message>(result).text.contains("sesame"));
        QCOMPARE(std::get<Message>(result).kind, Message::Kind::NeedsPassword);
        qputenv("WEB_TEST_TOKEN", "two\nlines");
        VERIFY_CONTAINS(refusalOf(address, withHeaders({"X-Key: ${WEB_TEST_TOKEN}"})), "must be one line");
    }

    void certificatesAreChecked()
    {
        const TlsServer server;
        const HttpServer plain;
        const QString address = server.serve("a.csv", "HTTP/1.0 200 OK\r\nContent-Length: 5\r\n\r\nid\n1\n");
        VERIFY_CONTAINS(refusalOf(address), "is not trusted");
        for (const char *variable : {"SSL_CERT_FILE", "CURL_CA_BUNDLE"}) {
            init();
            qputenv(variable, server.certificate().toUtf8());
            QCOMPARE(fetched(address).bytes, "id\n1\n");
        }
        VERIFY_CONTAINS(refusalOf(QString(address).replace("127.0.0.1", "localhost")), "is not trusted");
        const QByteArray down = "HTTP/1.0 302 Found\r\nLocation: " + plain.address("/a").toUtf8() + "\r\n\r\n";
        VERIFY_CONTAINS(refusalOf(server.serve("down", down)), "not encrypted");
        QCOMPARE(plain.connections(), 0);
        VERIFY_CONTAINS(refusalOf(server.serve("cut", "HTTP/1.0 200 OK\r\nContent-Length: 9\r\n\r\nid\n1\n")),
                        "cut off");
    }

    void onlyAFirmVersionIsGiven()
    {
        HttpServer server;
        const auto versionWith = [&](const QByteArrayList &headers) {
            const QString address = server.serve("/a.csv", {"id\n1\n", headers});
            const QString version = versionOfWebFile(address, {}, Job());
            return version == fetched(address).entry.version ? version : "differs";
        };
        const QByteArray modified = "Last-Modified: Thu, 01 Jan 1970 00:01:40 GMT";
        QCOMPARE(versionWith({"ETag: \"7\""}), "\"7\"");
        QCOMPARE(versionWith({"ETag: W/\"7\""}), "");
        QCOMPARE(versionWith({modified, "Date: Thu, 01 Jan 1970 00:02:00 GMT"}), "5-100");
        QCOMPARE(versionWith({modified, "Date: Thu, 01 Jan 1970 00:01:40 GMT"}), "");
        QCOMPARE(versionWith({"ETag: \"7\"", "Link: <" + server.serve("/b", {"id\n2\n"}).toUtf8() + ">; rel=next"}),
                 "");
        QCOMPARE(versionOfWebFile(server.address("/missing"), {}, Job()), "");
    }
};

INGOT_TEST(WebTest)

} // namespace ingot::test

#include "web_test.moc"
