#include "loaders/base/files.h"
#include "models/profile_models.h"
#include "support/window_test_base.h"
#include "ui/charts/run_charts.h"

#include <QAbstractScrollArea>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QImage>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTableView>

namespace ingot::test {

class TablesPageTest : public WindowTestBase
{
    Q_OBJECT

    void openTables()
    {
        openWindow();
        click("tablesPage");
    }

    void sortBy(int column)
    {
        QHeaderView *header = find<QTableView>("tableGrid").horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 20, 10});
    }

    QString lastCell(int column)
    {
        find<QScrollBar>("tableGridScrollBar").triggerAction(QAbstractSlider::SliderToMaximum);
        return cell("tableGrid", find<QTableView>("tableGrid").model()->rowCount() - 1, column);
    }

    void runSql(const QString &statement)
    {
        find<QPlainTextEdit>("sqlText").setPlainText(statement);
        find<QPlainTextEdit>("sqlText").selectAll();
        QTest::keyClick(&find("sqlText"), Qt::Key_Return, Qt::ControlModifier);
    }

private slots:
    void aTableMadeElsewhereShowsOnComingBack()
    {
        QCOMPARE(sql("CREATE TABLE early AS SELECT 1 AS n"), "");
        openTables();
        AWAIT_EQUAL(cell("tableGrid", 0, 0), "1");
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QCOMPARE(sql("CREATE TABLE late ()"), "");
        m_window->activateWindow();
        AWAIT_EQUAL(cell("tableList", 1, 0), "public.late");
    }

    void aLargeTableScrollsSortsAndFiltersOnTheServer()
    {
        QCOMPARE(sql("CREATE TABLE big AS SELECT n, n % 1000 AS rest, repeat('x', 200) AS filler FROM "
                     "generate_series(1, 120000) n; DELETE FROM big WHERE n BETWEEN 20001 AND 60000"),
                 "");
        openTables();
        AWAIT_CONTAINS(textOf("tableSummary"), "80,000 rows");
        AWAIT_EQUAL(lastCell(0), "120000");
        QCOMPARE(cell("tableGrid", 49'990, 0), "119991");
        sortBy(1);
        AWAIT_EQUAL(cell("tableGrid", 1, 0), "2000");
        AWAIT_CONTAINS(textOf("tableSummary"), "80,000 rows");
        AWAIT_EQUAL(lastCell(0), "119999");
        sortBy(1);
        AWAIT_EQUAL(cell("tableGrid", 0, 0), "999");
        choose("filterColumn", "n");
        type(find("filterText"), "<= 10");
        AWAIT_CONTAINS(textOf("tableSummary"), "10 matching rows");
        choose("filterColumn", "Any column");
        type(find("filterText"), ">8");
        AWAIT_CONTAINS(textOf("tableSummary"), "2 matching rows");
        type(find("filterText"), "'; --");
        AWAIT_CONTAINS(textOf("emptyExplanation"), "Remove a filter");
        click("filterChip", "--");
        AWAIT_EQUAL(cell("tableGrid", 0, 0), "10");
    }

    void aRescuedRowShowsItsJsonAndItsSourceLine()
    {
        VERIFY_LANDS(load("a.csv", "id,amount\n1,5\n"));
        VERIFY_LANDS(load("b.csv", "id,amount\n2,6\n\n3,12 kg\n"));
        openTables();
        choose("filterLoad", find<QComboBox>("filterLoad").itemText(1));
        AWAIT_CONTAINS(textOf("tableSummary"), "2 matching rows");
        click("filterRescued");
        AWAIT_CONTAINS(textOf("tableSummary"), "1 matching row");
        click("inspectCell");
        clickCell("tableGrid", 0, 7);
        AWAIT_EQUAL(find<QPlainTextEdit>("cellText").toPlainText(), "{\n  \"amount\": \"12 kg\"\n}");
        AWAIT_EQUAL(textOf("originPlace"), "b.csv, line 4");
        write("b.csv", "changed");
        clickCell("tableGrid", 0, 0);
        AWAIT_CONTAINS(messagesIn("rowOrigin"), "has changed since load 2");
        QCOMPARE(textOf("originPlace"), "b.csv, record 2");
    }

    void anImageShowsAsOne()
    {
        QImage noise(60, 40, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(noise.bits()), 2400);
        QVERIFY(noise.save(path("a.png")));
        VERIFY_LANDS(run(planOf({path("a.png")}, [](TablePlan &plan) { plan.read.wholeFiles = true; })));
        openTables();
        click("inspectCell");
        AWAIT_CONTAINS(textOf("tableSummary"), "1 row");
        clickCell("tableGrid", 0, 4);
        AWAIT_CONTAINS(textOf("cellKind"), "60 × 40");
    }

    void structureAdvisesAndTheProfileCounts()
    {
        QCOMPARE(sql("CREATE SCHEMA IF NOT EXISTS bronze; CREATE TABLE bronze.t (region text, n int)"), "");
        VERIFY_LANDS(load("a.csv", "Region,n\nUS,1\nUS,2\nUSA,\n", slicing("Region")));
        openTables();
        chooseTab("tableTabs", "Structure");
        AWAIT_CONTAINS(messagesIn("tableFacts"), "CREATE INDEX ON \"bronze\".\"t\" (\"region\");");
        chooseTab("tableTabs", "Profile");
        AWAIT_EQUAL(textOf("profileScope"), "All 3 rows");
        QCOMPARE(cell("profileColumns", 1, models::ProfileModels::Empty), "1 (33.3%)");
        QCOMPARE(cell("profileDetails", 0, 0), "US");
        QCOMPARE(cell("profileDetails", 0, 1), "2");
    }

    void theSqlBoxCannotWriteAndCanBeCancelled()
    {
        VERIFY_LANDS(load("a.csv", "id\n1\n"));
        openTables();
        chooseTab("tableTabs", "SQL");
        for (const auto &[statement, refusal] :
             {std::pair("DELETE FROM bronze.t", "read-only"),
              {"COMMIT; DELETE FROM bronze.t", "multiple commands"},
              {"DO $$ BEGIN COMMIT; DELETE FROM bronze.t; END $$", "invalid transaction termination"}}) {
            runSql(statement);
            AWAIT_CONTAINS(messagesIn("sqlProblem"), refusal);
        }
        QCOMPARE(rows(), "1");
        runSql("SELECT pg_sleep(600)");
        QVERIFY(eventually("SELECT count(*) = 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"));
        click("cancelSql");
        QVERIFY(eventually("SELECT count(*) = 0 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"));

        runSql("SELECT '=1+1' AS \"@a\", '-5' AS b, -5 AS c");
        AWAIT_EQUAL(cell("sqlGrid", 0, 0), "=1+1");
        find<QTableView>("sqlGrid").selectAll();
        find("sqlGrid").setFocus();
        QTest::keySequence(&find("sqlGrid"), QKeySequence::Copy);
        AWAIT_EQUAL(QApplication::clipboard()->text(), "'=1+1\t'-5\t-5");
        m_prompts.answer = path("out.csv");
        click("exportRows");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "Saved 1 row");
        QCOMPARE(readWholeFile(m_prompts.answer).mid(3), "'@a,b,c\n'=1+1,'-5,-5\n");
    }

    void anOddLoadIsFlaggedAndItsMarkLeadsToItsReceipt()
    {
        for (const int records : {100, 104, 3, 98, 101})
            VERIFY_LANDS(load(QString("t_%1.csv").arg(records), "id\n" + QByteArray("1\n").repeated(records)));
        openWindow();
        click("loadsPage");
        AWAIT_CONTAINS(textOf("chartTitle"), "1 table, started");
        QVERIFY(messagesIn("receipt").isEmpty());
        chooseTab("chartTabs", "Its table over time");
        AWAIT_EQUAL(textOf("chartTitle"), "5 loads of bronze.t");
        QTest::qWait(50);
        auto &view = find<QAbstractScrollArea>("trendChart");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, dynamic_cast<ui::RunChart &>(*view.parent()).placeOf(2));
        AWAIT_CONTAINS(messagesIn("receipt"), "3 records, where this table usually gets 101.");
    }

    void lineageReachesFromTheSystemToTheViews()
    {
        VERIFY_LANDS(load("old.csv", "id\n1\n"));
        VERIFY_LANDS(load("<b>\"new.csv", "id\n2\n", [](TablePlan &plan) {
            plan.chosenMode = LoadMode::Replace;
            plan.sources.front().system = "crm";
        }));
        QCOMPARE(sql("CREATE VIEW v AS SELECT id FROM bronze.t; CREATE VIEW w AS TABLE v"), "");
        openWindow();
        click("loadsPage");
        chooseTab("loadTabs", "Lineage");
        AWAIT_EQUAL(textOf("lineageSummary"), "1 loaded table");
        m_prompts.answer = path("l.mmd");
        click("saveLineageMermaid");
        QTRY_VERIFY(QFileInfo::exists(m_prompts.answer));
        QCOMPARE(QString(readWholeFile(m_prompts.answer)).simplified(),
                 "flowchart LR n0[\"bronze.t\"] n1[\"#60;b#62;#34;new.csv<br>1 record\"] n2[\"crm\"] n3[\"public.v\"] "
                 "n4[\"public.w\"] n1 --> n0 n2 --> n1 n0 --> n3 n3 --> n4");
        m_prompts.answer = path("l.svg");
        click("saveLineageSvg");
        QTRY_VERIFY(QFileInfo::exists(m_prompts.answer));
        VERIFY_CONTAINS(readWholeFile(m_prompts.answer), ">&lt;b&gt;&quot;new.csv</text>");
    }
};

INGOT_TEST(TablesPageTest)

} // namespace ingot::test

#include "tables_page_test.moc"
