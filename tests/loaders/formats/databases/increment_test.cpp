#include "loaders/formats/databases/mark.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/upkeep/undo.h"
#include "loaders/postgres/upkeep/verify.h"
#include "support/source_test_base.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <future>

using namespace ingot;
using namespace ingot::test;

class IncrementTest : public SourceTestBase
{
    Q_OBJECT

    TableReport takeNew(const Tweak &more = {}) { return run(from(address(), "s", since("at", more))); }
    QString differences()
    {
        return sql("(SELECT at, v FROM s EXCEPT ALL SELECT at, v FROM bronze.t) UNION ALL "
                   "(SELECT at, v FROM bronze.t EXCEPT ALL SELECT at, v FROM s)");
    }

private slots:
    void noRowIsLostOrDoubledThroughLoadsAndUndos()
    {
        sql("CREATE TABLE s (at timestamptz, v text)");
        QRandomGenerator random(21);
        QList<qint64> standing;
        int tick = 0;
        for (quint32 round = 0; round < sequenceCount(20); ++round) {
            for (int count = random.bounded(4); count > 0; --count) {
                tick += random.bounded(3) / 2;
                const QString at =
                    random.bounded(4) == 0 ? "NULL" : QString("'2024-01-01 00:00:00.%1Z'").arg(100'000 + tick);
                sql(QString("INSERT INTO s VALUES (%1, %2)")
                        .arg(at, QStringList{"'a'", "''", "NULL"}[random.bounded(3)]));
            }
            if (standing.size() > 1 && random.bounded(4) == 0)
                undoLoad(*m_ledger, standing.takeLast());
            const TableReport report = takeNew();
            QVERIFY2(!report.error(), qPrintable(outcomeOf(report)));
            if (report.status() == Status::Committed)
                standing += report.loads[0].loadId;
            QCOMPARE(differences(), "");
        }
        for (const qint64 load : standing)
            QVERIFY(verifyLoad(*m_ledger, load).agrees());
        VERIFY_CONTAINS(failureOf([&] { undoLoad(*m_ledger, standing[1]); }), "builds on it");
    }

    void aMarkMayBeOfAnyOrderedType_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("low");
        QTest::addColumn<QString>("high");
        QTest::newRow("bigint") << "bigint"
                                << "9007199254740992"
                                << "9007199254740993";
        QTest::newRow("real") << "real"
                              << "0.1"
                              << "0.3";
        QTest::newRow("text") << "text"
                              << "it''s %1 \\"
                              << "ä";
    }

    void aMarkMayBeOfAnyOrderedType()
    {
        QFETCH(QString, type);
        QFETCH(QString, low);
        QFETCH(QString, high);
        sql("CREATE TABLE s (at " + type + ", v int)");
        for (const QString &value : {low, low, high}) {
            sql("INSERT INTO s VALUES ('" + value + "')");
            QCOMPARE(countsOf(takeNew()), "+1 ~0 =0 -0");
        }
        VERIFY_CONTAINS(outcomeOf(takeNew()), "has no new rows since load");
        QCOMPARE(differences(), "");
    }

    void anAppendKnowsAnEditedRowByItsKeyAndAnUpsertTakesIt()
    {
        sql("CREATE TABLE s (id int PRIMARY KEY, at int, v text); INSERT INTO s VALUES (1, 5, 'a'), (2, 5, 'b')");
        VERIFY_LANDS(takeNew());
        sql("UPDATE s SET v = 'c' WHERE id = 2; INSERT INTO s VALUES (3, 5, 'd')");
        QCOMPARE(countsOf(takeNew()), "+1 ~0 =0 -0");
        QCOMPARE(countsOf(takeNew(upserting({"id"}))), "+0 ~1 =2 -0");
        sql("UPDATE s SET v = NULL WHERE id = 1");
        QCOMPARE(countsOf(takeNew(upserting({"id"}))), "+0 ~1 =0 -0");
        QCOMPARE(takeNew(upserting({"id"})).status(), Status::Skipped);
        QCOMPARE(differences(), "");
    }

    void whatCannotBeKnownIsSaid()
    {
        sql("CREATE TABLE s (at int, v text); INSERT INTO s VALUES (5, 'a')");
        VERIFY_LANDS(takeNew());
        sql("UPDATE s SET v = 'b'; INSERT INTO s VALUES (4, 'late')");
        const QString outcome = outcomeOf(takeNew());
        VERIFY_CONTAINS(outcome, "below the last load's mark");
        VERIFY_CONTAINS(outcome, "lands as a new one");
        sql("ALTER TABLE s ADD w int");
        QCOMPARE(takeNew().status(), Status::Skipped);
        sql("ALTER TABLE s DROP v");
        VERIFY_CONTAINS(outcomeOf(takeNew()), "can no longer be told from new ones");
    }

    void plansThatWouldLoseOrDoubleRowsAreRefused()
    {
        sql("CREATE TABLE s AS SELECT 1 AS id, 2.0::float AS at, 'a' AS v");
        QCOMPARE(takeNew(replacing()).status(), Status::Refused);
        QCOMPARE(takeNew(slicing("v")).status(), Status::Refused);
        QCOMPARE(load("a.csv", "at\n1\n", since("at")).status(), Status::Refused);
        VERIFY_CONTAINS(outcomeOf(run(from(address(), "s", since("nope")))), "Its columns are: id, at, v.");
        VERIFY_LANDS(run(from(address(), "s")));
        VERIFY_CONTAINS(outcomeOf(takeNew()), "kept no mark");
        VERIFY_LANDS(takeNew(upserting({"id"})));
        QCOMPARE(takeNew().status(), Status::Skipped);
        VERIFY_CONTAINS(outcomeOf(run(from(address(), "s", since("id")))), "kept no mark");
        sql("INSERT INTO s VALUES (2, 'infinity')");
        VERIFY_CONTAINS(outcomeOf(takeNew()), "cannot tell which rows are new");
    }

    void aMarkBelongsToItsSourceAndItsTable()
    {
        sql("CREATE TABLE s AS SELECT 9 AS at; CREATE TABLE r AS SELECT 1 AS at");
        VERIFY_LANDS(takeNew());
        VERIFY_LANDS(run(from(address(), "r", since("at"))));
        VERIFY_LANDS(takeNew([](TablePlan &plan) { plan.table = "u"; }));
        QCOMPARE(takeNew().status(), Status::Skipped);
        QCOMPARE(run(from(address() + "?sslmode=disable", "s",
                          since("at", [](TablePlan &plan) { plan.chosenMode = LoadMode::Append; })))
                     .status(),
                 Status::Refused);
        for (const char *change : {"TRUNCATE bronze.t", "DROP TABLE bronze.t"}) {
            sql(change);
            QCOMPARE(countsOf(takeNew()), "+1 ~0 =0 -0");
        }
        sql("INSERT INTO s VALUES (10)");
        QCOMPARE(run(from(address(), "s", since("at")), true).counts().inserted, 1);
        QCOMPARE(countsOf(takeNew()), "+1 ~0 =0 -0");
    }

    void ofTwoLoadsAtOnceOnlyOneLands()
    {
        sql("CREATE TABLE s AS SELECT 1 AS at, 'a' AS v");
        VERIFY_LANDS(takeNew());
        sql("INSERT INTO s VALUES (2, 'b')");
        const TablePlan plan = from(address(), "s", since("at"));
        std::array<std::future<TableReport>, 2> loads;
        {
            Job job;
            Connection holder(m_database, job);
            const Transaction transaction(holder);
            Ledger(holder, "bronze").holdTable("t");
            holder.run("SELECT 1");
            std::ranges::generate(loads, [&] { return std::async(std::launch::async, [&] { return run(plan); }); });
            QVERIFY(eventually("SELECT count(*) = 2 FROM pg_locks WHERE NOT granted"));
        }
        QCOMPARE((std::set{loads[0].get().status(), loads[1].get().status()}),
                 (std::set{Status::Committed, Status::Refused}));
        QCOMPARE(differences(), "");
    }

    void noMaskedValueReachesTheLedger()
    {
        sql("CREATE TABLE s AS SELECT 1 AS at, 'top-secret' AS v");
        VERIFY_CONTAINS(outcomeOf(run(from(address(), "s", since("v", masking("v", Mask::Drop))))), "is masked");
        VERIFY_LANDS(takeNew(masking("v", Mask::Drop)));
        sql("INSERT INTO s VALUES (1, 'top-secret too')");
        const TableReport report = takeNew();
        QCOMPARE(countsOf(report), "+1 ~0 =0 -0");
        QVERIFY(!everything().contains("top-secret"));
        const QByteArray mark = QByteArray::fromBase64(report.loads[0].reading["mark"].toString().toLatin1());
        QCOMPARE(Mark::fromText(mark).digested, QStringList{"at"});
        QVERIFY(!m_ledger->find(report.loads[0].loadId).reading.contains("mark"));
    }

    void rowsThatDifferOnlyInMaskedOrNestedValuesAreToldApart()
    {
        qputenv("INGOT_MASK_KEY", "a key for the test");
        const auto unset = qScopeGuard([] { qunsetenv("INGOT_MASK_KEY"); });
        const Tweak masks = masking("email", Mask::Hash, masking("phone", Mask::Drop));
        sql("CREATE TABLE s (email text, at int, more json); INSERT INTO s VALUES ('m', 1, '{\"phone\": 1, \"n\": "
            "1}')");
        VERIFY_LANDS(takeNew(masks));
        sql("DELETE FROM s; INSERT INTO s VALUES ('a', 1, '{\"phone\": 1, \"n\": 1}'), "
            "('m', 1, '{\"phone\": 1, \"n\": 2}'), ('m', 1, '{\"phone\": 2, \"n\": 1}')");
        QCOMPARE(countsOf(takeNew()), "+2 ~0 =0 -0");
        QCOMPARE(sql("SELECT count(DISTINCT (email, more::text)) FROM bronze.t"), "3");
    }

    void aMarkHoldsOnlyUnderItsScope()
    {
        sql("CREATE TABLE s (at int, v text); INSERT INTO s VALUES (1, 'south'), (2, 'north')");
        VERIFY_LANDS(takeNew(keeping("v", {"north"})));
        const Tweak lifting = [](TablePlan &plan) { infoOf(Option::Unkeep).apply(plan, "v"); };
        VERIFY_CONTAINS(outcomeOf(takeNew(lifting)), "another scope");
        VERIFY_LANDS(takeNew([&](TablePlan &plan) { lifting(plan), upserting({"at"})(plan); }));
        QCOMPARE(differences(), "");
    }

    void aSourceThatChangesItsColumnsOrStartsAgainLosesNothingInSilence()
    {
        sql("CREATE TABLE s (at int, v numeric(3, 1)); INSERT INTO s VALUES (5, 1.5)");
        VERIFY_LANDS(takeNew());
        sql("ALTER TABLE s ALTER v TYPE numeric(9, 3); INSERT INTO s VALUES (5, 12345.678)");
        QCOMPARE(countsOf(takeNew()), "+1 ~0 =0 -0");
        QCOMPARE(differences(), "");
        QVERIFY(!outcomeOf(takeNew()).contains("has no records"));
        sql("TRUNCATE s; INSERT INTO s VALUES (1, 1)");
        VERIFY_CONTAINS(outcomeOf(takeNew()), "started again");
    }

    void moreTiedRowsThanAreListedAreKnownByTheirSum()
    {
        sql(QString("CREATE TABLE s AS SELECT generate_series(0, %1) AS v, 1 AS at").arg(TiedRows::mostListed));
        VERIFY_LANDS(takeNew());
        QCOMPARE(takeNew().status(), Status::Skipped);
        sql("INSERT INTO s VALUES (-1, 1)");
        VERIFY_CONTAINS(outcomeOf(takeNew()), "can no longer be told from new ones");
        QCOMPARE(takeNew(upserting({"v"})).counts().inserted, 1);
    }
};

INGOT_TEST(IncrementTest)
#include "increment_test.moc"
