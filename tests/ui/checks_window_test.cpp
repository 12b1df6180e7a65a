#include "loaders/base/files.h"
#include "support/window_test_base.h"

#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QTableView>

namespace ingot::test {

class ChecksWindowTest : public WindowTestBase
{
    Q_OBJECT

    /// Three totals are wrong. A spoiled delivery is in cents, and has a new status.
    static QByteArray orders(int month, bool isSpoiled = false)
    {
        QByteArray text = "order_id,quantity,price,total,status\n";
        for (int row = 1; row <= 400; ++row) {
            const int price = (10 + row * 7 % 90) * (isSpoiled ? 100 : 1);
            const int quantity = 1 + row % 4;
            text += QString("%1,%2,%3,%4,%5\n")
                        .arg(month * 1000 + row)
                        .arg(quantity)
                        .arg(price)
                        .arg(price * quantity + (row % 130 == 0 ? 1 : 0))
                        .arg(isSpoiled && row % 50 == 0 ? "void"
                             : row % 3 == 0             ? "open"
                                                        : "paid")
                        .toUtf8();
        }
        return text;
    }

    int rowsIn(const char *view) { return find<QTableView>(view).model()->rowCount(); }

    void openLandedTable(const Tweak &tweak = {})
    {
        VERIFY_LANDS(load("orders.csv", orders(1), tweak));
        openWindow();
        click("tablesPage");
        AWAIT_EQUAL(rowsIn("tableGrid"), 400);
    }

private slots:
    void threeActionsLeadFromAFolderToCheckedTables()
    {
        write("shop/orders.csv", orders(1));
        openWindow();
        drop(path("shop"));
        click("messageAction", "Accept all");
        click("loadAll");
        AWAIT_CONTAINS(cell("queueTable", 0, models::LoadQueue::Detail), "total = quantity * price: 3 rows fail");
        QCOMPARE(cell("queueTable", 0, models::LoadQueue::Progress), "Landed, with doubts");
    }

    void aSpoiledDeliveryShowsItsFaultsBeforeAnyLoad()
    {
        VERIFY_LANDS(load("orders.csv", orders(1), [](TablePlan &plan) { plan.table = "orders"; }));
        openWindow();
        write("next/customers.csv", "id,name\n1,Ann\n");
        write("next/orders.csv", orders(2, true));
        drop(path("next"));
        AWAIT_CONTAINS(messagesIn("findings"), "price is typically 5,");
        VERIFY_CONTAINS(messagesIn("findings"), "status has the new value 'void' in 8 records");
        QCOMPARE(sql("SELECT count(*) FROM bronze.orders"), "400");

        click("messageAction", "Compare the deliveries");
        QVERIFY(rowsIn("distributions") > 2);
        QCOMPARE(rowsIn("driftRows"), 50);
        click("closeDrift");
        click("messageAction", "Show 8 records");
        AWAIT_EQUAL(rowsIn("previewGrid"), 8);
        AWAIT_EQUAL(cell("previewGrid", 0, 4), "void");
    }

    void rowsGoToAnotherServerOnlyWhenTheUserAsks()
    {
        VERIFY_LANDS(load("orders.csv", orders(1), [](TablePlan &plan) {
            plan.table = "orders";
            plan.checks.push_back({"total = quantity * price"});
        }));
        openWindow();
        drop(write("orders.csv", orders(2)));
        find("messageAction", "Check now");
        QVERIFY(!messagesIn("findings").contains("3 rows fail"));
        click("messageAction", "Check now");
        AWAIT_CONTAINS(messagesIn("findings"), "3 rows fail");

        m_prompts.answer = path("back.csv");
        click("messageAction", "Send it back");
        AWAIT_EQUAL(QFile::exists(path("back.csv")), true);
        QCOMPARE(readWholeFile(path("back.csv")).count('\n'), 4);
    }

    void aTablesCheckLeadsToItsFailingRowsAndTheirLines()
    {
        openLandedTable();
        chooseTab("tableTabs", "Checks");
        type(find("ruleText"), "total = quantity *");
        VERIFY_CONTAINS(textOf("ruleMistake"), "total = quantity *");
        type(find("ruleText"), "total = quantity * price");
        AWAIT_EQUAL(cell("tableChecks", 0, 0), "3 rows fail");
        click("showFailingRows");
        AWAIT_EQUAL(rowsIn("tableGrid"), 3);
        AWAIT_EQUAL(cell("tableGrid", 0, 0), "1130");
        find("originLoad");

        chooseTab("tableTabs", "Checks");
        click("removeCheck");
        AWAIT_CONTAINS(textOf("checksState"), "has no checks");
    }

    void aColumnsMenuAddsACheck()
    {
        openLandedTable();
        emit find<QTableView>("tableGrid").horizontalHeader()->customContextMenuRequested({10, 10});
        m_window->findChild<QMenu *>("addCheckMenu")->actions().at(1)->trigger();
        AWAIT_EQUAL(cell("tableChecks", 0, 3), "unique(order_id)");
        QCOMPARE(cell("tableChecks", 0, 0), "passes");
    }

    void aRebuildOffersToRescueAndCanBeUndone()
    {
        VERIFY_LANDS(load("a.csv", "n\nseven\n" + QByteArray("1\n").repeated(40),
                          [](TablePlan &plan) { plan.columns["n"].type = "text"; }));
        openWindow();
        click("tablesPage");
        AWAIT_EQUAL(rowsIn("tableGrid"), 41);
        trigger("tableMenu", "rebuildTable");
        choose("rebuildType", "bigint");
        click("confirmRebuild");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "moved 1 value");
        VERIFY_CONTAINS(m_prompts.asked, "seven");
        trigger("tableMenu", "undoRebuild");
        AWAIT_EQUAL(sql("SELECT n FROM bronze.t WHERE _row = 1"), "seven");
    }

    void aJoinThatTheUserAddsIsMeasuredAndProposed()
    {
        write("shop/a.csv", "x,y\nk1,1\nk2,2\nk9,3\nk8,4\n");
        write("shop/b.csv", "z\nk1\nk2\nk3\n");
        openWindow();
        click("discoverPage");
        drop(path("shop"));
        chooseTab("discoverTabs", "Joins");
        choose("joinFrom", "a.x");
        choose("joinTo", "b.z");
        click("addJoin");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "x joins b.z, for 50");
        chooseTab("discoverTabs", "Checks");
        QCOMPARE(cell("proposedChecks", 0, 3), "references(x, b.z)");
        QCOMPARE(cell("proposedChecks", 0, 1), "2 rows fail");
    }

    void aTableIsComparedWithAFile()
    {
        openLandedTable();
        trigger("tableMenu", "compareTable");
        m_prompts.answer = write("other.csv", orders(1).replace("\n1002,3,24,72", "\n1002,3,24,99"));
        click("pickSideB");
        QTest::keyClicks(&find("diffKey"), "order_id");
        click("compare");
        AWAIT_EQUAL(rowsIn("comparedRows"), 2);
        const QAbstractItemModel &changed = *find<QTableView>("comparedRows").model();
        QCOMPARE(changed.index(1, 3).data().toString(), "99");
        QVERIFY(changed.index(1, 3).data(models::ToneRole).isValid());
        QVERIFY(!changed.index(1, 2).data(models::ToneRole).isValid());
    }
};

INGOT_TEST(ChecksWindowTest)

} // namespace ingot::test

#include "checks_window_test.moc"
