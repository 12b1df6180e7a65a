#include "loaders/formats/parts/dated_files.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/mapping/targeting.h"
#include "loaders/plan/recipe.h"
#include "loaders/postgres/upkeep/verify.h"
#include "loaders/reports/receipt.h"
#include "support/database_test_base.h"

namespace ingot::test {

class ReportLoadTest : public DatabaseTestBase
{
    Q_OBJECT

    static constexpr auto statement =
        "Statement for secret1\n\nref,owner,cost\n1,secret2,1.50\n2,secret3,2.25\nTotal,,3.75\n\nSent by secret4 on "
        "Monday\n";
    static constexpr auto twoTables =
        "Stock\nsku,qty\n7,5\n8,6\n\nStaff\nsite,heads,cost\nnorth,12,1.5\nsouth,9,2.5\nwest,1,0.5\n";

private slots:
    void theReceiptHasTheTotalsAndTheOtherLines()
    {
        const TableReport report = load("a.csv", statement);
        QCOMPARE(rows(), "1|secret2|1.50/2|secret3|2.25");
        const QString receipt = receiptHtml(m_ledger->find(report.loads.front().loadId));
        VERIFY_CONTAINS(receipt, "cost: 3.75, which agrees");
        VERIFY_CONTAINS(receipt, "title: Statement for secret1");
        VERIFY_CONTAINS(receipt, "footer: Sent by secret4 on Monday");
        QCOMPARE(report.loads.front().linesNotRecords, 5);
        QVERIFY(verifyLoad(*m_ledger, report.loads.front().loadId).agrees());
    }

    void underAMaskOnlyTheNumbersOfOtherLinesAreKept()
    {
        const auto leavingOut = [](TablePlan &plan) { plan.read.otherLines = {"2 | secret3 | 2.25"}; };
        const TableReport report = load("a.csv", statement, masking("owner", Mask::Drop, leavingOut));
        QCOMPARE(sql("SELECT ref FROM bronze.t"), "1");
        QVERIFY(!everything().contains("secret"));
        QVERIFY(verifyLoad(*m_ledger, report.loads.front().loadId).agrees());
    }

    void aNewMaskClearsTheLinesThatEarlierReceiptsKept()
    {
        load("a.csv", statement);
        load("b.csv", statement, masking("owner", Mask::Drop, replacing()));
        QVERIFY(!everything().contains("secret"));
    }

    void theLargestPartLandsUnlessAnotherIsNamed()
    {
        const TableReport report = load("a.csv", twoTables);
        QCOMPARE(rows(), "north|12|1.5/south|9|2.5/west|1|0.5");
        VERIFY_CONTAINS(outcomeOf(report), "The others have 2 records, which do not land: stock (2).");
        load("a.csv", twoTables, [](TablePlan &plan) { plan.table = "u", plan.sources.front().part = "1"; });
        QCOMPARE(rows("bronze.u"), "7|5/8|6");
    }

    void namingThePartThatHasLandedDoesNotDoubleIt()
    {
        load("a.csv", twoTables);
        QCOMPARE(load("a.csv", twoTables, [](TablePlan &plan) { plan.sources.front().part = "staff"; }).status(),
                 Status::Skipped);
    }

    void anotherPartThatHasGrownLargestIsRefused()
    {
        load("a.csv", twoTables);
        const TableReport report =
            load("a.csv", QByteArray(twoTables).replace("8,6\n", "8,6\n9,1\n10,2\n"), replacing());
        QCOMPARE(report.status(), Status::Refused);
        QCOMPARE(rows(), "north|12|1.5/south|9|2.5/west|1|0.5");
    }

    void aRecipeWarnsOfAPartThatIsNew()
    {
        Plan plan = planOfPaths({write("a.csv", twoTables)}, "bronze");
        write("a.csv", QByteArray(twoTables) + "\nRefunds\nday,sum\n2025-06-01,5\n");
        VERIFY_CONTAINS(textOf(takeLaterFiles(plan)), "Part 3 of a.csv is not in the recipe");
    }

    void aMaskStopsAPartThatMayOnlyContinueItsTable()
    {
        Plan plan =
            planOfPaths({write("a.csv", "Name,Phone\nAnn,501\nBob,502\n\n\nCy,Unknown\nDi,504\nEd,505\n")}, "bronze");
        applyPrivacy({{{"phone", Mask::Drop}}}, plan);
        for (const TablePlan &table : plan.tables)
            run(table);
        QCOMPARE(plan.tables.size(), 2);
        QCOMPARE(sql("SELECT to_regclass('bronze.a_2')"), "∅");
    }

    void eachArrayOfADocumentIsAPart()
    {
        const Plan plan = planOfPaths(
            {write("shop.json", R"({"sites":[{"id":1},{"id":2}],"parts":[{"sku":7},{"sku":8},{"sku":9}]})")}, "bronze");
        for (const TablePlan &table : plan.tables)
            run(table);
        QCOMPARE(rows("bronze.shop_sites"), "1/2");
        QCOMPARE(rows("bronze.shop_parts"), "7/8/9");
    }

    void wrappersAreNotTakenOffBesideThoseThatLanded()
    {
        const QByteArray document = R"([{"id":{"$oid":"64b7f0c2a1d3e4f5a6b7c8d9"},"n":1}])";
        load("a.json", document, [](TablePlan &plan) { plan.read.isLiteral = true; });
        VERIFY_CONTAINS(outcomeOf(load("b.json", document, upserting({"id"}))), "--literal");
        QCOMPARE(sql("SELECT count(*) FROM bronze.t"), "1");
    }

    void aRecipeKeepsPartsAndMarks()
    {
        Plan plan = planOfPaths({write("a.csv", twoTables)}, "bronze");
        plan.tables.front().read = {.delimiter = '~',
                                    .delimiterTail = "|~",
                                    .headerLine = "sku | qty",
                                    .endLine = "Staff",
                                    .recordLines = {"a", "b"},
                                    .otherLines = {"c | #"},
                                    .columns = {{1, 27}},
                                    .filledDown = {"sku"}};
        const Plan read = planFromRecipe(recipeText(plan, path()), path(), "recipe");
        QCOMPARE(read.tables.size(), 2);
        QCOMPARE(read.tables.back().sources.front().part, "staff");
        QVERIFY(read.tables == plan.tables);
    }

    void aLoadFromBeforeLinesHadRolesStillVerifies()
    {
        const TableReport report = load("a.csv", "ref,cost\n1,1.50\n2,2.25\nTotal,3.75\n",
                                        [](TablePlan &plan) { plan.read.keepNotes = true; });
        sql("UPDATE bronze._ingot_loads SET reading = reading - 'set_aside_within', plan = replace(plan, 'keep_notes = "
            "true', '')");
        QVERIFY(verifyLoad(*m_ledger, report.loads.front().loadId).agrees());
    }
};

INGOT_TEST(ReportLoadTest)

} // namespace ingot::test

#include "report_load_test.moc"
