#include "loaders/postgres/upkeep/verify.h"
#include "support/database_test_base.h"

#include <QCryptographicHash>

namespace ingot::test {

class ModesTest : public DatabaseTestBase
{
    Q_OBJECT

private slots:
    void aLongLogOfChangesKeepsTheLastOfEachKey()
    {
        QByteArray log = "id,state\n";
        for (int row = 0; row < 3000; ++row)
            log += QByteArray::number(row % 1000) + (row % 1000 < 10 && row < 1000 ? ",open\n" : ",done\n");
        VERIFY_LANDS(load("first.csv", "id,state\n1,done\n2,open\n5000,open\n", upserting({"id"})));
        VERIFY_CONTAINS(outcomeOf(load("log.csv", log, upserting({"id"}))), "Records 1 and 2,001 of log.csv differ");
        const TableReport report = load("log.csv", log, forced(upserting({"id"})));
        QCOMPARE(countsOf(report), "+998 ~1 =1991 -0");
        QCOMPARE(report.counts().excluded, 10);
        QCOMPARE(sql("SELECT state, count(*), max(_row) FROM bronze.t GROUP BY 1 ORDER BY 1"),
                 "done|1000|3000/open|1|3");
    }

    void aLoadFillsTheAuditColumnsAndTheLedger()
    {
        const QByteArray content = "Part No,It's\n7, hub \n";
        VERIFY_LANDS(load("source_shop/parts.csv", content));
        QCOMPARE(sql("SELECT part_no, it_s, _load_id, _row, _source_system, _source_file, _rescued, "
                     "col_description('bronze.t'::regclass, 2) FROM bronze.t"),
                 "7| hub |1|1|shop|parts.csv|∅|It's");
        QCOMPARE(sql("SELECT status, records, inserted, rows_read_back, sha256, copy_seconds > 0, started_at = (SELECT "
                     "_ingested_at FROM bronze.t) FROM bronze._ingot_loads"),
                 "committed|1|1|1|" + QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() + "|t|t");
    }

    void theDdlCanBeRunTwice()
    {
        const QString ddl = inspect("a,b\n1,x\n", upserting({"a"})).ddl;
        QCOMPARE(sql(ddl + ddl + "SELECT count(*) FROM pg_indexes WHERE schemaname = 'bronze'"), "1");
    }

    void appendDoesNotDoubleRowsUnasked()
    {
        VERIFY_LANDS(load("a.csv", "id\n1\n2\n"));
        QCOMPARE(load("a.csv", "id\n1\n2\n").status(), Status::Skipped);
        VERIFY_CONTAINS(outcomeOf(load("a.csv", "id\n1\n2\n3\n")), "--mode append");
        QCOMPARE(sql("DELETE FROM bronze.t WHERE id = 1"), "");
        VERIFY_CONTAINS(outcomeOf(load("a.csv", "id\n1\n2\n")), "--again");
        VERIFY_LANDS(load("a.csv", "id\n1\n2\n", [](TablePlan &plan) { plan.again = true; }));
        QCOMPARE(rows(), "2/1/2");
        QCOMPARE(sql("SELECT status FROM bronze._ingot_loads ORDER BY load_id"),
                 "committed/skipped/refused/refused/committed");
    }

    void filesOfOneTableShareTypesAndFate()
    {
        const QStringList files{write("a.csv", "id,price\n1,2\n"), write("b.csv", "Price;ID;note\n2,5;2;x\n")};
        VERIFY_CONTAINS(outcomeOf(run(planOf(files + QStringList{path("gone.csv")}))), "gone.csv does not exist");
        QCOMPARE(sql("SELECT to_regclass('bronze.t'), count(*) FROM bronze._ingot_loads WHERE status = 'failed'"),
                 "∅|3");
        VERIFY_LANDS(run(planOf(files)));
        QCOMPARE(rows(), "1|2|∅/2|2.5|x");
    }

    void aFileOfAnotherWriterSettlesNoFormat()
    {
        const QString open = write("a.csv", "id,amount\n1,\"1,500\"\n");
        VERIFY_LANDS(run(planOf({open, write("b.csv", "id;amount\n2;2,5\n")})));
        QCOMPARE(rows(), "1|1,500/2|2,5");
    }

    void anArrayIsNoSlice()
    {
        QCOMPARE(sql("CREATE SCHEMA bronze; CREATE TABLE bronze.t (id int, tags text[])"), "");
        VERIFY_CONTAINS(outcomeOf(load("a.csv", "id,tags\n1,{a}\n", slicing("tags"))), "cannot name a slice");
    }

    void eachOfManyFilesGetsItsOwnReceipt()
    {
        QStringList files;
        for (int number = 1; number <= 501; ++number)
            files += write(QString("%1.csv").arg(number), "id,n\n1," + QByteArray::number(number) + '\n');
        files += write("502.csv", "n;id\n502;1\n");
        VERIFY_LANDS(run(planOf(files)));
        QCOMPARE(sql("SELECT count(*), count(DISTINCT formats), count(DISTINCT reading - 'profile') FROM "
                     "bronze._ingot_loads JOIN "
                     "bronze.t ON "
                     "_load_id = load_id WHERE status = 'committed' AND inserted = 1 AND source = n || '.csv'"),
                 "502|2|2");
    }

    void replaceNeverShowsAReaderAnEmptyTable()
    {
        VERIFY_LANDS(load("a.csv", "id\n1\n2\n"));
        QCOMPARE(sql("CREATE VIEW v AS SELECT id FROM bronze.t; CREATE INDEX kept ON bronze.t (id)"), "");
        QCOMPARE(sql("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1"), "1");
        QCOMPARE(countsOf(load("b.csv", "id\n3\n", replacing())), "+1 ~0 =0 -2");
        QCOMPARE(sql("SELECT id FROM v ORDER BY 1"), "1/2");
        QCOMPARE(sql("COMMIT; SELECT id, to_regclass('bronze.kept') FROM v"), "3|bronze.kept");
    }

    void replaceGuardsAgainstAShortFile()
    {
        VERIFY_LANDS(load("a.csv", "id\n1\n2\n3\n"));
        VERIFY_CONTAINS(outcomeOf(load("b.csv", "id\n9\n", replacing())), "from 3 rows down to 1");
        VERIFY_LANDS(load("b.csv", "id\n9\n", forced(replacing())));
        QCOMPARE(rows(), "9");
    }

    void aSliceReplacesOnlyItself()
    {
        VERIFY_LANDS(load("a.csv", "site,n\nnorth,1\nsouth,2\n,3\nwest,4\nwest,5\nwest,6\n"));
        QCOMPARE(countsOf(load("b.csv", "site,n\n,30\nnorth,10\n", slicing("site"))), "+2 ~0 =0 -2");
        VERIFY_CONTAINS(outcomeOf(load("c.csv", "site,n\nwest,40\n", slicing("site"))),
                        "the slice site = 'west' from 3 rows down to 1");
        VERIFY_CONTAINS(outcomeOf(load("c.csv", "site,n\nnorth,7\n", slicing("site", "south"))), "right file");
        QCOMPARE(countsOf(load("d.csv", "n\n20\n", slicing("site", "south"))), "+1 ~0 =0 -1");
        QCOMPARE(rows(), "west|4/west|5/west|6/∅|30/north|10/south|20");
        QCOMPARE(sql("SELECT count(*) FROM pg_indexes WHERE tablename = 't' AND indexdef LIKE '%(site)'"), "1");
    }

    void moreSlicesThanAStatementLists()
    {
        const auto lines = [](int first, int last) {
            QByteArray text = "k,v\n,0\n";
            for (int key = first; key <= last; ++key)
                text += QByteArray::number(key) + ',' + QByteArray::number(first) + '\n';
            return text;
        };
        VERIFY_LANDS(load("a.csv", lines(1, 30'000) + "7,0\n7,0\n"));
        VERIFY_CONTAINS(outcomeOf(load("b.csv", lines(2, 25'000), slicing("k"))), "k = '7' from 3 rows down to 1");
        QCOMPARE(countsOf(load("c.csv", lines(9'001, 31'000), slicing("k"))), "+22001 ~0 =0 -21001");
        QCOMPARE(sql("SELECT count(*), count(*) FILTER (WHERE v = 9001), (SELECT count(*) FROM bronze._ingot_kept_3) "
                     "FROM bronze.t"),
                 "31003|22000|21001");
    }

    void stagingTakesNoLocksPerFile_data()
    {
        QTest::addColumn<bool>("upserts");
        QTest::newRow("upsert") << true;
        QTest::newRow("a type that only the server reads") << false;
    }

    void stagingTakesNoLocksPerFile()
    {
        QFETCH(const bool, upserts);
        QCOMPARE(sql("CREATE SCHEMA bronze; CREATE FUNCTION bronze.held() RETURNS bigint LANGUAGE sql AS "
                     "'SELECT count(*) FROM pg_locks WHERE pid = pg_backend_pid()'; "
                     "CREATE TABLE bronze.t (k int PRIMARY KEY, a inet, b text, locks bigint DEFAULT bronze.held())"),
                 "");
        QStringList files;
        for (int key = 1; key <= 12; ++key)
            files += write(QString("%1.csv").arg(key),
                           (key % 2 == 0 ? "k,a\n" : "k,b\n") + QByteArray::number(key) + ",::1\n");
        VERIFY_LANDS(run(planOf(files, upserts ? upserting({"k"}) : Tweak())));
        QCOMPARE(sql("SELECT count(a), count(b), count(DISTINCT locks) FILTER (WHERE k > 4) FROM bronze.t"), "6|6|1");
    }

    void aDryRunMeetsADomainsCheck()
    {
        QCOMPARE(sql("CREATE SCHEMA bronze; CREATE DOMAIN bronze.positive AS int CHECK (VALUE > 0); "
                     "CREATE TABLE bronze.t (k int PRIMARY KEY, v bronze.positive)"),
                 "");
        VERIFY_CONTAINS(outcomeOf(run(planOf({write("a.csv", "k,v\n1,-1\n")}, upserting({"k"})), true)), "positive");
    }

    void upsertTouchesOnlyWhatChanged()
    {
        VERIFY_LANDS(load("a.csv", "k,v,w\n1,1.5,a\n2,2.5,b\n3,3.5,c\n"));
        QCOMPARE(countsOf(load("b.csv", "k,v\n1,1.50\n2,9.5\n4,4.5\n4,4.5\n", upserting({"k"}))), "+1 ~1 =2 -0");
        QCOMPARE(sql("SELECT k, v, w, _load_id FROM bronze.t ORDER BY k"), "1|1.5|a|1/2|9.5|b|2/3|3.5|c|1/4|4.5|∅|2");
    }

    void upsertIntoANewTableLandsARepeatOnce()
    {
        QCOMPARE(countsOf(load("a.csv", "k,v\n1,a\n2,b\n1,a\n", upserting({"k"}))), "+2 ~0 =1 -0");
        QCOMPARE(sql("SELECT count(*) FROM pg_indexes WHERE tablename = 't'"), "1");
    }

    void upsertCorrectsNothingWithARescuedValue()
    {
        VERIFY_LANDS(load("a.csv", "k,v,w\n1,10,a\n2,20,b\n3,30,c\n"));
        VERIFY_LANDS(load("b.csv", "k,v,w\n1,ten,A\n2,7,shifted,B\n3,30,c\n", upserting({"k"})));
        QCOMPARE(sql("SELECT k, v, w, coalesce(_rescued->>'_record', _rescued->>'v') FROM bronze.t ORDER BY k"),
                 "1|10|A|ten/2|20|b|2,7,shifted,B/3|30|c|∅");
    }

    void upsertRefusesAKeyThatDoesNotIdentify()
    {
        VERIFY_LANDS(load("a.csv", "k,v\n1,a\n"));
        VERIFY_CONTAINS(outcomeOf(load("b.csv", "k,v\n1,b\n1,a\n", upserting({"k"}))), "Records 1 and 2");
        VERIFY_CONTAINS(outcomeOf(load("b.csv", "k,v\n,b\n", upserting({"k"}))), "the key k is empty");
        const TableReport report = load("b.csv", "k,v\n1,b\n1,c\n", forced(upserting({"k"})));
        VERIFY_LANDS(report);
        QCOMPARE(report.counts().excluded, 1);
        QCOMPARE(rows(), "1|c");
        // Few differences are looked for another way than many.
        const QByteArray unchanged = "k,v\n" + QByteArray("1,c\n").repeated(20);
        VERIFY_CONTAINS(outcomeOf(load("c.csv", unchanged + "2,a\n2,b\n", upserting({"k"}))), "Records 21 and 22");
        QCOMPARE(countsOf(load("c.csv", unchanged + "2,a\n2,a\n", upserting({"k"}))), "+1 ~0 =21 -0");
    }

    void aDryRunCountsAsTheLoadDoesAndWritesNothing_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QString>("counts");
        QTest::newRow("append") << 0 << "+4 ~0 =0 -0";
        QTest::newRow("replace") << 1 << "+4 ~0 =0 -3";
        QTest::newRow("slice") << 2 << "+4 ~0 =0 -2";
        QTest::newRow("upsert") << 3 << "+1 ~2 =1 -0";
    }

    void aDryRunCountsAsTheLoadDoesAndWritesNothing()
    {
        QFETCH(const int, mode);
        VERIFY_LANDS(load("a.csv", "k,v\n1,1\n2,2\n3,3\n"));
        const TablePlan plan =
            planOf({write("b.csv", "k,v,extra\n1,1,\n2,2.5,x\n4,4,y\n"), write("c.csv", "k,v\n4,5\n")},
                   std::array{Tweak(), replacing(), slicing("k"), upserting({"k"})}.at(static_cast<size_t>(mode)));
        const TableReport rehearsal = run(plan, true);
        QTEST(countsOf(rehearsal), "counts");
        QVERIFY(!rehearsal.samples.empty());
        QCOMPARE(rows(), "1|1/2|2/3|3");
        QCOMPARE(sql("SELECT last_value FROM bronze._ingot_load_ids"), "1");
        QTEST(countsOf(run(plan)), "counts");
    }

    void aDryRunOfSeveralFilesSamplesWhatTheLastOneLeaves()
    {
        VERIFY_LANDS(load("a.csv", "k,v\n1,a\n3,x\n", upserting({"k"})));
        const QStringList files{write("b.csv", "k,v\n1,b\n2,b\n3,y\n"), write("c.csv", "k,v\n1,c\n2,c\n3,x\n")};
        const TableReport rehearsal = run(planOf(files, upserting({"k"})), true);
        using Sample = decltype(SampleRows::rows);
        QCOMPARE(rehearsal.samples.size(), 2);
        QCOMPARE(rehearsal.samples[0].rows, (Sample{{QString("2"), QString("c")}}));
        QCOMPARE(rehearsal.samples[1].rows, (Sample{{QString("1"), QString("a")}, {QString("1"), QString("c")}}));
    }

    void verifyDoesNotCountARecordThatWasOverruled()
    {
        VERIFY_LANDS(load("a.csv", "k,v\n1,a\n1,b\n2,c\n", forced(upserting({"k"}))));
        QCOMPARE(verifyLoad(*m_ledger, 1).records, 2);
    }

    void optionalColumnsAndPartitions()
    {
        write("in/north_2026-04-07.csv", "id,changed\n5,2026-04-01 10:00\n");
        const TablePlan plan = planOf({path("in/{site}_{date}.csv")}, [](TablePlan &table) {
            table.extras = {true, false, "changed", true, {"id"}};
            table.constants = {{"_index", "it's"}};
            table.again = true;
        });
        VERIFY_LANDS(run(plan));
        VERIFY_LANDS(run(plan));
        QCOMPARE(sql("SELECT id, id_2, site, _index, _extracted_at, _source_updated_at, tableoid <> "
                     "'bronze.t'::regclass FROM bronze.t WHERE _load_id = 2"),
                 "2|5|north|it's|2026-04-07 00:00:00+00|2026-04-01 10:00:00|t");
    }
};

INGOT_TEST(ModesTest)

} // namespace ingot::test

#include "modes_test.moc"
