#include "loaders/base/files.h"
#include "loaders/base/lists.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/postgres/upkeep/verify.h"
#include "support/database_test_base.h"
#include "support/packing.h"

namespace ingot::test {

/// What the files of a folder or an archive are: pieces of a partitioned table, companions, or no data.
class FoldersTest : public DatabaseTestBase
{
    Q_OBJECT

    /// Returns the path of a new folder, or of a zip file, with those files.
    QString holding(const Members &files, bool isZip = false)
    {
        const QString name = "in" + QString::number(++m_folders) + "/drop";
        if (isZip)
            return write(name + ".zip", packed(files));
        for (const auto &[file, content] : files)
            write(name + u'/' + file, content);
        return path(name);
    }

    static QString tablesOf(const Plan &plan) { return textsOf(plan.tables, &TablePlan::table).join(u' '); }

    static void addFolderAndZip()
    {
        QTest::addColumn<bool>("isZip");
        QTest::newRow("folder") << false;
        QTest::newRow("zip") << true;
    }

    int m_folders = 0;

private slots:
    void partitionsAreOneTable_data() { addFolderAndZip(); }
    void partitionsAreOneTable()
    {
        QFETCH(bool, isZip);
        const Plan plan = planFor({holding({{"sales/date=2026-03-01/Shop=007/a1b2c3d4-0.csv", "n\n1\n"},
                                            {"sales/date=2026-03-01/Shop=K%C3%B6ln%2F5%+%FF/part-0.csv", "n\n2\n"},
                                            {"sales/date=2026-03-02/Shop=__HIVE_DEFAULT_PARTITION__/0.csv", "n\n3\n"},
                                            {"sales/date=2026-03-02/Shop=/lot=12/part-0.csv", "n\n4\n"},
                                            {"sales/date=2026-03-02/_temporary/0/part-0.csv", "n\n5\n"},
                                            {"sales/date=2026-03-02/.part-0.csv.crc", "x"},
                                            {"sales/_SUCCESS", ""}},
                                           isZip)});
        QCOMPARE(tablesOf(plan), "sales");
        QVERIFY(plan.passedOver.empty());
        saveRecipe(plan, path("r.toml"));
        const TablePlan replayed = readRecipe(path("r.toml")).tables.front();
        QVERIFY(replayed.sources == plan.tables.front().sources);
        const TableReport report = run(replayed);
        VERIFY_LANDS(report);
        QCOMPARE(sql("SELECT n, date + 1, shop, lot + 1 FROM bronze.sales ORDER BY n"),
                 "1|2026-03-02|007|∅/2|2026-03-02|Köln/5%+%FF|∅/3|2026-03-03|∅|∅/4|2026-03-03||13");
        for (const LoadReport &load : report.loads) {
            QVERIFY(verifyLoad(*m_ledger, load.loadId).agrees());
            QCOMPARE(std::ranges::count(plan.tables.front().sources, ingot::planOf(load).sources.front()), 1);
        }
    }

    void aNewPartitionIsAddedOnce()
    {
        const QString folder = holding({{"year=2025/part-0.csv", "n\n1\n"}});
        saveRecipe(planFor({folder}), path("r.toml"));
        VERIFY_LANDS(run(readRecipe(path("r.toml")).tables.front()));
        saveFile(folder + "/other.csv", "n\n9\n");
        makeFolder(folder + "/year=2026");
        saveFile(folder + "/year=2026/part-0.csv", "n\n1\n");
        run(readRecipe(path("r.toml")).tables.front());
        QCOMPARE(run(planFor({folder + "/year=2026"}).tables.front()).status(), Status::Skipped);
        QCOMPARE(sql("SELECT n, year, _source_file FROM bronze.drop ORDER BY year"),
                 "1|2025|year=2025/part-0.csv/1|2026|year=2026/part-0.csv");
    }

    void aColumnThatTheFilesHaveTooLandsOnce()
    {
        VERIFY_LANDS(run(planOf({holding({{"k=a/0.csv", "n,k\n1,a\n"}, {"k=b/0.csv", "n,k\n2,b\n"}})})));
        QCOMPARE(sql("SELECT n, k FROM bronze.t ORDER BY n"), "1|a/2|b");
    }

    void aColumnThatDiffersFromItsFolderIsRefused()
    {
        for (const char *other : {"n,k\n2,c\n", "n,k\n2,b\n3,\n", "n\n2\n"})
            VERIFY_CONTAINS(outcomeOf(run(planOf({holding({{"k=a/0.csv", "n,k\n1,a\n"}, {"k=b/0.csv", other}})}))),
                            "differs from what the folders say");
        const QString folder = holding({{"k=b/0.csv", "n,k\n2,c\n"}});
        VERIFY_CONTAINS(outcomeOf(run(planOf({folder}, masking("k", Mask::Drop)))), "cannot be masked");
        VERIFY_LANDS(run(planOf({folder}, [](TablePlan &plan) { plan.columns["k"].name = "k_in_file"; })));
        QCOMPARE(sql("SELECT k, k_in_file FROM bronze.t"), "b|c");
    }

    void feedsSideBySideKeepTheirTables_data() { addFolderAndZip(); }
    void feedsSideBySideKeepTheirTables()
    {
        QFETCH(bool, isZip);
        QCOMPARE(tablesOf(planFor({holding({{"dt=20260301/orders.csv", "n\n1\n"},
                                            {"dt=20260301/people.csv", "m\n1\n"},
                                            {"source_crm/dt=20260301/leads.csv", "l\n1\n"},
                                            {"visits/part-00000-ab.csv", "v\n1\n"},
                                            {"visits/part-00001-cd.csv", "v\n2\n"}},
                                           isZip)})),
                 "orders people crm_leads visits");
    }

    void aFolderThatWasWrittenAnewIsNotAppendedAgain()
    {
        const QString folder = holding({{"sales/year=2026/part-ab.csv", "n\n1\n"}});
        VERIFY_LANDS(run(planFor({folder}).tables.front()));
        QVERIFY(QFile::rename(folder + "/sales/year=2026/part-ab.csv", folder + "/sales/year=2026/part-cd.csv"));
        VERIFY_CONTAINS(outcomeOf(run(planFor({folder}).tables.front())), "gone from its folder");
    }

    void aMaskFollowsASheetThatGainsNeighbours()
    {
        const QByteArray people = sheetRow(1, "id,email") + sheetRow(2, "1,ann@example.com");
        TablePlan alone = planFor({write("one/crm.xlsx", xlsxOf({{"People", people}}))}).tables.front();
        masking("email", Mask::Redact)(alone);
        VERIFY_LANDS(run(alone));
        const QString both =
            write("two/crm.xlsx", xlsxOf({{"People", people}, {"More", sheetRow(1, "n") + sheetRow(2, "1")}}));
        VERIFY_LANDS(run(planFor({both}).tables.front()));
        QCOMPARE(rows("bronze.crm_people"), "1|[redacted]");
    }

    void piecesInDatedFoldersMakeOneTable_data() { addFolderAndZip(); }
    void piecesInDatedFoldersMakeOneTable()
    {
        QFETCH(bool, isZip);
        const Members files{{"a.csv", "n\n1\n"},
                            {"visits/2026-03-01/part-00000.csv", "v\n1\n"},
                            {"visits/2026-03-02/part-00000.csv", "v\n2\n"}};
        QCOMPARE(tablesOf(planFor({holding(files, isZip)})), "a visits");
    }

    void aLakeTableIsRefusedByName_data() { addFolderAndZip(); }
    void aLakeTableIsRefusedByName()
    {
        QFETCH(bool, isZip);
        const Members logs{{"_delta_log/00000000000000000000.json", "Delta Lake"},
                           {"metadata/v1.metadata.json", "Apache Iceberg"},
                           {".hoodie/hoodie.properties", "Apache Hudi"}};
        for (const auto &[log, format] : logs) {
            const QString drop = holding({{"sales/" + log, "{}"}, {"sales/data/k=1/0.csv", "n\n1\n"}}, isZip);
            for (const QString &named : isZip ? QStringList{drop} : QStringList{drop, drop + "/sales/data/k=1"}) {
                const Plan plan = planFor({named});
                QCOMPARE(tablesOf(plan), "sales");
                VERIFY_CONTAINS(outcomeOf(run(plan.tables.front())), "sales is a table of " + format);
            }
        }
    }

    void whatHoldsNoDataIsPassedOver_data() { addFolderAndZip(); }
    void whatHoldsNoDataIsPassedOver()
    {
        QFETCH(bool, isZip);
        const Plan plan = planFor(
            {holding({{"Thumbs.db", "\xD0\xCF\x11\xE0"},
                      {"a.dbf", "x"},
                      {"A.FPT", "x"},
                      {"b", "n\n1\n"},
                      {"b-wal", "x"},
                      {"cut.html", "<html><table><tr><th>a<th>b<tr><td>1<td"},
                      {"d.sql", "INSERT INTO t (a) VALUES (1);\n"},
                      {"e.sql", "CREATE TABLE t (a int);\nINSERT INTO t SELECT a FROM u;\nUPDATE t SET a = 2;\n"},
                      {"index.html", "<html><body><p>Hello</p></body></html>"},
                      {"lone.cpg", "1252"},
                      {"query.sql", "SELECT a, b FROM t;\n"}},
                     isZip)});
        QCOMPARE(tablesOf(plan), "a b cut d_t");
        QStringList names = textsOf(plan.passedOver, &SourceFile::leafName);
        names.sort();
        QCOMPARE(names.join(u' '), "Thumbs.db e.sql index.html lone.cpg query.sql");
    }
};

INGOT_TEST(FoldersTest)

} // namespace ingot::test

#include "folders_test.moc"
