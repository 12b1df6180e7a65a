#include "loaders/discovery/discovery.h"
#include "loaders/formats/databases/query_check.h"
#include "loaders/formats/databases/source_database.h"
#include "loaders/formats/databases/source_snapshots.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/postgres/upkeep/verify.h"
#include "loaders/reports/receipt.h"
#include "support/cutting_relay.h"
#include "support/source_test_base.h"

#include <QRandomGenerator>

#include <future>

using namespace ingot;
using namespace ingot::test;

class PostgresSourceTest : public SourceTestBase
{
    Q_OBJECT

    TableReport runWith(const LoadRequest &request, ScanCache &cache, Job &job)
    {
        Connection connection(m_database, job);
        return loadTable(request, cache, connection);
    }

    bool sourceIsLeftAlone()
    {
        return eventually("SELECT count(*) = 0 FROM pg_stat_activity WHERE query ~ '^COPY .SELECT|SAVEPOINT' AND pid "
                          "<> pg_backend_pid()");
    }

private slots:
    void valuesLandExactly_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QStringList>("values");
        QTest::addColumn<QString>("landedType");
        const auto row = [](const char *type, const QStringList &values, const char *landed = nullptr) {
            QTest::addRow("%s %s", type, qPrintable(values.last())) << type << values << (landed ? landed : type);
        };
        row("bigint", {"-9223372036854775808", "9223372036854775807", "20240101"});
        row("numeric", {"123456789012345678901234567890.123456789012345678901234567890", "-0.000", "1.500", "1e-40"});
        row("numeric(10,2)", {"0.10", "-99999999.99"});
        row("numeric", {"1.5", "NaN"}, "text");
        row("real", {"16777216", "1e-45", "3.4028235e38", "0.1", "-0", "NaN", "-Infinity"});
        row("double precision", {"0.30000000000000004", "5e-324", "1e308", "1e15", "-0", "Infinity", "NaN"});
        row("text", {"", " ", "007", "1,5", "NULL", "\\N", "a\tb\r\nc\b\f\v", "2024-01-01", "😀 ß"});
        row("varchar(9)", {"1", "2"}, "text");
        row("boolean", {"t", "f"});
        row("date", {"0001-01-01", "9999-12-31"});
        row("date", {"2024-02-29", "0044-03-15 BC"}, "text");
        row("timestamp without time zone", {"2024-03-31 02:30:00.000001", "0001-01-01", "9999-12-31 23:59:59.999999"});
        row("timestamp without time zone", {"2024-01-01", "0044-03-15 12:00 BC"}, "text");
        row("timestamp with time zone", {"2024-01-01 00:00:00.123456+05:45", "1883-01-01 12:00 America/New_York"});
        row("timestamp with time zone", {"2024-01-01", "-infinity", "infinity"}, "text");
        row("time without time zone", {"00:00", "23:59:59.999999"});
        row("time with time zone", {"12:00:00.5-03:30"});
        row("interval", {"1 year -2 mons 3 days -04:05:06.000007", "0", "1000000 hours"});
        row("bytea", {"", "\\x00ff5c0a09", "\\x5c7834"});
        row("json", {"{\"b\":1, \"a\":2, \"a\":\"\\u0000\"}", "null", "\"x\"", "1.50"});
        row("jsonb", {"{\"a\": [1.50, null]}", "null", "\"1\"", "true", "7"});
        row("integer[]", {"{}", "{1,NULL}", "{{1,2},{3,4}}"});
        row("text[]", {"{\"\",\"NULL\",NULL,\"a,b\",\"\\\\\\\"\"}"});
        row("bit varying", {"0010", "1"});
        row("bit varying", {"0010", ""}, "text");
        row("uuid", {"a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"});
        row("inet", {"10.0.0.1/8", "::1/64"});
        row("int4range", {"[1,5)", "empty"}, "text");
        row("mood", {"1", "sad"}, "text");
    }

    void valuesLandExactly()
    {
        QFETCH(QString, type);
        QFETCH(QStringList, values);
        QFETCH(QString, landedType);
        QCOMPARE(
            sql("CREATE TYPE mood AS ENUM ('1', 'sad'); CREATE TABLE s (v " + type + "); INSERT INTO s VALUES (NULL)"),
            "");
        for (const QString &value : values)
            m_connection->run("INSERT INTO s VALUES ($1)", {value});
        const TableReport report = run(from(address(), "s"));
        VERIFY_LANDS(report);
        QCOMPARE(rows(), sql("TABLE s"));
        QCOMPARE(types(), "v " + landedType);
        QCOMPARE(report.counts().rescued, 0);
        QVERIFY(verifyLoad(*m_ledger, report.loads[0].loadId).agrees());
    }

    void aValueThatTheTableCannotHoldIsRescued()
    {
        sql("CREATE TABLE s AS SELECT 1.5 AS n, date '2024-01-01' AS d, 1234.5::money AS m");
        VERIFY_LANDS(run(from(address(), "s")));
        sql("INSERT INTO s VALUES ('NaN', 'infinity')");
        VERIFY_LANDS(run(from(address(), "s", replacing())));
        QCOMPARE(sql("SELECT n, d, m, _rescued FROM bronze.t ORDER BY _row"),
                 "1.5|2024-01-01|1234.50|∅/∅|∅|∅|{\"d\": \"infinity\", \"n\": \"NaN\"}");
    }

    void tablesAreListedWithWhatTheyDeclare()
    {
        QCOMPARE(
            sql("DROP SCHEMA IF EXISTS \"Sales\" CASCADE; CREATE SCHEMA \"Sales\"; "
                "CREATE TABLE customers (id int PRIMARY KEY, name text); COMMENT ON TABLE customers IS 'Who buys'; "
                "COMMENT ON COLUMN customers.name IS 'In full'; INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo'); "
                "ANALYZE customers; "
                "CREATE TABLE \"Sales\".\"or\"\"d%1ers\" (id int, buyer int REFERENCES customers); "
                "INSERT INTO \"Sales\".\"or\"\"d%1ers\" VALUES (1, 1), (2, 1), (3, 2); CREATE VIEW names AS SELECT "
                "name FROM customers"),
            "");
        const std::vector<DatabaseTable> tables = listTables(address(), m_job);
        QCOMPARE(textsOf(tables, &DatabaseTable::part), (QStringList{"Sales.or\"d%1ers", "customers", "names"}));
        QCOMPARE(tables[1].rows, 2);
        QVERIFY(tables[1].bytes > 0 && tables[2].isView);
        QCOMPARE(tables[1].comment, "Who buys");
        QCOMPARE(findTable(address(), "public.Customers", m_job).part, "customers");
        VERIFY_CONTAINS(failureOf([&] { findTable(address(), "1", m_job); }), "Choose among: Sales.");

        Plan plan{{from(address(), "customers"),
                   from(address(), tables[0].part, [](TablePlan &table) { table.table = "o"; })}};
        const Discovery found = discover(plan, {}, m_job);
        QCOMPARE(found.joins.size(), 1U);
        QVERIFY(found.joins[0].isDeclared && found.feeds[0].keys[0].isDeclared);
        QCOMPARE(found.nameOf(found.joins[0].from), "bronze.o.buyer");
        VERIFY_LANDS(run(plan.tables[0]));
        VERIFY_CONTAINS(sql("SELECT col_description('bronze.t'::regclass, 2)"), "In full");
        sql("DROP SCHEMA \"Sales\" CASCADE");
    }

    void aTableHasItsNameWhicheverOthersAreLoaded()
    {
        sql(R"(CREATE TABLE "Mixed" (a int); CREATE TABLE mixed (a int))");
        const auto tableOf = [&](const QString &name) {
            return planFor({address()}, {.system = "x", .tables = {name}}).tables.front().table;
        };
        QCOMPARE(tableOf("mixed") + ' ' + tableOf("Mixed"), "x_mixed x_mixed_2");
    }

    void aPreviewTakesASampleAndALoadTakesAllAfresh()
    {
        sql("CREATE TABLE s AS SELECT generate_series(1, 100001) AS id; ANALYZE s");
        const TablePlan plan = from(address(), "s");
        ScanCache cache;
        Job job;
        const Inspection seen = ingot::inspect(plan, cache, job);
        QCOMPARE(seen.scanOf(0)->records, sampledRows);
        QVERIFY(isSample(seen.scanOf(0)->layout()));
        VERIFY_CONTAINS(textOf(seen.messagesOf(0)), "Only the first 100,000 rows");
        sql("INSERT INTO s VALUES (0)");
        const TableReport report = runWith({plan, newBatchId()}, cache, job);
        QCOMPARE(countsOf(report), "+100002 ~0 =0 -0");
        const LoadReport stored = m_ledger->find(report.loads[0].loadId);
        VERIFY_CONTAINS(receiptHtml(stored), QRegularExpression("own count[^0-9]*100,002"));
        QVERIFY(std::abs(stored.extractedAt.secsTo(stored.startedAt)) < 60);
    }

    void anUnchangedTableIsNotLandedTwiceAndCanBeVerified()
    {
        sql("CREATE TABLE s AS SELECT generate_series(1, 3) AS id");
        const qint64 load = run(from(address(), "s")).loads[0].loadId;
        QCOMPARE(run(from(address(), "s")).status(), Status::Skipped);
        sql("UPDATE bronze.t SET id = 9 WHERE id = 2");
        QCOMPARE(verifyLoad(*m_ledger, load).differingRows, 1);
        sql("INSERT INTO s VALUES (4)");
        VERIFY_CONTAINS(failureOf([&] { verifyLoad(*m_ledger, load); }), "It gave 3 then, and gives 4 now");
        QCOMPARE(run(from(address(), "s")).status(), Status::Refused);
    }

    void aLoadLandsWhatItsRehearsalShowed()
    {
        sql("CREATE TABLE s AS SELECT 1 AS id");
        ScanCache cache;
        Job job;
        LoadRequest request{from(address(), "s", replacing()), newBatchId(), true};
        request.reviewedHashes += runWith(request, cache, job).loads[0].sha256;
        request.dryRun = false;
        sql("INSERT INTO s VALUES (2)");
        VERIFY_LANDS(runWith(request, cache, job));
        QCOMPARE(rows(), "1");
        QCOMPARE(runWith(request, cache, job).status(), Status::Refused);
    }

    void theTablesOfABatchShareOneSnapshot()
    {
        sql("CREATE TABLE a AS SELECT 1 AS id; CREATE TABLE b AS SELECT 1 AS id");
        ScanCache cache;
        Job job;
        LoadRequest request{
            .plan = from(address(), "a"), .batchId = newBatchId(), .snapshots = std::make_shared<SourceSnapshots>()};
        VERIFY_LANDS(runWith(request, cache, job));
        sql("INSERT INTO b VALUES (2)");
        request.plan = fromQuery(address(), "SELECT 1 / (id - 1) FROM a");
        VERIFY_CONTAINS(outcomeOf(runWith(request, cache, job)), "division by zero");
        request.plan = from(address(), "b");
        QCOMPARE(countsOf(runWith(request, cache, job)), "+1 ~0 =0 -0");
        request.snapshots.reset();
        QVERIFY(sourceIsLeftAlone());
    }

    void aQueryLandsAndNeverWrites()
    {
        sql("CREATE TABLE s AS SELECT 1 AS id; CREATE SEQUENCE n; CREATE FUNCTION wipe() RETURNS int LANGUAGE sql "
            "AS 'DELETE FROM s RETURNING 1'");
        for (const char *query :
             {"DELETE FROM s RETURNING id", "SELECT wipe()", "SELECT nextval('n')", "COMMIT; DELETE FROM s",
              "WITH d AS (DELETE FROM s RETURNING id) TABLE d", "SELECT 1) q; SELECT * FROM (SELECT 1",
              "SELECT set_config('transaction_read_only', 'off', true), wipe()", "SELECT FROM s"})
            QCOMPARE(run(fromQuery(address(), query)).status(), Status::Failed);
        QCOMPARE(sql("SELECT id, is_called FROM s, n"), "1|f");
        VERIFY_LANDS(run(fromQuery(address(), "SELECT id, id, ';)' AS \"%1\", $$'$$ FROM s; -- that's all")));
        QCOMPARE(rows(), "1|1|;)|'");
    }

    void aQueryWhoseCountDoesNotHoldLandsNothing()
    {
        const QString query =
            "SELECT generate_series(1, CASE WHEN current_query() ~ '^COPY .SELECT COUNT' THEN 3 ELSE 2 END)";
        VERIFY_CONTAINS(outcomeOf(run(fromQuery(address(), query))), "counts 3 rows, but sent 2");
        QCOMPARE(sql("SELECT to_regclass('bronze.t')"), "∅");
    }

    void whateverPassesTheQueryCheckIsOneQueryToTheServer()
    {
        const QStringList pieces{"'",  "''", "\\", "E'", "\"", "$$", "$a$",           "--", "\n",
                                 "\r", "/*", "*/", ";",  "(",  ")",  ") q; SELECT (", " 1 "};
        QRandomGenerator random(21);
        int answered = 0;
        for (int round = 0; round < 3000; ++round) {
            QString query = "SELECT 7 AS seven, ";
            for (int count = random.bounded(1, 7); count > 0; --count)
                query += pieces[random.bounded(static_cast<int>(pieces.size()))];
            if (!succeeds([&] { query = bracketedQuery(query, SqlDialect::Family::Postgres); }))
                continue;
            const QString answer = sql("SELECT seven + 1 FROM " + query + " q");
            QVERIFY2(answer == "8" || answer.startsWith("error"), qPrintable(query));
            answered += answer == "8" ? 1 : 0;
        }
        QVERIFY(answered > 50);
    }

    void aTransferThatIsCutOffLandsNothing()
    {
        sql("CREATE TABLE s AS SELECT id, md5(id::text) FROM generate_series(1, 5000) id");
        CuttingRelay relay(port());
        const TablePlan plan = from(address(relay.port()), "s");
        QRandomGenerator random(21);
        for (int round = 0; round < 8; ++round) {
            relay.cutAfter(random.bounded(round < 3 ? 4000 : 200'000));
            QCOMPARE(run(plan).status(), Status::Failed);
            QCOMPARE(sql("SELECT to_regclass('bronze.t')"), "∅");
        }
        relay.mend();
        QCOMPARE(countsOf(run(plan)), "+5000 ~0 =0 -0");
    }

    void cancelAndAStallEndTheReadingOnBothSides()
    {
        const TablePlan plan = fromQuery(address(), "SELECT pg_sleep(100)::text");
        ScanCache cache;
        Job job;
        auto loading = std::async(std::launch::async, [&] { return runWith({plan, newBatchId()}, cache, job); });
        QVERIFY(eventually("SELECT count(*) = 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"));
        QTRY_VERIFY(job.waitingFor().contains("rows so far"));
        job.cancel();
        QCOMPARE(loading.get().status(), Status::Cancelled);
        QVERIFY(sourceIsLeftAlone());

        qputenv("INGOT_DATABASE_PATIENCE", "1");
        const auto restore = qScopeGuard([] { qunsetenv("INGOT_DATABASE_PATIENCE"); });
        VERIFY_CONTAINS(outcomeOf(run(plan)), "sent nothing");
        QVERIFY(sourceIsLeftAlone());
    }

    void aRefusedLoginAsksForThePassword()
    {
        sql("DROP ROLE IF EXISTS guarded; CREATE ROLE guarded LOGIN PASSWORD 'right-one'");
        qputenv("TEST_SOURCE_PASSWORD", "wrong-one");
        const QString guarded = addressFor("guarded:${TEST_SOURCE_PASSWORD}");
        const Message refused = std::get<Message>(attempt([&] { return listTables(guarded, m_job); }));
        QCOMPARE(refused.kind, Message::Kind::NeedsPassword);
        QVERIFY(!refused.text.contains("wrong-one"));
        qputenv("TEST_SOURCE_PASSWORD", "right-one");
        QVERIFY(listTables(guarded, m_job).empty());
    }
};

INGOT_TEST(PostgresSourceTest)
#include "postgres_source_test.moc"
