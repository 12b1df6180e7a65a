#include "loaders/formats/databases/source_database.h"
#include "loaders/formats/databases/source_snapshots.h"
#include "loaders/formats/databases/sql_dialect.h"
#include "loaders/postgres/upkeep/verify.h"
#include "support/cutting_relay.h"
#include "support/servers/mariadb_server.h"
#include "support/source_test_base.h"

#include <QRandomGenerator>

#include <future>

using namespace ingot;
using namespace ingot::test;

/// Each test runs through libmariadb, and through ODBC.
class MariaDbSourceTest : public SourceTestBase
{
    Q_OBJECT

    /// Makes the database anew, and returns the addresses.
    QStringList fill(const QString &statements, const QString &otherPort = {})
    {
        if (!m_source)
            m_source.emplace();
        const QString problem =
            m_source->sql("DROP DATABASE shop; CREATE DATABASE shop CHARACTER SET utf8mb4; USE shop; " + statements);
        if (!problem.isEmpty())
            qFatal("%s", qPrintable(problem));
        return {m_source->address(otherPort), m_source->odbcAddress(otherPort)};
    }

    std::optional<MariaDbServer> m_source;

private slots:
    void valuesLandExactly_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *type, const char *values, const QString &landed) {
            QTest::addRow("%s %s", type, values) << type << values << landed;
        };
        row("tinyint", "(-128), (1)", "smallint: -128/1");
        row("int unsigned zerofill", "(4294967295), (7)", "bigint: 4294967295/7");
        row("bigint unsigned", "(18446744073709551615)", "numeric(20,0): 18446744073709551615");
        row("decimal(65,30)", "(-12345678901234567890123456789012345.000000000000000000000000000010)",
            "numeric(65,30): -12345678901234567890123456789012345.000000000000000000000000000010");
        row("float", "(16777216), (0.1), (1.2345678)", "real: 1.6777216e+07/0.1/1.2345678");
        row("double", "(0.30000000000000004), (1e308)", "double precision: 0.30000000000000004/1e+308");
        row("bit(64)", "(0), (x'FFFFFFFFFFFFFFFF')", "numeric(20,0): 0/18446744073709551615");
        row("year", "(0), (2155)", "smallint: 0/2155");
        row("date", "('0001-01-01')", "date: 0001-01-01");
        row("date", "('2024-01-01'), ('0000-00-00')", "text: 2024-01-01/0000-00-00");
        row("date", "('2024-00-05')", "text: 2024-00-05");
        row("datetime(6)", "('2024-03-31 02:30:00.000001')", "timestamp without time zone: 2024-03-31 02:30:00.000001");
        row("timestamp(6) NULL", "('2024-01-01 05:45:00.5')", "timestamp with time zone: 2024-01-01 00:00:00.5+00");
        row("time(6)", "('23:59:59.999999')", "time without time zone: 23:59:59.999999");
        row("time", "('-838:59:59'), ('12:00')", "text: -838:59:59/12:00:00");
        row("varchar(20)", "(''), (' '), ('007'), ('NULL'), ('😀 ß')", "text: / /007/NULL/😀 ß");
        row("varchar(5) CHARACTER SET latin1", "('€ä')", "text: €ä");
        row("longtext", "(repeat('é😀', 3000))", "text: " + QString("é😀").repeated(3000));
        row("longblob", "(''), (x'00FF'), (repeat('a', 3000))",
            "bytea: \\x/\\x00ff/\\x" + QString("61").repeated(3000));
        row("enum('1', 'b')", "('1')", "text: 1");
        row("set('a', 'b')", "('a,b'), ('')", "text: a,b/");
    }

    void valuesLandExactly()
    {
        QFETCH(QString, type);
        QFETCH(QString, values);
        QFETCH(QString, expected);
        for (const QString &address : fill("SET time_zone = '+05:45'; CREATE TABLE s (v " + type +
                                           "); INSERT INTO s VALUES " + values + ", (NULL)")) {
            sql("DROP TABLE bronze.t");
            VERIFY_LANDS(run(from(address, "s")));
            QCOMPARE(address + types() + ": " + rows(), address + "v " + expected + "/∅");
        }
    }

    void tablesAreListedWithWhatTheyDeclare()
    {
        for (const QString &address :
             fill("CREATE TABLE `a``b` (id int PRIMARY KEY, note json COMMENT 'Frëe') COMMENT 'Who buys'; "
                  "INSERT INTO `a``b` VALUES (1, '{\"b\":1,  \"a\":2}'); CREATE VIEW v AS SELECT 1; "
                  "CREATE TABLE o (x int, y int, PRIMARY KEY (y, x), FOREIGN KEY (x) REFERENCES `a``b` (id))")) {
            const std::vector<DatabaseTable> tables = listTables(address, m_job);
            QCOMPARE(textsOf(tables, &DatabaseTable::part), (QStringList{"a`b", "o", "v"}));
            QVERIFY(tables[0].comment == "Who buys" && tables[0].bytes > 0 && tables[2].isView);
            const DeclaredKeys declared = databaseAt(address)->keysOf(1, m_job);
            QCOMPARE(declared.keys, (std::vector<QStringList>{{"y", "x"}}));
            QCOMPARE(declared.relations.size(), 1U);
            QCOMPARE(declared.relations[0].table + declared.relations[0].targetColumns.join(u','), "a`bid");
            sql("DROP TABLE bronze.t");
            const TableReport report = run(from(address, "a`b"));
            QCOMPARE(rows(), "1|{\"b\":1,  \"a\":2}");
            VERIFY_CONTAINS(sql("SELECT col_description('bronze.t'::regclass, 2)"), "Frëe");
            QVERIFY(verifyLoad(*m_ledger, report.loads[0].loadId).agrees());
        }
    }

    void aQueryNeverWritesAndSeesOneSnapshot()
    {
        for (const QString &address : fill("CREATE TABLE s (id int); INSERT INTO s VALUES (1);\nDELIMITER //\n"
                                           "CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM s; RETURN 1; END//")) {
            for (const char *query :
                 {"DELETE FROM s", "SELECT wipe()", "SELECT 1; DELETE FROM s", "SELECT 1 /*! ) q, (SELECT 2 */"})
                QCOMPARE(run(fromQuery(address, query)).status(), Status::Failed);
            SourceSnapshots snapshots;
            const auto count = [&] {
                return snapshots.extract({address}, {.remote = {.query = "SELECT id FROM s # that's all"}}, {}, m_job)
                    .source->layout()
                    .extraction.value()
                    .sourceCount;
            };
            QCOMPARE(count(), 1);
            m_source->sql("INSERT INTO s VALUES (2)");
            QCOMPARE(count(), 1);
            m_source->sql("DELETE FROM s WHERE id = 2");
        }
    }

    void onlyNewRowsAreTaken_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("low");
        QTest::addColumn<QString>("high");
        QTest::newRow("unsigned") << "bigint unsigned"
                                  << "18446744073709551614"
                                  << "18446744073709551615";
        QTest::newRow("float") << "float"
                               << "0.1"
                               << "0.3";
        QTest::newRow("zeros") << "datetime(6) NOT NULL"
                               << "0"
                               << "'2024-01-01 00:00:00.000001'";
        QTest::newRow("text") << "varchar(9)"
                              << "'a\\\\'''"
                              << "'b'";
        QTest::newRow("bytes") << "binary(2)"
                               << "x'00FF'"
                               << "x'FF00'";
    }

    void onlyNewRowsAreTaken()
    {
        QFETCH(QString, type);
        QFETCH(QString, low);
        QFETCH(QString, high);
        for (const QString &address : fill("CREATE TABLE s (at " + type + ")")) {
            sql("DROP TABLE bronze.t");
            m_source->sql("DELETE FROM s");
            for (const QString &value : {low, low, high}) {
                QCOMPARE(m_source->sql("INSERT INTO s VALUES (" + value + ")"), "");
                QCOMPARE(countsOf(run(from(address, "s", since("at")))), "+1 ~0 =0 -0");
            }
            QCOMPARE(run(from(address, "s", since("at"))).status(), Status::Skipped);
        }
    }

    void aTransferThatIsCutOffLandsNothing()
    {
        fill({});
        CuttingRelay relay(m_source->port());
        QRandomGenerator random(21);
        for (const QString &address :
             fill("CREATE TABLE s AS SELECT seq, md5(seq) AS v FROM seq_1_to_5000", relay.port())) {
            sql("DROP TABLE bronze.t");
            for (int round = 0; round < 6; ++round) {
                relay.cutAfter(random.bounded(round < 2 ? 3000 : 200'000));
                QCOMPARE(run(from(address, "s")).status(), Status::Failed);
                QCOMPARE(sql("SELECT to_regclass('bronze.t')"), "∅");
            }
            relay.mend();
            QCOMPARE(countsOf(run(from(address, "s"))), "+5000 ~0 =0 -0");
        }
    }

    void aReadingCanBeCancelled()
    {
        for (const QString &address : fill({})) {
            Job job;
            const QString query = QString("SELECT 1 AS n%1 FROM seq_1_to_2 WHERE SLEEP(100) = 0").arg(address.size());
            auto reading = std::async(std::launch::async, [&] {
                return failureOf([&] { SourceSnapshots().extract({address}, {.remote = {.query = query}}, {}, job); });
            });
            QTRY_COMPARE(
                m_source->sql(QString("SELECT count(*) FROM information_schema.processlist WHERE state = 'User sleep' "
                                      "AND info LIKE '% n%1 %'")
                                  .arg(address.size())),
                "1");
            job.cancel();
            VERIFY_CONTAINS(reading.get(), "Cancelled");
        }
    }

    void aRefusedLoginAsksForThePassword()
    {
        qputenv("TEST_OTHER_PASSWORD", "wrong-one");
        for (QString address : fill({})) {
            address.replace("MARIADB", "OTHER");
            const Message refused = std::get<Message>(attempt([&] { return listTables(address, m_job); }));
            QCOMPARE(refused.kind, Message::Kind::NeedsPassword);
            QVERIFY(!refused.text.contains("wrong-one"));
        }
        VERIFY_CONTAINS(failureOf([&] { listTables(m_source->address() + "?ssl-mode=verify_identity", m_job); }),
                        "SSL");
        VERIFY_CONTAINS(failureOf([&] { listTables(m_source->address() + "?ssl=1", m_job); }), "has the form");
    }

    void sqlServerIsSpokenToInItsOwnWay()
    {
        const SqlDialect dialect = SqlDialect::of(SqlDialect::Family::SqlServer);
        QCOMPARE(dialect.select(dialect.quoted("a]b") + " FROM t", 5), "SELECT TOP (5) [a]]b] FROM t");
        QCOMPARE(dialect.literal("2024-01-02 03:04:05.003", {"at", SourceColumn::Shape::Moment, "timestamp"}),
                 "N'2024-01-02T03:04:05.003'");
        QCOMPARE(dialect.literal("07d1", {"at", SourceColumn::Shape::Bytes}), "0x07d1");
        QVERIFY(!succeeds([&] { dialect.literal("1 OR 1", {"at", SourceColumn::Shape::Number}); }));
    }
};

INGOT_TEST(MariaDbSourceTest)
#include "mariadb_source_test.moc"
