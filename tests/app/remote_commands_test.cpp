#include "loaders/base/files.h"
#include "support/database_test_base.h"
#include "support/packing.h"
#include "support/servers/bucket_server.h"
#include "support/servers/http_server.h"
#include "support/servers/sftp_server.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace ingot::test {

class RemoteCommandsTest : public DatabaseTestBase
{
    Q_OBJECT

    /// `table status` for each source, or else what went wrong.
    QString loaded(const QStringList &arguments)
    {
        const Run run = ingot(QStringList{"load", "--json"} + arguments);
        QStringList outcomes;
        for (const QJsonValue load : run.json()["loads"].toArray())
            outcomes += load["table"].toString().section(u'.', -1) + u' ' + load["status"].toString();
        return outcomes.join(", ") + (run.status == 0 ? QString() : ": " + run.err);
    }

    static qsizetype fetchesFrom(const HttpServer &web)
    {
        return std::ranges::count(web.requests(), QByteArray("GET"), &HttpRequest::method);
    }

    /// A time in whole seconds tells a file's version only once that second is over.
    static void age(const QString &path, int seconds)
    {
        QFile file(path);
        QVERIFY(file.open(QFile::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFile::FileModificationTime));
    }

    /// It hardly packs, so a relay's count shows whether it was fetched.
    static QByteArray largeTable(const QByteArray &salt)
    {
        QByteArray text = "id,code\n";
        for (int row = 0; row < 2000; ++row)
            text += QByteArray::number(row) + ",x" +
                    QCryptographicHash::hash(salt + QByteArray::number(row), QCryptographicHash::Sha512).toHex() + '\n';
        return text;
    }

    QString shopAddress(const QString &password)
    {
        sql("DROP DATABASE IF EXISTS shop");
        sql("CREATE ROLE guarded LOGIN SUPERUSER PASSWORD 'hush/hush'");
        sql("CREATE DATABASE shop");
        ConnectionSettings settings = m_database->reach(m_job);
        settings["dbname"] = "shop";
        Connection shop(Database::server(settings, "shop"), m_job);
        for (const char *statement :
             {"CREATE TABLE customers AS SELECT 1 AS id, 'ann@example.com' AS email", "CREATE SCHEMA sales",
              "CREATE TABLE sales.orders AS SELECT generate_series(1, 3) AS id", "CREATE VIEW seen AS SELECT 1 AS id"})
            shop.run(statement);
        return "postgresql://guarded:" + password + "@/shop?host=" + settings.at("host");
    }

private slots:
    void aWebAddressNamesItsTableAndItsContentTellsTheFormat()
    {
        HttpServer web;
        web.serve("/api/v1/orders", {R"([{"id": 1}, {"id": 2}])"});
        web.serve("/get", {packed({{"items.csv", "id\n7\n"}})});
        QCOMPARE(loaded({web.address("/api/v1/orders?x=1"), web.address("/get")}), "orders committed, items committed");
        QCOMPARE(sql("SELECT id, _source_file FROM bronze.orders"), "1|orders/2|orders");
        QCOMPARE(fetchesFrom(web), 2);
        QCOMPARE(loaded({web.address("/api/v1/orders"), "--table", "t"}), "t committed");
    }

    void aFailedFetchIsTheErrorAndIsTriedOnce()
    {
        HttpServer web;
        VERIFY_CONTAINS(loaded({web.address("/gone.csv")}), QRegularExpression("^gone failed: .*404"));
        QCOMPARE(fetchesFrom(web), 1);
    }

    void noSecretIsWrittenOrShown()
    {
        HttpServer web;
        web.serveBy("/a.csv", [](const HttpRequest &request) {
            const bool isLetIn = request.headers["x-key"] == "hush-key" && request.target.contains("=hush%2Bsig");
            return HttpReply{.body = isLetIn ? "id\n1\n" : "no", .status = isLetIn ? 200 : 403};
        });
        web.serveBy("/echo.csv", [](const HttpRequest &request) {
            return HttpReply{.body = request.target + request.headers["authorization"],
                             .headers = {"Content-Type: text/plain"},
                             .status = 401};
        });
        const QString address = web.address("/a.csv?X-Amz-Signature=hush%2Bsig").replace("://", "://ann:hush-word@");
        const QStringList source{address, "--header", "X-Key: hush-key"};
        QCOMPARE(loaded(source + QStringList{"--save-recipe", "r.toml", "--keep-original"}), "a committed");
        QCOMPARE(ingot(QStringList{"inspect", "--json"} + source).status, 0);
        QCOMPARE(ingot(QStringList{"discover", "--out", "d.html"} + source).status, 0);
        QCOMPARE(ingot(QStringList{"diff", "--json", "bronze.a"} + source).status, 0);
        QCOMPARE(ingot({"verify", "1"}).status, 0);
        QCOMPARE(ingot({"receipt", "1"}).status, 0);
        QCOMPARE(ingot({"load", web.address("/echo.csv?token=hush-query"), "--header", "Authorization: Bearer hush-b"})
                     .status,
                 1);
        for (const QStringList &wrong :
             std::initializer_list<QStringList>{{"load", address, "--header", "Bearer hush-b"},
                                                {"load", address, "--header", "Authorization:", "Bearer", "hush-b"},
                                                {"history", address, "--header", "X-Key: hush-key"},
                                                {"diff", "ftp://ann:hush@127.0.0.1/a", "bronze.a"}})
            QCOMPARE(ingot(wrong).status, 2);
        VERIFY_CONTAINS(loaded({"r.toml", "--again"}), "INGOT_127_0_0_1_");
        VERIFY_CONTAINS(ingot({"export", "scripts", "r.toml", "--out", "scripts"}).err,
                        "Scripts read files on this disk");
        ingot({"history", "--json"});
        const QString traces = m_printed + everything() + readWholeFile(path("r.toml")) + readWholeFile(path("d.html"));
        QVERIFY2(!traces.contains("hush"), qPrintable(traces.mid(traces.indexOf("hush") - 200, 400)));
    }

    void anOriginalThatRepeatsASecretIsNotKept()
    {
        HttpServer web;
        const QString address = web.serveBy("/a", [](const HttpRequest &request) {
            return HttpReply{
                QByteArray("{'data': [{'n': 1}, {'n': 2}], 'self': '" + request.target + "'}").replace('\'', '"')};
        });
        QCOMPARE(loaded({address + "?api_key=hush-hush", "--keep-original"}), "a committed");
        QCOMPARE(sql("SELECT to_regclass('bronze._ingot_originals')"), "∅");
        QVERIFY(!QString(m_printed + everything()).contains("hush"));
    }

    void aHeadersVariableIsSavedAsWritten()
    {
        HttpServer web;
        qputenv("SHOP_TOKEN", "first");
        QCOMPARE(loaded({web.serve("/a.csv", {"id\n1\n"}), "--header", "Authorization: Bearer ${SHOP_TOKEN}",
                         "--save-recipe", "r.toml"}),
                 "a committed");
        VERIFY_CONTAINS(readWholeFile(path("r.toml")), "\"Authorization: Bearer ${SHOP_TOKEN}\"");
        qputenv("SHOP_TOKEN", "second");
        QCOMPARE(loaded({"r.toml"}), "a skipped");
        QCOMPARE(web.requests().back().headers["authorization"], "Bearer second");
    }

    void twoTablesAskOneAddressWithTheirOwnHeaders()
    {
        HttpServer web;
        const QString address = web.serveBy("/a.csv", [](const HttpRequest &request) {
            return HttpReply{"shop\n" + request.headers["x-shop"] + '\n', {"ETag: \"1\""}};
        });
        const QString table =
            "[[table]]\nname = '%1'\nsources = ['%2']\nread = { header = ['X-Shop: %1'], header_rows = 1 }\n";
        write("r.toml", ("format = 1\n" + table.arg("north", address) + table.arg("south", address)).toUtf8());
        QCOMPARE(loaded({"r.toml"}), "north committed, south committed");
        QCOMPARE(rows("bronze.north") + rows("bronze.south"), "northsouth");
    }

    void aLandedVersionIsNotFetchedAgain()
    {
        HttpServer web;
        const QString address =
            web.serve("/all.zip", {packed({{"a.csv", "id\n1\n"}, {"b.csv", "id\n2\n"}}), {"ETag: \"1\""}});
        QCOMPARE(loaded({address}), "a committed, b committed");
        QCOMPARE(loaded({address}), "a skipped, b skipped");
        QCOMPARE(loaded({address, "--dry-run"}), "a skipped, b skipped");
        QCOMPARE(fetchesFrom(web), 1);

        QCOMPARE(sql("DELETE FROM bronze.b"), "");
        QCOMPARE(loaded({address}), "a skipped, b committed");
        VERIFY_CONTAINS(loaded({address, "--mask", "id=redact"}), "a refused, b refused");
        web.serve("/all.zip", {packed({{"a.csv", "id\n3\n"}, {"b.csv", "id\n2\n"}}), {"ETag: \"2\""}});
        VERIFY_CONTAINS(loaded({address}), QRegularExpression("^a refused.*other content"));
        VERIFY_CONTAINS(ingot({"verify", "1"}).err, "has changed since load 1");
    }

    void aPartThatHasNotLandedIsNotForgotten()
    {
        HttpServer web;
        const QString address =
            web.serve("/r.json", {R"({"a": [{"x": 1}, {"x": 2}], "b": [{"y": 3}, {"y": 4}]})", {"ETag: \"1\""}});
        QCOMPARE(loaded({address, "--part", "a"}), "r_a committed");
        QCOMPARE(loaded({address}), "r_a skipped, r_b committed");
    }

    void aFileWithoutAVersionIsAlwaysFetched()
    {
        HttpServer web;
        const QString address = web.serve("/a.csv", {"id\n1\n"});
        QCOMPARE(loaded({address}), "a committed");
        QCOMPARE(loaded({address}), "a skipped");
        QCOMPARE(fetchesFrom(web), 2);
        web.serve("/a.csv", {"id\n2\n"});
        VERIFY_CONTAINS(loaded({address}), "a refused");
    }

    void anSftpDropWorksLikeAFolder()
    {
        SftpServer sftp;
        const QString first = sftp.put("in/source_crm/sales_2026-03-01.csv", largeTable("1"));
        sftp.put("in/source_crm/.hidden.csv", "id\n1\n");
        sftp.put("in/readme.md", "# Hello\n");
        age(sftp.path("drop/in/source_crm/sales_2026-03-01.csv"), 100);
        QCOMPARE(loaded({sftp.address("in/")}), "crm_sales committed");
        qint64 before = sftp.relay().bytes();
        QCOMPARE(loaded({first, "--save-recipe", "r.toml"}), "crm_sales skipped");
        QCOMPARE_LT(sftp.relay().bytes() - before, 100'000);

        sftp.put("in/source_crm/sales_2026-03-02.csv", "id,code\n1,a\n");
        before = sftp.relay().bytes();
        QCOMPARE(loaded({"r.toml"}), "crm_sales skipped, crm_sales committed");
        QCOMPARE_LT(sftp.relay().bytes() - before, 100'000);
        // It has the same size, and most likely the same second.
        sftp.put("in/source_crm/sales_2026-03-02.csv", "id,code\n1,b\n");
        VERIFY_CONTAINS(loaded({"r.toml"}), "other content");
        VERIFY_CONTAINS(loaded({sftp.address("in/{day}.tsv")}), "No file matches");
    }

    void aBucketHasPatternsPartitionsAndLakes()
    {
        if (!BucketServer::isInstalled())
            QSKIP("SeaweedFS is not installed.");
        BucketServer bucket;
        for (const char *key : {"prices/AA.csv", "prices/B +é.csv"})
            BucketServer::put(key, largeTable(key));
        const QStringList pattern{BucketServer::address("prices/{symbol}.csv")};
        QCOMPARE(loaded(pattern), "prices committed, prices committed");
        BucketServer::put("prices/C.csv", "id,code\n1,a\n");
        const qint64 before = bucket.relay().bytes();
        QCOMPARE(loaded(pattern), "prices skipped, prices skipped, prices committed");
        QCOMPARE_LT(bucket.relay().bytes() - before, 50'000);
        QCOMPARE(sql("SELECT symbol, count(*) FROM bronze.prices GROUP BY 1 ORDER BY 1"), "AA|2000/B +é|2000/C|1");
        QCOMPARE(ingot({"verify", "2"}).status, 0);

        for (const char *key : {"all/events/day=1/part-0.csv", "all/events/day=2/part-0.csv", "all/lake/a.csv",
                                "all/lake/_delta_log/0.json"})
            BucketServer::put(key, "id\n1\n");
        VERIFY_CONTAINS(loaded({BucketServer::address("all")}),
                        QRegularExpression("(?s)^events committed, events committed, lake failed: .*Delta Lake"));
        QCOMPARE(sql("SELECT day FROM bronze.events ORDER BY 1"), "1/2");
    }

    void aDatabaseGivesAllItsTablesOrThoseNamed()
    {
        const QString shop = shopAddress("hush/hush");
        QCOMPARE(loaded({shop, "--dry-run"}), "shop_customers planned, shop_sales_orders planned");
        QCOMPARE(loaded({shop, "--mask", "email=redact", "--save-recipe", "r.toml"}),
                 "shop_customers committed, shop_sales_orders committed");
        QCOMPARE(rows("bronze.shop_sales_orders"), "1/2/3");
        QVERIFY(!everything().contains("ann@"));
        QCOMPARE(loaded({shop, "--from", "seen", "--from", "public.customers", "--system", "erp"}),
                 "erp_seen committed, erp_customers committed");
        QCOMPARE(loaded({shop, "--from-query", "SELECT 7 AS n", "--table", "t"}), "t committed");
        QCOMPARE(rows(), "7");
        VERIFY_CONTAINS(loaded({shop, "--table", "t"}), "Name one with --from");
        QCOMPARE(ingot({"inspect", shop, "--json"}).json()["sources"].toArray().size(), 2);
        QCOMPARE(ingot({"discover", shop, "--json"}).status, 0);
        write("orders.csv", "id\n1\n2\n");
        QCOMPARE(ingot({"diff", "orders.csv", shop, "--from", "sales.orders", "--json"}).json()["added"], 1);
        VERIFY_CONTAINS(loaded({QString(shop).replace("hush/hush", "hush-wrong")}), "password");

        VERIFY_CONTAINS(loaded({"r.toml"}), "INGOT_GUARDED_PASSWORD");
        qputenv("INGOT_GUARDED_PASSWORD", "hush/hush");
        const auto unset = qScopeGuard([] { qunsetenv("INGOT_GUARDED_PASSWORD"); });
        QCOMPARE(loaded({"r.toml"}), "shop_customers skipped, shop_sales_orders skipped");
        QCOMPARE(ingot({"verify", sql("SELECT min(load_id) FROM bronze._ingot_loads WHERE table_name = 't'")}).status,
                 0);
        const QString traces = m_printed + everything() + readWholeFile(path("r.toml"));
        QVERIFY2(!traces.contains("hush"), qPrintable(traces.mid(traces.indexOf("hush") - 200, 400)));
    }
};

INGOT_TEST(RemoteCommandsTest)

} // namespace ingot::test

#include "remote_commands_test.moc"
