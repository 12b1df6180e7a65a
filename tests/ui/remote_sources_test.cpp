#include "loaders/base/lists.h"
#include "support/servers/bucket_server.h"
#include "support/servers/http_server.h"
#include "support/servers/sftp_server.h"
#include "support/window_test_base.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace ingot::test {

/// Databases, SFTP, buckets and the web, through the window and on real servers.
class RemoteSourcesTest : public WindowTestBase
{
    Q_OBJECT

    QString listed()
    {
        const QAbstractItemModel &model = *find<QTableView>("sourceListing").model();
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row)
            names += model.index(row, 0).data().toString();
        return names.join(u' ');
    }

    void clickRow(int row, Qt::KeyboardModifiers keys = {})
    {
        auto &table = find<QTableView>("sourceListing");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, keys,
                          table.visualRect(table.model()->index(row, 0)).center());
    }

    void saveSource(const QString &name, const QString &address)
    {
        click("welcomeRemote");
        QTest::keyClicks(&find("sourceName"), name);
        type(find("sourceAddress"), address);
    }

    QString landedTables()
    {
        return sql("SELECT tablename FROM pg_tables WHERE schemaname = 'bronze' AND tablename !~ '^_' ORDER BY 1");
    }

    QString currentTable() { return m_workbench->imports.document.currentPlan()->qualifiedName(); }

private slots:
    void fiveTablesOfASavedSourceLandInFiveActions()
    {
        openWindow();
        saveSource("Shop", makeShop());
        find("sourceListing");
        openWindow();

        click("welcomeSource", "Shop");
        clickRow(0);
        clickRow(4, Qt::ShiftModifier);
        click("openSource");
        click("loadAll");

        awaitLoads(5);
        QCOMPARE(landedTables(), "shop_customers/shop_order_lines/shop_orders/shop_payments/shop_products");
        QCOMPARE(sql("SELECT count(*), sum(amount) FROM bronze.shop_payments"), "280|98350.00");
        QCOMPARE(sql("SELECT count(DISTINCT extracted_at) FROM bronze._ingot_loads"), "1");
        QVERIFY(eventually("SELECT count(*) = 0 FROM pg_stat_activity WHERE datname = 'shop'"));
        QCOMPARE(cell("sourceTree", 0, 0), "Shop");
        click("loadsPage");
        click("verifyLoad");
        AWAIT_CONTAINS(messagesIn("receipt"), "agree");
    }

    void theListingHasSizesAndCanBeFilteredAndSorted()
    {
        openWindow();
        paste(makeShop());
        QCOMPARE(listed(), "customers order_lines orders payments products returns sales shifts");
        QCOMPARE(cell("sourceListing", 2, 2), "300");
        QCOMPARE(cell("sourceListing", 2, 4), "One row for each checkout");
        find<QTableView>("sourceListing").sortByColumn(2, Qt::DescendingOrder);
        QVERIFY(listed().startsWith("order_lines orders payments customers"));
        QTest::keyClicks(&find("listingFilter"), "order");
        QCOMPARE(listed(), "order_lines orders");
        VERIFY_CONTAINS(textOf("listingSummary"), "about 1,200 row");
        click("discoverSource");
        AWAIT_CONTAINS(textOf("discoverySummary"), "2 feeds");
        chooseTab("discoverTabs", "Joins");
        QCOMPARE(cell("joinList", 0, 2), "as declared");
        QVERIFY(m_workbench->sources.all().empty());
    }

    void aRecipeWithASinceColumnTakesOnlyNewRows()
    {
        openWindow();
        paste(makeShop());
        clickRow(2);
        click("openSource");
        choose("sinceColumn", "id");
        AWAIT_EQUAL(m_workbench->imports.document.currentPlan()->read.remote.since, "id");
        QVERIFY(!m_window->findChild<QWidget *>("delimiter")->isVisible());
        click("loadAll");
        awaitLoads(1);
        m_prompts.answer = path("orders.toml");
        trigger("sourceMenu", "saveRecipe");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "Saved");

        changeShop("INSERT INTO orders VALUES (301, 1, '2026-03-01')");
        openWindow();
        click("welcomeRecipe");
        awaitLoads(1);
        QCOMPARE(countsOf(m_workbench->queue.entry(0).report), "+1 ~0 =0 -0");
        QCOMPARE(sql("SELECT count(*), count(DISTINCT id) FROM bronze.shop_orders"), "301|301");
    }

    void aLoadTakesTheRowsOfNowAndNotThoseOfThePreview()
    {
        openWindow();
        paste(makeShop());
        clickRow(5);
        click("openSource");
        AWAIT_CONTAINS(textOf("previewSummary"), "1 record");
        changeShop("INSERT INTO returns VALUES (8, 'late')");
        click("loadAll");
        awaitLoads(1);
        QCOMPARE(rows(currentTable()), "7|too small/8|late");
    }

    void eachQueryGoesToItsOwnTableAndCanBeCorrected()
    {
        openWindow();
        const QString shop = makeShop();
        for (const auto &[name, query] : {std::pair("firsts", "SELECT id FROM orders WHERE id < 3"),
                                          {"lasts", "SELECT id FROM odrers WHERE id > 298"}}) {
            paste(shop);
            chooseTab("listingTabs", "Query");
            QTest::keyClicks(&find("sourceQuery"), query);
            type(find("queryName"), name);
            AWAIT_EQUAL(m_workbench->imports.document.currentPlan() ? currentTable() : "", QString("bronze.") + name);
        }
        AWAIT_CONTAINS(messagesIn("findings"), "odrers");
        click("editQuery");
        QTest::keySequence(&find("sourceQuery"), QKeySequence::SelectAll);
        QTest::keyClicks(&find("sourceQuery"), "SELECT id FROM orders WHERE id > 298");
        click("applyQuery");
        click("loadAll");
        awaitLoads(2);
        QCOMPARE(rows("bronze.firsts") + ' ' + rows("bronze.lasts"), "1/2 299/300");
        sql("DELETE FROM bronze.firsts; DELETE FROM bronze.lasts");
        openWindow();
        click("welcomeRepeat");
        awaitLoads(2);
        QCOMPARE(rows("bronze.firsts") + ' ' + rows("bronze.lasts"), "1/2 299/300");
    }

    void aSourceIsEditedAndForgotten()
    {
        openWindow();
        click("welcomeRemote");
        for (const auto &[field, text] : {std::pair("sourceHost", "db.example.com"),
                                          {"sourcePort", "6432"},
                                          {"sourcePath", "my shop"},
                                          {"sourceUser", "ann@corp"}})
            QTest::keyClicks(&find(field), text);
        QCOMPARE(find<QLineEdit>("sourceAddress").text(), "postgresql://ann%40corp@db.example.com:6432/my%20shop");
        type(find("sourceAddress"), "ftp://example.com/a");
        VERIFY_CONTAINS(messagesIn("sourcesDialog"), "Enter an address");
        type(find("sourceAddress"), makeShop());
        click("editSource");
        type(find("sourceName"), "Shop");
        click("openSource", "Open all");
        find("sourceTree");
        openWindow();
        QCOMPARE(textsOf(m_workbench->sources.all(), &models::RemoteSource::name), QStringList{"Shop"});

        drop(write("a.csv", "a\n1\n"));
        QCOMPARE(cell("sourceTree", 1, 0), "Shop");
        clickCell("sourceTree", 1, 0);
        click("editSource");
        click("forgetSource");
        openWindow();
        QVERIFY(m_workbench->sources.all().empty());
    }

    void anSftpFolderIsBrowsedAndLoaded()
    {
        SftpServer server;
        server.put("in/a b.csv", "id\n1\n");
        server.put("in/other.csv", "id\n9\n");
        server.put("in/old/c.csv", "id\n3\n");
        openWindow();
        drop(server.address("in"));
        QCOMPARE(listed(), "old a b.csv other.csv");
        clickRow(0);
        auto &table = find<QTableView>("sourceListing");
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.currentIndex()).center());
        QCOMPARE(listed(), "c.csv");
        click("listingUp");
        clickRow(0);
        clickRow(1, Qt::ControlModifier);
        click("openSource");
        click("loadAll");
        awaitLoads(2);
        QCOMPARE(landedTables(), "a_b/c");
    }

    void aWebApiIsPagedAndFetchedAgainForEachLoad()
    {
        HttpServer web;
        web.serve("/items", {R"({"items": [{"id": 1}, {"id": 2}], "onward": "/more"})"});
        web.serve("/more", {R"({"items": [{"id": 3}], "onward": null})"});
        openWindow();
        paste(web.address("/items"));
        type(find("nextPage"), "onward");
        AWAIT_CONTAINS(textOf("previewSummary"), "3 records");
        click("loadAll");
        awaitLoads(1);
        QCOMPARE(sql("SELECT id FROM bronze.items ORDER BY 1"), "1/2/3");

        web.serve("/more", {R"({"items": [{"id": 4}], "onward": null})"});
        click("loadAll");
        AWAIT_CONTAINS(outcomeOf(m_workbench->queue.entry(0).report), "other content");
    }

    void aTransferShowsAndCanBeCancelled()
    {
        HttpServer web;
        web.serve("/big.csv", {.body = "id\n" + QByteArray("1\n").repeated(5000), .cutAfter = 4000, .stalls = true});
        openWindow();
        paste(web.address("/big.csv"));
        AWAIT_CONTAINS(textOf("transferState"), "big.csv");
        click("cancelTransfer");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "Cancelled");
        QVERIFY(m_workbench->imports.document.plan().tables.empty());
        QCOMPARE(web.requests().size(), 1);

        // The window closes without waiting for a server that has stalled.
        paste(web.address("/big.csv"));
        find("cancelTransfer");
    }

    void aTableGoesToALakeInABucket()
    {
        if (!BucketServer::isInstalled())
            QSKIP("SeaweedFS is not installed.");
        const BucketServer bucket;
        BucketServer::put("in/sales.csv", "id\n1\n2\n");
        openWindow();
        paste(BucketServer::address("in"));
        QCOMPARE(cell("sourceListing", 0, 3), formatBytes(7));
        click("openSource");
        click("loadAll");
        awaitLoads(1);
        emit m_workbench->tableWanted("bronze.sales");
        AWAIT_EQUAL(find<QTableView>("tableGrid").model()->rowCount(), 2);
        m_prompts.answer = BucketServer::address("lake");
        trigger("tableMenu", "exportLakeToBucket");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "s3://drop/lake");
        emit m_workbench->sourceWanted({.address = BucketServer::address("lake/sales/_delta_log")});
        VERIFY_CONTAINS(listed(), "00000000000000000000.json");
    }
};

INGOT_TEST(RemoteSourcesTest)

} // namespace ingot::test

#include "remote_sources_test.moc"
