#include "loaders/base/files.h"
#include "loaders/formats/parts/recipe_files.h"
#include "models/import/mapping_model.h"
#include "support/window_test_base.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace ingot::test {

class DiscoverPageTest : public WindowTestBase
{
    Q_OBJECT

private slots:
    void aFolderBecomesAMaskedRecipeAReportAndALoad()
    {
        write("in/source_crm/people.csv", "id,email,region\n1,ann@example.org,EU\n2,bo@example.org,US\n");
        openWindow();
        unfoldMapping();
        click("discoverPage");
        drop(path("in"));
        AWAIT_CONTAINS(textOf("discoverySummary"), "1 feed · 1 file · 2 records");
        QCOMPARE(cell("profileColumns", 1, 0), "email");
        chooseTab("discoverTabs", "Personal data");
        QCoreApplication::processEvents();
        clickCell("personalList", 0, models::DiscoverySession::MaskHash);
        QCOMPARE(cell("personalList", 0, models::DiscoverySession::PersonalMask), "hashed");
        // The mask holds however the file reaches the Import page.
        m_workbench->imports.open({path("in")});
        QTRY_VERIFY(m_workbench->imports.document.currentPlan());
        QCOMPARE(m_workbench->imports.document.currentPlan()->read.privacy.rules(), {"email=hash"});
        click("discoverPage");
        chooseTab("discoverTabs", "Interview");
        type(find("owner"), "Sales");
        choose("extracts", "Full: each holds everything");
        AWAIT_CONTAINS(messagesIn("modeAdvice"), "Replace");

        m_prompts.answer = path("report.html");
        click("saveReport");
        QTRY_VERIFY(QFileInfo::exists(m_prompts.answer));
        VERIFY_CONTAINS(readWholeFile(m_prompts.answer), "<td>Sales</td>");
        m_prompts.answer = path("r.toml");
        click("saveDiscoveredRecipe");
        QTRY_VERIFY(QFileInfo::exists(m_prompts.answer));
        const Plan saved = readRecipe(m_prompts.answer);
        QCOMPARE(saved.tables.front().mode(), LoadMode::Replace);
        QCOMPARE(saved.tables.front().read.privacy.rules(), {"email=hash"});

        setMaskKey("a key");
        click("importDiscovered");
        AWAIT_EQUAL(cell("previewGrid", 0, 1).size(), 64);
        AWAIT_EQUAL(cell("mappingTable", 1, models::MappingModel::Masking), "Hash");
        click("tableOptions");
        find<QPlainTextEdit>("scope").setPlainText("region=EU");
        click("applyOptions");
        AWAIT_EQUAL(cell("previewGrid", 1, 0), "out of scope");
        click("loadAll");
        click("confirmImpact");
        AWAIT_CONTAINS(textOf("queueSummary"), "1 table landed · 1 row");
        QCOMPARE(sql("SELECT length(email) FROM bronze.crm_people"), "64");
        m_prompts.answer = path("scripts");
        trigger("sourceMenu", "postgres");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "it has a mask");
    }

    void aDroppedDatabaseIsDiscoveredAndLandedInThreeActions()
    {
        QCOMPARE(QProcess::execute("sqlite3", {path("shop.sqlite"), R"(
            CREATE TABLE staff (no integer PRIMARY KEY, name text, boss integer REFERENCES staff);
            CREATE TABLE sale (day text, till integer, seller integer REFERENCES staff (no), PRIMARY KEY (day, till));
            INSERT INTO staff VALUES (1, 'A', NULL), (2, 'B', 1);
            INSERT INTO sale VALUES ('2024-01-02', 1, 2), ('2024-01-02', 2, 7), ('2024-01-03', 1, 2);)"}),
                 0);
        openWindow();
        drop(path("shop.sqlite"));
        AWAIT_CONTAINS(textOf("discoverySummary"), "2 feeds");
        click("importDiscovered");
        click("loadAll");
        AWAIT_CONTAINS(textOf("queueSummary"), "2 tables landed · 5 rows");
        QCOMPARE(sql("SELECT sum(seller) FROM bronze.shop_sale"), "11");
    }
};

INGOT_TEST(DiscoverPageTest)

} // namespace ingot::test

#include "discover_page_test.moc"
