#include "loaders/postgres/upkeep/table_admin.h"
#include "loaders/postgres/upkeep/undo.h"
#include "loaders/postgres/upkeep/verify.h"
#include "loaders/reports/receipt.h"
#include "support/database_test_base.h"
#include "support/packing.h"

namespace ingot::test {

class AccountingTest : public DatabaseTestBase
{
    Q_OBJECT

    static constexpr auto dropsEvenIds =
        "CREATE FUNCTION odd() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN CASE WHEN NEW.id % 2 = 1 THEN NEW "
        "END; END';"
        "CREATE TRIGGER odd BEFORE INSERT ON bronze.t FOR EACH ROW EXECUTE FUNCTION odd()";

    static Tweak into(const char *table, const Tweak &mode)
    {
        return [=](TablePlan &plan) {
            plan.table = table;
            mode(plan);
        };
    }

private slots:
    void hundredsOfFilesAreOneGroup()
    {
        QStringList paths;
        for (int file = 0; file < 520; ++file)
            paths += write(QString("many/p%1x.csv").arg(file), "id,v\n" + QByteArray::number(file) + ",a\n");
        const TableReport report = run(planOf(paths));
        VERIFY_LANDS(report);
        QCOMPARE(report.loads.back().loadId, 520);
        QCOMPARE(sql("SELECT count(*), max(group_id), sum(inserted) FROM bronze._ingot_loads"), "520|1|520");
    }

    void rowsThatATriggerDropsFailALoadThatCannotReadThemBack_data()
    {
        QTest::addColumn<QString>("access");
        QTest::newRow("only INSERT") << "GRANT INSERT ON bronze.t TO clerk";
        QTest::newRow("row security") << "GRANT ALL ON bronze.t TO clerk; ALTER TABLE bronze.t ENABLE ROW LEVEL "
                                         "SECURITY; CREATE POLICY everything ON bronze.t USING (true)";
    }

    void rowsThatATriggerDropsFailALoadThatCannotReadThemBack()
    {
        QFETCH(const QString, access);
        const DatabasePointer clerk = role("clerk");
        QCOMPARE(
            sql("CREATE SCHEMA bronze; GRANT ALL ON SCHEMA bronze TO clerk; CREATE TABLE bronze.t (id int);" + access),
            "");
        QCOMPARE(sql(dropsEvenIds), "");
        VERIFY_CONTAINS(outcomeOf(run(planOf({write("a.csv", "id\n1\n2\n3\n")}), false, clerk)), "holds 2 of them");
        QCOMPARE(rows(), "");
    }

    void rowsThatATriggerDropsFailAnUpsert()
    {
        QCOMPARE(sql("CREATE SCHEMA bronze; CREATE TABLE bronze.t (id int PRIMARY KEY)"), "");
        QCOMPARE(sql(dropsEvenIds), "");
        VERIFY_CONTAINS(outcomeOf(load("a.csv", "id\n1\n2\n", upserting({"id"}))), "holds 1 of them");
    }

    void anUpsertCountsRepeatedKeys()
    {
        VERIFY_LANDS(load("a.csv", "k,v\n1,a\n2,b\n", upserting({"k"})));
        const TableReport report = load("b.csv", "k,v\n1,a\n1,x\n2,y\n2,b\n3,c\n3,c\n", forced(upserting({"k"})));
        QCOMPARE(countsOf(report), "+1 ~1 =2 -0");
        QCOMPARE(report.counts().excluded, 2);
    }

    void aReplaceShowsNoCountThatItDidNotTake()
    {
        VERIFY_LANDS(load("a.csv", "k\n1\n2\n"));
        const TableReport report = run(planOf({write("b.csv", "k\n1\n2\n3\n")}, replacing()), true);
        QCOMPARE(describeImpact(report.counts(), LoadMode::Replace), "3 inserted, 2 removed");
    }

    void tablesWhoseIndexesWouldShareANameEachGetTheirs()
    {
        VERIFY_LANDS(load("a.csv", "item_id,v\n1,a\n", into("order", upserting({"item_id"}))));
        VERIFY_CONTAINS(outcomeOf(load("b.csv", "id,v\n1,a\n1,b\n", into("order_item", upserting({"id"})))),
                        "share the key");
    }

    void aNewTableUnderARenamedTablesNameGetsItsIndex()
    {
        VERIFY_LANDS(load("a.csv", "k,v\n1,a\n", upserting({"k"})));
        TableAdmin(*m_ledger, "t").rename("old");
        VERIFY_LANDS(load("b.csv", "k,v\n1,a\n", upserting({"k"})));
        QCOMPARE(sql("SELECT count(*) FROM pg_index WHERE indrelid = 'bronze.t'::regclass AND indisunique"), "1");
    }

    void aKeyThatARecordLacksErasesNothing()
    {
        VERIFY_LANDS(load(
            "a.jsonl",
            "{\"k\":1,\"a\":\"x\",\"b\":\"y\"}\n{\"k\":2,\"a\":\"x\",\"b\":\"y\"}\n{\"k\":3,\"a\":\"x\",\"b\":\"y\"}\n",
            upserting({"k"})));
        const TableReport report =
            load("b.jsonl", "{\"k\":1,\"a\":\"new\"}\n{\"k\":2,\"b\":null}\n{\"k\":3}\n{\"k\":4,\"b\":\"z\"}\n",
                 upserting({"k"}));
        QCOMPARE(countsOf(report), "+1 ~2 =1 -0");
        QCOMPARE(sql("SELECT k, a, b FROM bronze.t ORDER BY k"), "1|new|y/2|x|∅/3|x|y/4|∅|z");
        QVERIFY(verifyLoad(*m_ledger, 2).agrees());
    }

    void aKeyThatARecordLacksKeepsItsRescuedText()
    {
        QCOMPARE(countsOf(load("a.csv", "k,n,a\n1,12 kg,x\n2,5,x\n",
                               [](TablePlan &plan) { plan.columns["n"].type = "bigint"; })),
                 "+2 ~0 =0 -0");
        VERIFY_LANDS(load("b.jsonl", "{\"k\":1,\"a\":\"y\"}\n{\"k\":2,\"n\":6}\n", upserting({"k"})));
        QCOMPARE(sql("SELECT a, _rescued->>'n' FROM bronze.t WHERE k = 1"), "y|12 kg");
    }

    void aNullObjectErasesWhatWasFlattenedOutOfIt()
    {
        const Tweak flattening = [](TablePlan &plan) {
            upserting({"k"})(plan);
            plan.read.flatten = true;
        };
        VERIFY_LANDS(load("a.jsonl", "{\"k\":1,\"c\":{\"a\":\"x\"}}\n{\"k\":2,\"c\":{\"a\":\"x\"}}\n", flattening));
        VERIFY_LANDS(load("b.jsonl", "{\"k\":1,\"c\":null}\n{\"k\":2}\n{\"k\":3,\"c\":{\"a\":\"z\"}}\n", flattening));
        QCOMPARE(sql("SELECT c_a FROM bronze.t ORDER BY k"), "∅/x/z");
    }

    void aNullObjectErasesAlsoWhereNoRecordOfTheFileHasTheObject()
    {
        const Tweak flattening = [](TablePlan &plan) {
            upserting({"k"})(plan);
            plan.read.flatten = true;
        };
        VERIFY_LANDS(load("a.jsonl", "{\"k\":1,\"c\":{\"a\":\"x\"}}\n{\"k\":2,\"c\":{\"a\":\"x\"}}\n", flattening));
        const TablePlan later = planOf({write("b.jsonl", "{\"k\":1,\"c\":null}\n{\"k\":2}\n")}, flattening);
        QCOMPARE(countsOf(run(later, true)), "+0 ~1 =1 -0");
        VERIFY_LANDS(run(later));
        QCOMPARE(sql("SELECT c_a FROM bronze.t ORDER BY k"), "∅/x");
    }

    void aLandedFileThatWasCompressedIsNotAppendedAgain()
    {
        VERIFY_LANDS(load("a.csv", "k\n1\n"));
        VERIFY_CONTAINS(outcomeOf(load("a.csv.gz", packed({{"a.csv", "k\n1\n"}}, "raw", "gzip"))), "could double them");
    }

    void anUpsertAppliesDatedFilesByTheirDates()
    {
        const QStringList files{write("s_01.01.2026.csv", "k,v\n1,new\n"), write("s_31.12.2025.csv", "k,v\n1,old\n")};
        VERIFY_LANDS(run(planOf(files, upserting({"k"}))));
        QCOMPARE(rows(), "1|new");
    }

    void aDatabaseInLatin1RecordsMessagesAndNamesThatItCannotSpell()
    {
        QCOMPARE(sql("CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"), "");
        ConnectionSettings settings = m_database->reach(m_job);
        settings["dbname"] = "latin";
        const DatabasePointer latin = Database::server(settings);
        const QByteArray longNote = "id,Größe (€)\n" + QByteArray("1,5\n").repeated(20) + "2," +
                                    QByteArray("see the note ").repeated(20) + '\n';
        VERIFY_LANDS(run(planOf({write("данные/a.csv", longNote)}), false, latin));
        QCOMPARE(run(planOf({write("b.csv", "id,Größe (€)\n3,да\n")}), false, latin).status(), Status::Failed);

        Connection connection(latin, m_job);
        Ledger ledger(connection, "bronze");
        QCOMPARE(ledger.find(2).status, Status::Failed);
        QVERIFY(verifyLoad(ledger, 1).agrees());
    }

    /// The extension is not needed to make a table look as its hypertables do in the catalog.
    void aTableWithChunksIsLoadedInEveryModeAndUndone()
    {
        QCOMPARE(sql("CREATE SCHEMA bronze; CREATE SCHEMA IF NOT EXISTS _timescaledb_internal; CREATE TABLE bronze.t "
                     "(k int PRIMARY KEY, v text);"
                     "CREATE TABLE _timescaledb_internal._hyper_1_1_chunk () INHERITS (bronze.t)"),
                 "");
        VERIFY_LANDS(load("a.csv", "k,v\n1,a\n2,b\n"));
        QVERIFY(verifyLoad(*m_ledger, 1).agrees());
        QCOMPARE(countsOf(load("b.csv", "k,v\n2,c\n3,d\n", upserting({"k"}))), "+1 ~1 =0 -0");
        QCOMPARE(countsOf(load("c.csv", "k,v\n3,e\n", slicing("k"))), "+1 ~0 =0 -1");
        undoLoad(*m_ledger, 3, LaterEdits::Discard);
        undoLoad(*m_ledger, 2, LaterEdits::Discard);
        QCOMPARE(rows(), "1|a/2|b");
    }
};

INGOT_TEST(AccountingTest)

} // namespace ingot::test

#include "accounting_test.moc"
