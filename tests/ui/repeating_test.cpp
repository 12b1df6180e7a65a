#include "loaders/base/host.h"
#include "models/loads/crontab.h"
#include "support/window_test_base.h"

#include <QtWidgets>

namespace ingot::test {

/// What is loaded again and again: mappings that are remembered, and feeds.
class RepeatingTest : public WindowTestBase
{
    Q_OBJECT

    void landTwoDays()
    {
        for (const char *day : {"01", "02"})
            VERIFY_LANDS(load(QString("100% it's/sales_2026-03-%1.csv").arg(day), QByteArray("n\n") + day + '\n'));
        write("100% it's/sales_2026-03-03.csv", "n\n03\n");
        openWindow();
        click("loadsPage");
        chooseTab("loadTabs", "Feeds");
        AWAIT_EQUAL(cell("feedsTable", 0, 0), "sales_*.csv");
    }

private slots:
    void fourActionsLoadAFileIntoATableWithOtherNames()
    {
        sql("CREATE SCHEMA bronze; CREATE TABLE bronze.facts (order_id int PRIMARY KEY, customer_name text, sold_on "
            "date NOT NULL, "
            "gross_amount numeric, net_amount numeric, quantity int)");
        openWindow();
        drop(write("export.csv",
                   "OrderNo,cust_name,day,net_amt,gross_amt,qty,remark\n1,Ann,2026-01-31,10.5,12.5,2,x\n"));
        type(find("targetTable"), "facts");
        AWAIT_CONTAINS(messagesIn("findings"), "net_amt → net_amount");
        QVERIFY(!messagesIn("findings").contains("has no column"));
        click("messageAction", "Map them so");
        AWAIT_EQUAL(messagesIn("findings").contains("→"), false);
        click("loadTable");
        AWAIT_EQUAL(sql("TABLE bronze.facts"), "1|Ann|2026-01-31|12.5|10.5|2");
    }

    void namesThatOnlyResembleEachOtherAreNotPaired()
    {
        sql("CREATE SCHEMA bronze; CREATE TABLE bronze.t (id int, gross_amount numeric, end_date date, "
            "price numeric)");
        const TableReport report = load("a.csv", "id,net_amount,start_date,price_text\n1,2,2026-01-01,cheap\n");
        VERIFY_CONTAINS(outcomeOf(report), "has no column");
    }

    void threeActionsCorrectOneSymbolsFile()
    {
        sql("CREATE SCHEMA bronze; CREATE TABLE bronze.bars (symbol text, day date, close_price numeric, PRIMARY KEY "
            "(symbol, day))");
        write("q/AAA.csv", "Date,Close\n2026-01-02,1\n");
        write("q/BBB.csv", "Date,Close\n2026-01-02,2\n");
        VERIFY_LANDS(run(planOf({path("q/{symbol}.csv")}, [](TablePlan &plan) {
            upserting({"symbol", "day"})(plan);
            plan.table = "bars";
            plan.columns = {{"date", {.name = "day"}}, {"close", {.name = "close_price"}}};
        })));
        openWindow();
        drop(write("downloads/BBB.csv", "Date,Close\n2026-01-02,2.5\n"));
        click("loadAll");
        click("confirmImpact");
        AWAIT_EQUAL(sql("SELECT symbol, close_price FROM bronze.bars ORDER BY 1"), "AAA|1/BBB|2.5");

        drop(write("downloads/notes.csv", "Date,Text\n2026-01-02,a\n"));
        AWAIT_EQUAL(m_workbench->imports.document.currentPlan()->table, "notes");
        QCOMPARE(m_workbench->queue.rowCount(), 0);
    }

    void runAgainTakesTheFileThatHasComeSince()
    {
        landTwoDays();
        QCOMPARE(cell("feedsTable", 0, 4), "2");
        click("runAgain");
        AWAIT_EQUAL(rows(), "01/02/03");
    }

    void runAgainTakesAFileThatCameLate()
    {
        for (const char *day : {"01", "03"})
            VERIFY_LANDS(load(QString("sales_2026-03-%1.csv").arg(day), QByteArray("n\n") + day + '\n'));
        write("sales_2026-03-02.csv", "n\n02\n");
        openWindow();
        click("loadsPage");
        chooseTab("loadTabs", "Feeds");
        click("runAgain");
        AWAIT_EQUAL(rows(), "01/03/02");
    }

    void aFeedIsLateByItsOwnRhythm()
    {
        const QDateTime monday(QDate(2026, 3, 2), QTime(6, 0), Qt::UTC);
        models::Feed feed;
        for (const int day : {0, 1, 2, 3, 4, 7, 8, 9, 10, 11})
            feed.deliveries += monday.addDays(day);
        QCOMPARE(feed.rhythm(), 86'400);
        QVERIFY(!feed.isLate(monday.addDays(14)));
        QVERIFY(feed.isLate(monday.addDays(15)));
    }

    void onlyTheFeedsOwnLineIsWrittenAndRemoved()
    {
        const QByteArray theirs = "MAILTO=x\n\n# 0 6 * * * old # ingot:ab\n5 4 * * * caf\xE9 # ingot:abc\n";
        const QByteArray once = models::withScheduledLine(theirs, "ab", "0 6 * * * first");
        const QByteArray twice = models::withScheduledLine(once, "ab", "0 7 * * 1-5 second");
        QCOMPARE(twice, theirs + "0 7 * * 1-5 second # ingot:ab\n");
        QCOMPARE(models::scheduledFields(twice, "ab"), "0 7 * * 1-5");
        QCOMPARE(models::withScheduledLine(twice, "ab", {}), theirs);
    }

    void cronRunsAScheduledFeed()
    {
        if (!qEnvironmentVariableIsSet("TEST_CRON"))
            QSKIP("It changes the user's crontab, and needs a running cron. Set TEST_CRON to run it.");
        const QByteArray before = host::readCrontab();
        const auto restore = qScopeGuard([&] { host::writeCrontab(before); });
        const QByteArray theirs = before + "# Not Ingot's\n0 0 29 2 * true\n";
        host::writeCrontab(theirs);
        const auto resetHome = qScopeGuard([home = qgetenv("INGOT_HOME")] { qputenv("INGOT_HOME", home); });
        qputenv("INGOT_HOME", path("50% home's").toUtf8());

        openWindow();
        m_workbench->connections.usePrivateServer();
        drop(write("in/sales_2026-03-01.csv", "n\n1\n"));
        click("loadAll");
        AWAIT_CONTAINS(textOf("queueSummary"), "1 table landed");
        write("in/sales_2026-03-02.csv", "n\n2\n");
        click("loadsPage");
        chooseTab("loadTabs", "Feeds");
        click("scheduleFeed");
        find<QTimeEdit>("scheduleAt").setTime(QTime::currentTime().addSecs(75));
        click("confirmSchedule");
        AWAIT_CONTAINS(cell("feedsTable", 0, 6), "Every day");
        QTRY_COMPARE_WITH_TIMEOUT((QTest::qWait(2000), click("refreshLedger"), cell("feedsTable", 0, 4)), "2", 100'000);

        click("scheduleFeed");
        click("removeSchedule");
        AWAIT_EQUAL(host::readCrontab(), theirs);
    }
};

INGOT_TEST(RepeatingTest)

} // namespace ingot::test

#include "repeating_test.moc"
