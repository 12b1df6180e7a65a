#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "models/loads/ledger_model.h"
#include "support/servers/ssh_server.h"
#include "support/window_test_base.h"

#include <QFileInfo>
#include <QLineEdit>

namespace ingot::test {

class WorkflowTest : public WindowTestBase
{
    Q_OBJECT

    using Queue = models::LoadQueue;

    QString state(int row = 0) { return cell("queueTable", row, Queue::Progress); }

private slots:
    void theSampleDataLandsAndCharts()
    {
        openWindow();
        click("openSampleData");
        click("loadAll", "5 tables");
        AWAIT_CONTAINS(textOf("queueSummary"), "5 tables landed · 14,292 rows");
        QCOMPARE(sql("SELECT company, postcode IS NOT NULL, pg_typeof(postcode) FROM bronze.crm_customers WHERE "
                     "customer_id = 1003 AND company <> trim(company)")
                     .section(u'|', 1),
                 "t|text");

        clickCell("queueTable", 0, Queue::Action);
        AWAIT_CONTAINS(textOf("priceSummary"), "500 bars");
        AWAIT_EQUAL(find<QAbstractItemView>("symbolList").model()->rowCount() > 1, true);
        type(find("symbolSearch"), "copp");
        AWAIT_CONTAINS(
            textOf("priceReadout"),
            "Close " +
                sql("SELECT round(close, 2) FROM bronze.prices WHERE symbol = 'COPPR' ORDER BY date DESC LIMIT 1"));

        click("tablesPage");
        AWAIT_CONTAINS(textOf("tableSummary"), "600 rows");
        AWAIT_EQUAL(cell("tableGrid", 599, 0), "1600");
        click("loadsPage");
        AWAIT_EQUAL(find<QAbstractItemView>("ledgerTable").model()->rowCount(), 5);

        // After a restart, one click repeats the batch.
        QCOMPARE(sql("DROP SCHEMA bronze CASCADE"), "");
        openWindow();
        click("welcomeRepeat");
        AWAIT_CONTAINS(textOf("queueSummary"), "5 tables landed");
    }

    void cancelLeavesItsTableAndTheOthersGoOn()
    {
        VERIFY_LANDS(load("old.csv", "id\n1\n"));
        write("drop/t.csv", "id\n2\n");
        write("drop/u.csv", "id\n3\n");
        QCOMPARE(sql("BEGIN; LOCK TABLE bronze.t IN SHARE MODE"), "");
        openWindow();
        m_prompts.answer = path("drop");
        click("welcomeOpenFolder");
        click("loadAll", "2 tables");
        AWAIT_EQUAL(state(1), "Landed");
        AWAIT_CONTAINS(cell("queueTable", 0, Queue::Detail), "Waiting for a lock");

        m_prompts.agrees = false;
        QVERIFY(!m_window->close());
        VERIFY_CONTAINS(m_prompts.asked, "still running");
        clickCell("queueTable", 0, Queue::Action);
        AWAIT_EQUAL(state(), "Cancelled");
        QCOMPARE(sql("COMMIT"), "");
        QCOMPARE(rows(), "1");
        QCOMPARE(rows("bronze.u"), "3");
    }

    void todaysSliceTakesThreeActions()
    {
        VERIFY_LANDS(load("t_2026-04-06.csv", "n\n7\n", slicing("_index", "south")));
        VERIFY_LANDS(load("t_2026-04-07.csv", "n\n1\n2\n", slicing("_index", "north")));
        openWindow();
        drop(write("t_2026-04-08.csv", "n\n3\n"));
        click("loadAll");
        find("impactDialog");
        QCOMPARE(cell("queueTable", 0, Queue::Detail), "1 inserted, 2 removed");
        QCOMPARE(rows(), "7|south/1|north/2|north");
        click("confirmImpact");
        AWAIT_EQUAL(state(), "Landed");
        QCOMPARE(rows(), "7|south/3|north");
    }

    void theDayOfASliceFollowsTheFileAndAWrongFileMakesWay()
    {
        VERIFY_LANDS(load("t_2026-04-06.csv", "day,n\n2026-04-06,1\n", slicing("day", "2026-04-06")));
        openWindow();
        drop(write("t_2026-04-07.csv", "day,n\n2026-04-06,2\n"));
        click("loadAll");
        AWAIT_EQUAL(state(), "Refused");
        drop(write("t_2026-04-08.csv", "day,n\n2026-04-08,3\n"));
        AWAIT_EQUAL(find<QLineEdit>("sliceValue").text(), "2026-04-08");
        click("loadAll");
        AWAIT_EQUAL(state(), "Landed");
        QCOMPARE(rows(), "2026-04-06|1/2026-04-08|3");
    }

    void aModeGoesToAllSelectedTables()
    {
        write("drop/t.csv", "id\n2\n");
        write("drop/u.csv", "id\n3\n");
        openWindow();
        drop(path("drop"));
        find("loadAll", "2 tables");
        QTest::keySequence(&find("sourceTree"), QKeySequence::SelectAll);
        choose("loadMode", "Replace");
        QCOMPARE(std::ranges::count(m_workbench->imports.document.plan().tables, LoadMode::Replace, &TablePlan::mode),
                 2);
    }

    void anUpsertAndItsChartTakeFiveActionsAndCanBeUndone()
    {
        const QByteArray header = "symbol,date,open,high,low,close\n";
        VERIFY_LANDS(load("old.csv", header + "A,2026-04-06,1,3,1,2\nA,2026-04-07,1,3,1,2\n"));
        openWindow();
        drop(write("t.csv", header + "A,2026-04-07,1,3,1,2.5\nA,2026-04-08,1,3,1,3\n"));
        choose("loadMode", "Upsert");
        click("loadAll");
        click("confirmImpact");
        AWAIT_EQUAL(state(), "Landed");
        clickCell("queueTable", 0, Queue::Action);
        AWAIT_CONTAINS(textOf("priceSummary"), "3 bars");

        click("loadsPage");
        click("verifyLoad");
        AWAIT_CONTAINS(messagesIn("receipt"), "agrees with t.csv");
        click("undoLoad");
        AWAIT_EQUAL(cell("ledgerTable", 0, models::LedgerModel::Outcome), "Undone");
        QCOMPARE(sql("SELECT close FROM bronze.t"), "2/2");
    }

    void aGuardAsksAndItsAnswerGoesOn()
    {
        VERIFY_LANDS(load("t.csv", "id\n1\n"));
        openWindow();
        drop(write("t.csv", "id\n1\n2\n"));
        click("loadAll");
        AWAIT_CONTAINS(messagesIn("outcomeDialog"), "could double them");
        click("outcomeFix", "Replace the table");
        click("confirmImpact");
        AWAIT_EQUAL(state(), "Landed");
        QCOMPARE(rows(), "1/2");

        m_prompts.answer = path("r.toml");
        trigger("sourceMenu", "saveRecipe");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "Saved");
        VERIFY_CONTAINS(readWholeFile(path("r.toml")), "sources = [\"t.csv\"]\nmode = \"replace\"");
    }

    void consentHoldsOnlyForWhatWasShown()
    {
        VERIFY_LANDS(load("t.csv", "id\n1\n", replacing()));
        openWindow();
        drop(write("t.csv", "id\n2\n"));
        click("loadAll");
        QTest::keyClick(&find("impactDialog"), Qt::Key_Escape);
        AWAIT_EQUAL(state(), "Cancelled");

        click("loadAll");
        find("impactDialog");
        choose("loadMode", "Append");
        AWAIT_EQUAL(state(), "Cancelled");

        choose("loadMode", "Replace");
        click("loadAll");
        find("impactDialog");
        write("t.csv", "id\n3\n");
        click("confirmImpact");
        AWAIT_CONTAINS(cell("queueTable", 0, Queue::Detail), "changed since its impact was shown");
        QCOMPARE(rows(), "1");
    }

    void aNameStillBeingTypedIsTheOneThatLoads()
    {
        openWindow();
        drop(write("a.csv", "id\n1\n"));
        for (const QString name : {"clicked", "keyed"}) {
            auto *field = find("targetTable").findChild<QLineEdit *>();
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, name);
            if (name == "clicked")
                click("loadTable");
            else
                QTest::keyClick(field, Qt::Key_Return, Qt::ControlModifier);
            QVERIFY(eventually(QString("SELECT count(*) = 1 FROM bronze.%1").arg(name)));
        }
        QCOMPARE(sql("SELECT to_regclass('bronze.a')"), "∅");
    }

    void aDropSaysWhatGoes()
    {
        VERIFY_LANDS(load("t.csv", "id\n1\n2\n"));
        openWindow();
        click("tablesPage");
        AWAIT_CONTAINS(textOf("tableSummary"), "2 rows");
        trigger("tableMenu", "dropTable");
        QVERIFY(eventually("SELECT to_regclass('bronze.t') IS NULL"));
        VERIFY_CONTAINS(m_prompts.asked, "its 2 rows");
    }

    void aNamedConnectionIsTestedAndSavedWithoutItsPassword()
    {
        QCOMPARE(sql("CREATE ROLE guarded LOGIN SUPERUSER PASSWORD 'hush; it''s'; CREATE TABLE seen ()"), "");
        openWindow();
        click("database");
        for (const auto &[field, text] : {std::pair("connectionName", QString("Plant")),
                                          {"host", m_database->reach(m_job).at("host")},
                                          {"dbname", "ingot"},
                                          {"user", "guarded"}})
            QTest::keyClicks(&find(field), text);
        click("testConnection");
        AWAIT_CONTAINS(messagesIn("connectDialog"), "no password supplied");
        QTest::keyClicks(&find("password"), "hush; it's");
        click("useConnection");
        find("database", "Loads go to Plant");
        click("tablesPage");
        AWAIT_EQUAL(cell("tableList", 0, 0), "public.seen");
        QTRY_VERIFY(QFileInfo::exists(homeFolder() + "/connections.json"));
        const QByteArray stored = readWholeFile(homeFolder() + "/connections.json");
        QVERIFY(stored.contains("Plant"));
        QVERIFY(!stored.contains("hush"));
    }

    void aConnectionThroughSshIsSavedWithItsTunnel()
    {
        const SshServer sshd;
        QCOMPARE(sql("DROP TABLE IF EXISTS seen; CREATE TABLE behind ()"), "");
        openWindow();
        click("database");
        auto &list = find<QListWidget>("connectionList");
        QTRY_COMPARE(list.count(), std::ssize(readSavedConnections()) + 2);
        list.setCurrentRow(list.count() - 1);
        const ConnectionSettings server = m_database->reach(m_job);
        for (const auto &[field, text] : {std::pair("connectionName", QString("Far")),
                                          {"host", server.at("host")},
                                          {"dbname", server.at("dbname")},
                                          {"user", server.at("user")},
                                          {"ssh", "stranger"}})
            QTest::keyClicks(&find(field), text);
        click("testConnection");
        AWAIT_CONTAINS(messagesIn("connectDialog"), "host key of stranger is not known");
        find<QLineEdit>("ssh").setText("office");
        click("useConnection");
        find("database", "Loads go to Far");
        click("tablesPage");
        AWAIT_EQUAL(cell("tableList", 0, 0), "public.behind");
        QCOMPARE(sshd.tunnels().size(), 2);
        AWAIT_CONTAINS(QString(contentIfAny(homeFolder() + "/connections.json")), "\"ssh\": \"office\"");
    }
};

INGOT_TEST(WorkflowTest)

} // namespace ingot::test

#include "workflow_test.moc"
