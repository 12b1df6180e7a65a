#include "support/packing.h"
#include "support/window_test_base.h"
#include "ui/import/raw_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableView>

namespace ingot::test {

/// Reports on the Import page.
class MarkingTest : public WindowTestBase
{
    Q_OBJECT

    static QByteArray sheetOf(const QByteArrayList &lines)
    {
        QByteArray rows;
        for (int number = 1; const QByteArray &line : lines)
            rows += sheetRow(number++, line);
        return xlsxOf({{"S", rows}});
    }

    void openRaw(const QString &file, const QString &summary)
    {
        openWindow();
        drop(file);
        AWAIT_CONTAINS(textOf("previewSummary"), summary);
        click("showRawText");
        // The view is laid out only once events have run.
        QCoreApplication::processEvents();
    }

    void drag(int firstLine, int lastLine, int firstColumn = 0, int lastColumn = 0)
    {
        auto &raw = find<ui::RawView>("rawView");
        const auto pointOf = [&](int line, int column) {
            return QPoint(raw.xOf(column * models::LinesModel::cellCharacters + 3), raw.yOf(line));
        };
        QTest::mousePress(raw.viewport(), Qt::LeftButton, {}, pointOf(firstLine, firstColumn));
        QTest::mouseMove(raw.viewport(), pointOf(lastLine, lastColumn));
        QTest::mouseRelease(raw.viewport(), Qt::LeftButton, {}, pointOf(lastLine, lastColumn));
        QCOMPARE(raw.selection().value().firstLine, firstLine);
        QCOMPARE(raw.selection().value().lastLine, lastLine);
    }

private slots:
    void aFinanceSheetLandsInTwoActions()
    {
        openWindow();
        drop(write("q1.xlsx", sheetOf({"Costs", "", "Site,Item,Jan,Feb", "North,Rent,900,900", "North,Power,120.5,99",
                                       "Total North,,1020.5,999", "South,Rent,700,700", "South,Power,80,85",
                                       "Total South,,780,785", "Total,,1800.5,1784", "", "Staff", "Team,Heads",
                                       "Sales,4", "Depot,11"})));
        click("loadAll");
        AWAIT_EQUAL(sql("SELECT count(*), sum(jan) FROM bronze.q1_costs"), "4|1800.5");
        AWAIT_EQUAL(rows("bronze.q1_staff"), "Sales|4/Depot|11");
    }

    void aMarkedLineStaysOutOfNextMonthsLongerFile()
    {
        openRaw(write("costs_2026-01-31.csv", "item,kind,cost\nrent,fixed,900\npower,usage,100\nAverage,,500\n"),
                "3 records");
        drag(4, 4);
        click("markNoRecord");
        AWAIT_CONTAINS(textOf("previewSummary"), "2 records");
        click("loadAll");
        AWAIT_EQUAL(rows("bronze.costs"), "rent|fixed|900/power|usage|100");

        openRaw(write("costs_2026-02-28.csv",
                      "item,kind,cost\nrent,fixed,900\npower,usage,120\nwater,usage,30\nfees,fixed,10\nAverage,,265\n"),
                "4 records");
    }

    void aTotalCanBeMarkedAsARecord()
    {
        openRaw(write("a.csv", "ref,site,qty\n1,north,5\n2,south,6\nTotal,,11\n"), "2 records");
        drag(4, 4);
        click("markRecord");
        AWAIT_EQUAL(cell("previewGrid", 2, 0), "Total");
        click("clearMarks");
        AWAIT_CONTAINS(textOf("previewSummary"), "2 records");
    }

    void aLineCanBeMarkedAsTheHeader()
    {
        openRaw(write("a.csv", "left,right\nsite,owner\nnorth,city\nsouth,trust\n"), "3 records");
        unfoldMapping();
        drag(2, 2);
        click("markHeader");
        AWAIT_CONTAINS(textOf("previewSummary"), "2 records");
        QCOMPARE(cell("mappingTable", 0, 0), "site");
    }

    void aRangeOfASheetBecomesTheTable()
    {
        openRaw(write("a.xlsx", sheetOf({"remark,sku,qty", "new,7,5", "old,8,6", "check,later,again"})), "record");
        unfoldMapping();
        drag(1, 3, 1, 2);
        click("markTable");
        AWAIT_EQUAL(cell("mappingTable", 0, 0), "sku");
        click("loadAll");
        AWAIT_EQUAL(rows("bronze.a"), "7|5/8|6");
    }

    void aColumnIsFilledDown()
    {
        openRaw(write("a.csv", "site,item,cost\nnorth,rent,900\n,power,100\nsouth,rent,700\n"), "3 records");
        emit find<QTableView>("previewGrid").horizontalHeader()->customContextMenuRequested({5, 5});
        m_window->findChild<QAction *>("fillDown")->trigger();
        QApplication::activePopupWidget()->close();
        AWAIT_EQUAL(cell("previewGrid", 1, 0), "north");
    }

    void theEncodingsShowARealValue()
    {
        openRaw(write("a.csv", "sku,town\n7,K\x94ln\n"), "1 record");
        choose("encoding", "cp850  ·  Köln");
        AWAIT_EQUAL(cell("previewGrid", 0, 1), "Köln");
    }
};

INGOT_TEST(MarkingTest)

} // namespace ingot::test

#include "marking_test.moc"
