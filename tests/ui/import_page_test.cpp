#include "loaders/base/files.h"
#include "models/import/mapping_model.h"
#include "support/packing.h"
#include "support/window_test_base.h"
#include "ui/import/raw_view.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ingot::test {

class ImportPageTest : public WindowTestBase
{
    Q_OBJECT

    using Columns = models::MappingModel;

    QString ddl()
    {
        unfoldMapping();
        return find<QPlainTextEdit>("ddl").toPlainText().simplified();
    }
    QAbstractItemModel &preview() { return *find<QAbstractItemView>("previewGrid").model(); }

private slots:
    void theDdlFollowsEveryEdit()
    {
        openWindow();
        unfoldMapping();
        new QAbstractItemModelTester(m_window->findChild<QAbstractItemView *>("previewGrid")->model(), m_window.get());
        drop(write("parts.csv", "Id,Zip,Note\n1,10115,\n2,20095,\"\"\n"));
        AWAIT_CONTAINS(ddl(), R"("bronze"."parts" ( "id" bigint, "zip" bigint, "note" text,)");
        AWAIT_EQUAL(preview().index(0, 2).data(models::CellStateRole).toInt(),
                    static_cast<int>(models::CellState::Null));
        QCOMPARE(preview().index(1, 2).data(models::CellStateRole).toInt(), static_cast<int>(models::CellState::Value));

        clickCell("mappingTable", 1, Columns::Type);
        choose("choiceEditor", "text");
        AWAIT_CONTAINS(ddl(), R"("zip" text)");
        clickCell("mappingTable", 0, Columns::Name);
        type(*find("mappingTable").focusWidget(), "part");
        AWAIT_CONTAINS(ddl(), R"("part" bigint)");
        clickCell("mappingTable", 2, Columns::Source);
        type(find("targetTable"), "stock");
        AWAIT_CONTAINS(ddl(), R"("stock" ( "part" bigint, "zip" text, "_load_id")");

        m_prompts.answer = path("stock.sql");
        click("saveDdl");
        QTRY_VERIFY(QFileInfo::exists(path("stock.sql")));
        click("copyDdl");
        QCOMPARE(QApplication::clipboard()->text(), readWholeFile(path("stock.sql")));
        click("loadTable");
        QVERIFY(eventually("SELECT to_regclass('bronze.stock') IS NOT NULL"));
        QCOMPARE(rows("bronze.stock"), "1|10115/2|20095");
    }

    void aZipOfThreeFormatsLandsInTwoActions()
    {
        openWindow();
        drop(write("drop.zip", packed({{"leads.csv", "a,b\n1,x\n"},
                                       {"orders.json", R"([{"a":2}])"},
                                       {"stock.xlsx", xlsxOf({{"S", sheetRow(1, "a") + sheetRow(2, "3")}})}})));
        click("loadAll", "Load all 3 tables");
        QVERIFY(eventually("SELECT count(*) = 3 FROM pg_tables WHERE tablename IN ('leads', 'orders', 'stock')"));
        QCOMPARE(sql("SELECT l.a, o.a, s.a FROM bronze.leads l, bronze.orders o, bronze.stock s"), "1|2|3");
    }

    void recordsArePickedFromATree()
    {
        openWindow();
        drop(write("a.json", R"({"a":[{"x":1},{"x":2}],"b":[{"y":{"z":3}}]})"));
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "1");
        auto &places = *m_window->findChild<QAbstractItemView *>("recordPlaces");
        places.setCurrentIndex(places.model()->index(1, 0, places.model()->index(0, 0)));
        QTest::keyClick(&places, Qt::Key_Return);
        AWAIT_EQUAL(cell("previewGrid", 0, 0), R"({"z":3})");
        click("flatten");
        AWAIT_CONTAINS(ddl(), R"("y_z" bigint)");
    }

    void pastedCellsAreASource()
    {
        openWindow();
        QApplication::clipboard()->setText("name\tqty\nSmith, J\t2\n");
        QTest::keyClick(m_window.get(), Qt::Key_V, Qt::ControlModifier);
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "Smith, J");
        AWAIT_CONTAINS(ddl(), R"("pasted" ( "name" text, "qty" bigint)");
    }

    void anImageIsShownAndLandsAsBytes()
    {
        openWindow();
        QImage image(30, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer png;
        image.save(&png, "PNG");
        write("scans/a.png", png.data());
        drop(path("scans"));
        AWAIT_EQUAL(find<QLabel>("documentImage").pixmap().size(), QSize(30, 20));
        click("landDocuments");
        click("loadTable");
        QVERIFY(eventually("SELECT to_regclass('bronze.scans_files') IS NOT NULL"));
        QCOMPARE(sql("SELECT name, media_type FROM bronze.scans_files"), "a.png|image/png");
    }

    void readOptionsReadAgain()
    {
        openWindow();
        drop(write("a.csv", "a;b,c\n1;2,3\n4;5,6\n"));
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "1");
        choose("delimiter", "comma");
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "1;2");
        type(find("headerRows"), "0");
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "a;b");
    }

    void aFindingLeadsToItsRecordsAndItsFix()
    {
        QByteArray content = "id,qty\n";
        for (int id = 1; id <= 120'000; ++id)
            content += QByteArray::number(id) + (id == 90'000 ? ",5 boxes\n" : ",5\n");
        openWindow();
        drop(write("a.csv", content));
        AWAIT_CONTAINS(messagesIn("findings"),
                       "qty is a number in all but 1 of 120,000 records: '5 boxes', line 90,001");

        auto &scrollBar = find<QScrollBar>("previewGridScrollBar");
        scrollBar.triggerAction(QAbstractSlider::SliderToMaximum);
        AWAIT_EQUAL(cell("previewGrid", preview().rowCount() - 1, 0), "120000");
        type(find("previewSearch"), "77777,");
        AWAIT_EQUAL(textOf("previewSummary"), "1 of 120,000 records");
        click("messageAction", "Show 1 record");
        AWAIT_EQUAL(cell("previewGrid", 0, 1), "5 boxes");

        click("messageAction", "Make it a number");
        click("loadAll");
        QVERIFY(eventually("SELECT _rescued->>'qty' = '5 boxes' AND qty IS NULL FROM bronze.a WHERE id = 90000"));
    }

    void aColumnBreakCanBeDragged()
    {
        openWindow();
        drop(write("a.txt", "code   qty\nAB-1   500\nCD-2   700\n"));
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "AB-1");
        auto &raw = find<ui::RawView>("rawView");
        QTest::mousePress(raw.viewport(), Qt::LeftButton, {}, {raw.xOf(7), 60});
        QTest::mouseMove(raw.viewport(), {raw.xOf(2), 60});
        QTest::mouseRelease(raw.viewport(), Qt::LeftButton, {}, {raw.xOf(2), 60});
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "AB");
    }

    void copiedCellsStayTextInASpreadsheet()
    {
        openWindow();
        drop(write("a.csv", "note,n\n=1+1,-5\n"));
        AWAIT_EQUAL(cell("previewGrid", 0, 0), "=1+1");
        clickCell("previewGrid", 0, 0);
        QTest::keySequence(&find("previewGrid"), QKeySequence::SelectAll);
        QTest::keySequence(&find("previewGrid"), QKeySequence::Copy);
        AWAIT_EQUAL(QApplication::clipboard()->text(), "'=1+1\t-5");
    }

    void anUnreadableFileSaysWhyItCannotLoad()
    {
        openWindow();
        drop(write("a.csv", ""));
        AWAIT_CONTAINS(messagesIn("findings"), "a.csv is empty");
        const auto *load = m_window->findChild<QPushButton *>("loadTable");
        QVERIFY(!load->isEnabled());
        VERIFY_CONTAINS(load->toolTip(), "a.csv is empty");
    }
};

INGOT_TEST(ImportPageTest)

} // namespace ingot::test

#include "import_page_test.moc"
