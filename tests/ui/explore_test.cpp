#include "support/window_test_base.h"
#include "ui/charts/breakdown_chart.h"
#include "ui/explore/distribution_view.h"

#include <QtWidgets>

namespace ingot::test {

class ExploreTest : public WindowTestBase
{
    Q_OBJECT

    /// Twenty sales in each month of 2024 but March. One day is no date, and one amount is far out.
    void openSales()
    {
        QByteArray text = "id,order_dt,region,amount\n";
        for (int id = 0; id < 240; ++id) {
            if (const int month = id / 20 + 1; month != 3)
                text += QString("%1,%2,%3,%4\n")
                            .arg(id)
                            .arg(id == 7 ? 0 : 2024'00'01 + month * 100 + id % 20)
                            .arg(id % 4 == 0 ? "North" : "South")
                            .arg(id == 9 ? 9'999'999 : 10 + id % 50)
                            .toUtf8();
        }
        VERIFY_LANDS(load("sales.csv", text));
        openWindow();
        click("tablesPage");
    }

    int rowsIn(const char *view) { return find<QTableView>(view).model()->rowCount(); }

    ui::DistributionView *distributionOf(const QString &column)
    {
        for (QWidget *view : m_window->findChildren<QWidget *>("distribution")) {
            if (view->isVisible() && view->accessibleName() == column)
                return dynamic_cast<ui::DistributionView *>(view);
        }
        return nullptr;
    }

    void clickBar(size_t bin)
    {
        auto &view = find<QAbstractScrollArea>("breakdownChart");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          dynamic_cast<ui::BreakdownChart &>(*view.parent()).placeOf(bin));
    }

private slots:
    void twoActionsShowThatAMonthIsMissing()
    {
        openSales();
        chooseTab("tableTabs", "Explore");
        AWAIT_EQUAL(textOf("exploreHoles"), "No rows in: 2024-03");
    }

    void aBarLeadsToItsRowsAndFiltersTheOthers()
    {
        openSales();
        chooseTab("tableTabs", "Explore");
        AWAIT_EQUAL(rowsIn("exploreGrid"), 220);
        clickBar(1);
        AWAIT_CONTAINS(textOf("exploreSummary"), "20 matching rows");

        AWAIT_EQUAL(distributionOf("region") != nullptr, true);
        QTest::mouseClick(distributionOf("region"), Qt::LeftButton, {},
                          distributionOf("region")->areaOf(1).center().toPoint());
        AWAIT_CONTAINS(textOf("exploreSummary"), "5 matching rows");
        click("openExploredRows");
        AWAIT_EQUAL(rowsIn("tableGrid"), 5);
        AWAIT_EQUAL(cell("tableGrid", 0, 1), "20240201");
    }

    void theStatementUnderTheCursorRunsAndCanBeExplored()
    {
        openSales();
        chooseTab("tableTabs", "SQL");
        auto &editor = find<QPlainTextEdit>("sqlText");
        const QString query = "SELECT region, region, amount FROM bronze.t WHERE region <> ';'";
        editor.setPlainText("SELECT 1;\n" + query + "; -- last\n");
        editor.moveCursor(QTextCursor::End);
        click("runSql");
        AWAIT_EQUAL(rowsIn("sqlGrid"), 220);
        QCOMPARE(m_workbench->preferences.queryHistory(), QStringList{query});

        click("exploreResult");
        AWAIT_EQUAL(textOf("exploreHoles"), "Rows · by region");
        clickBar(1);
        AWAIT_CONTAINS(textOf("exploreSummary"), "55 matching rows");
    }

    void theSqlBoxCompletesNames()
    {
        openSales();
        chooseTab("tableTabs", "SQL");
        auto &editor = find<QPlainTextEdit>("sqlText");
        AWAIT_CONTAINS(editor.toPlainText(), "bronze");
        editor.setPlainText("SELECT * FROM bronze.t x WHERE ");
        editor.moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor, "x.reg");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(editor.toPlainText(), "SELECT * FROM bronze.t x WHERE x.region");
    }

    void aProfilesBarLeadsToItsRows()
    {
        openSales();
        chooseTab("tableTabs", "Profile");
        AWAIT_EQUAL(rowsIn("profileColumns") > 3, true);
        clickCell("profileColumns", 3, 1);
        const int outliers = rowsIn("profileDetails") - 1;
        QCOMPARE(cell("profileDetails", outliers, 0), "9999999");
        clickCell("profileDetails", outliers, 1);
        AWAIT_EQUAL(rowsIn("tableGrid"), 1);
        AWAIT_EQUAL(cell("tableGrid", 0, 0), "9");
    }

    void aRescuedCountLeadsToCellsThatShowTheirText()
    {
        VERIFY_LANDS(
            load("a.csv", "n,w\n1,a\n,b\n12 kg,c\n4,d\n", [](TablePlan &plan) { plan.columns["n"].type = "bigint"; }));
        openWindow();
        click("loadsPage");
        AWAIT_EQUAL(cell("ledgerTable", 0, 5), "1");
        clickCell("ledgerTable", 0, 5);
        AWAIT_EQUAL(cell("tableGrid", 0, 0), "12 kg");
        QCOMPARE(find<QTableView>("tableGrid").model()->index(0, 0).data(models::CellStateRole),
                 static_cast<int>(models::CellState::Misfit));
    }

    void duplicateKeysAndOrphansLeadToTheirRecords()
    {
        QByteArray customers = "customer_id,town\n";
        QByteArray orders = "order_id,customer_id\n";
        for (int id = 100; id < 300; ++id) {
            customers += QString("C%1,T%2\n").arg(id).arg(id % 7).toUtf8();
            orders += QString("%1,C%2\n").arg(id == 200 ? 199 : id).arg(id == 150 ? 999 : 100 + id % 60).toUtf8();
        }
        write("shop/customers.csv", customers);
        write("shop/orders.csv", orders);
        openWindow();
        click("discoverPage");
        drop(path("shop"));
        chooseTab("discoverTabs", "Keys");
        QCOMPARE(cell("keyList", 1, 1), "order_id");
        clickCell("keyList", 1, 2);
        QCOMPARE(rowsIn("evidenceRows"), 2);
        click("closeEvidence");
        chooseTab("discoverTabs", "Joins");
        clickCell("joinList", 0, 4);
        QCOMPARE(cell("evidenceRows", 0, 1), "52");
        QCOMPARE(cell("evidenceRows", 0, 3), "C999");
    }
};

INGOT_TEST(ExploreTest)

} // namespace ingot::test

#include "explore_test.moc"
