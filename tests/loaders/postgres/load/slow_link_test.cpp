#include "loaders/base/files.h"
#include "loaders/postgres/upkeep/verify.h"
#include "loaders/sources/sample_data.h"
#include "support/database_test_base.h"
#include "support/slow_link.h"

#include <QRandomGenerator>

#include <csignal>

namespace ingot::test {

using namespace std::chrono_literals;

class SlowLinkTest : public DatabaseTestBase
{
    Q_OBJECT

    QString socket() { return m_database->reach(m_job).at("host") + "/.s.PGSQL.5432"; }

    DatabasePointer over(const SlowLink &link)
    {
        ConnectionSettings settings = m_database->reach(m_job);
        settings["host"] = "127.0.0.1";
        settings["port"] = link.port();
        return Database::server(settings);
    }

    QString verified(qint64 loadId, const DatabasePointer &database)
    {
        Connection connection(database, m_job);
        Ledger ledger(connection, "bronze");
        const Verification result = verifyLoad(ledger, loadId);
        return QString("%1 %2")
            .arg(result.differingRows)
            .arg(textsOf(result.firstDifferences, &Difference::describe).join(u' '));
    }

    /// Few keys and values, so that records repeat, contradict each other, and equal rows in other spellings.
    static QByteArray delivery(QRandomGenerator &random)
    {
        const auto oneOf = [&](const QByteArrayList &values) {
            return values[random.bounded(5) > 0 ? 0 : random.bounded(values.size())];
        };
        QByteArray text = "id,amount,note,at\n";
        for (int id = 1; id <= 12; ++id) {
            for (int count = std::array{0, 1, 1, 1, 1, 1, 1, 1, 1, 2}.at(random.bounded(10U)); count > 0; --count) {
                text += QByteArray::number(id) + oneOf({".0", ".00"}) + ',';
                text += oneOf({"1.50", "1.5", "-0.00", "", "10000.25", "n/a"}) + ',';
                text += oneOf({"tea", "Tea", "", "\"\""}) + ',';
                text += oneOf({"2026-01-02 03:04:05Z", "2026-01-02 04:04:05+01", ""}) + '\n';
            }
        }
        return text;
    }

    /// All that a user would see of some loads, an edit, and a verify.
    QStringList storyOf(quint32 seed, const char *link)
    {
        qputenv("INGOT_LINK", link);
        QRandomGenerator random(seed);
        m_connection->run("DROP SCHEMA IF EXISTS bronze CASCADE");
        QStringList story;
        qint64 last = 0;
        for (int step = 0; step < 3; ++step) {
            const Tweak mode = seed % 3 == 0 ? replacing() : upserting({"id"});
            const bool isForced = random.bounded(3) > 0;
            const TablePlan plan =
                planOf({write(QString("in%1.csv").arg(step), delivery(random))}, [&](TablePlan &made) {
                    (isForced ? forced(mode) : mode)(made);
                    made.columns["amount"].type = "numeric";
                });
            for (const bool dryRun : {true, false}) {
                const TableReport report = run(plan, dryRun);
                story << outcomeOf(report) << countsOf(report);
                last = report.status() == Status::Committed ? report.loads.front().loadId : last;
            }
            story << sql("SELECT id, amount, note, at, _load_id, _row, _rescued FROM bronze.t ORDER BY id, _row");
        }
        if (last == 0)
            return story;
        story << verified(last, m_database);
        sql(QStringList{"UPDATE bronze.t SET amount = 1.500 WHERE id = 3",
                        "UPDATE bronze.t SET note = 'x' WHERE id < 3", "DELETE FROM bronze.t WHERE id = 5",
                        "INSERT INTO bronze.t SELECT * FROM bronze.t WHERE id = 7",
                        "UPDATE bronze.t SET id = 99 WHERE id = 9"}[random.bounded(5)]);
        return story << verified(last, m_database);
    }

private slots:
    void cleanup() { qunsetenv("INGOT_LINK"); }

    void digestsAndPackingChangeNoResult()
    {
        for (quint32 seed = 1; seed <= sequenceCount(15); ++seed)
            QCOMPARE(storyOf(seed, "slow"), storyOf(seed, "fast"));
    }

    void fewerBytesTravelThanTheFileHas_data()
    {
        QTest::addColumn<int>("roundTrip");
        QTest::newRow("far") << 10;
        QTest::newRow("near, but narrow") << 0;
    }

    void fewerBytesTravelThanTheFileHas()
    {
        QFETCH(const int, roundTrip);
        writePriceFile(path("in.csv"), {"A", "B", "C", "D", "E", "F", "G", "H"}, 10'000);
        SlowLink link(socket(), std::chrono::milliseconds(roundTrip));
        const ForcedConnections one(1);
        VERIFY_LANDS(run(planOf({path("in.csv")}), false, over(link)));
        QCOMPARE_LT(link.takeTraffic().sent, QFileInfo(path("in.csv")).size());
        QCOMPARE(verified(1, m_database), "0 ");
    }

    void onlyWhatDiffersTravels()
    {
        QByteArray content = "id,price,note\n";
        for (int row = 1; row <= 20'000; ++row)
            content += QByteArray::number(row) + ",1.50," +
                       QCryptographicHash::hash(QByteArray::number(row), QCryptographicHash::Sha512).toHex() + '\n';
        VERIFY_LANDS(load("in.csv", content, upserting({"id"})));
        SlowLink link(socket(), 10ms);
        const TablePlan plan =
            planOf({write("later.csv", content.replace("00,1.50", "00,1.75") + "0,2.00,new\n")}, upserting({"id"}));
        for (const bool dryRun : {true, false}) {
            QCOMPARE(countsOf(run(plan, dryRun, over(link))), "+1 ~200 =19800 -0");
            QCOMPARE_LT(link.takeTraffic().sent, content.size() / 20);
        }
        QCOMPARE(verified(2, over(link)), "0 ");
        sql("UPDATE bronze.t SET price = 9 WHERE id = 19999");
        QCOMPARE(verified(2, over(link)),
                 "1 Record 19,999 (line 20,000): price is '1.50' in the source, and '9' in the table.");
        QCOMPARE_LT(link.takeTraffic().sent, content.size() / 20);
    }

    void anUpsertComparesADomainOverAnEnum()
    {
        QCOMPARE(
            sql("CREATE SCHEMA bronze; CREATE TYPE bronze.e AS ENUM ('a', 'b'); CREATE DOMAIN bronze.d AS bronze.e;"
                "CREATE TABLE bronze.t (id int PRIMARY KEY, v bronze.d)"),
            "");
        VERIFY_LANDS(load("in.csv", "id,v\n1,a\n2,a\n"));
        QCOMPARE(countsOf(load("next.csv", "id,v\n1,a\n2,b\n", upserting({"id"}))), "+0 ~1 =1 -0");
        QCOMPARE(verified(2, m_database), "0 ");
    }

    void aCancelEndsAlthoughTheServerIsSilent()
    {
        const int postmaster = sql("SELECT pg_read_file('postmaster.pid')").section(u'\n', 0, 0).toInt();
        // Zero would stop the tests themselves.
        QVERIFY(postmaster > 1);
        Job job;
        Connection connection(m_database, job);
        const Later<Rows> answer = connection.ask("SELECT pg_sleep(1)");
        kill(postmaster, SIGSTOP);
        const auto resume = qScopeGuard([postmaster] { kill(postmaster, SIGCONT); });
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Failure, answer());
    }

    void aSmallReplaceTakesFewRoundTrips()
    {
        const TablePlan plan = planOf({write("in.csv", "a,b\n1,x\n2,y\n")}, replacing());
        // The rules of any table have to be looked through.
        VERIFY_LANDS(
            run(planOf({path("in.csv")}, masking("b", Mask::Drop, [](TablePlan &other) { other.table = "u"; }))));
        SlowLink link(socket(), 30ms);
        for (int count = 0; count < 6; ++count) {
            VERIFY_LANDS(run(plan, false, over(link)));
            QCOMPARE_LE(link.takeTraffic().roundTrips, 10);
        }
        QCOMPARE(rows(), "1|x/2|y");
        QCOMPARE(sql("SELECT count(*) FROM pg_class WHERE relname ~ '^_ingot_kept_'"), "3");
    }

    void aRejectedRecordIsNamedAllTheSame_data()
    {
        QTest::addColumn<QByteArray>("link");
        QTest::newRow("slow") << QByteArray("slow");
        QTest::newRow("fast") << QByteArray("fast");
    }

    void aRejectedRecordIsNamedAllTheSame()
    {
        QFETCH(const QByteArray, link);
        qputenv("INGOT_LINK", link);
        sql("CREATE SCHEMA bronze; CREATE TABLE bronze.t (region text, qty int CHECK (qty > 0))");
        const TableReport report =
            load("in.csv", "region,qty\nnorth,1\nsouth,2\nsouth,3\nnorth,-4\nnorth,5\n", keeping("region", {"north"}));
        VERIFY_CONTAINS(outcomeOf(report), "Record 4 of in.csv (line 5)");
        QCOMPARE(sql("SELECT count(*) FROM bronze.t"), "0");
        QCOMPARE(sql("SELECT status FROM bronze._ingot_loads"), "failed");
    }

    void aRuleDoesNotDivertPackedRows()
    {
        qputenv("INGOT_LINK", "slow");
        sql("CREATE SCHEMA bronze; CREATE TABLE bronze.t (a int, b int); CREATE TABLE log (a int); "
            "CREATE RULE r AS ON INSERT TO bronze.t DO ALSO INSERT INTO log VALUES (new.a)");
        VERIFY_LANDS(load("in.csv", "a,b\n1,2\n"));
        QCOMPARE(sql("SELECT count(*) FROM log"), "0");
    }

    void sharedAuditColumnsTakeNoRoom()
    {
        const ForcedConnections two(2);
        VERIFY_LANDS(load("in.csv", "a,b\n1,2\n3,4\n"));
        QCOMPARE(sql("SELECT attname, atthasmissing, atthasdef FROM pg_attribute WHERE attrelid = 'bronze.t'::regclass "
                     "AND attnum > 0 ORDER BY attnum"),
                 "a|f|f/b|f|f/_load_id|f|f/_row|f|f/_ingested_at|t|f/_source_system|f|f/_source_file|t|f/_rescued|f|f");
        VERIFY_LANDS(load("next.csv", "a,b\n5,6\n"));
        sql("INSERT INTO bronze.t (a) VALUES (7)");
        QCOMPARE(sql("SELECT a, _load_id, _source_file, _ingested_at = started_at FROM bronze.t LEFT JOIN "
                     "bronze._ingot_loads ON load_id = _load_id ORDER BY a"),
                 "1|1|in.csv|t/3|1|in.csv|t/5|2|next.csv|t/7|∅|∅|∅");
    }
};

INGOT_TEST(SlowLinkTest)

} // namespace ingot::test

#include "slow_link_test.moc"
