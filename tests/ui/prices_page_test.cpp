#include "loaders/base/files.h"
#include "models/loads/ledger_model.h"
#include "models/prices/symbol_directory.h"
#include "support/window_test_base.h"
#include "ui/charts/candle_chart.h"
#include "ui/widgets/message_view.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QFileInfo>
#include <QImage>
#include <QMouseEvent>
#include <QWheelEvent>

namespace ingot::test {

class PricesPageTest : public WindowTestBase
{
    Q_OBJECT

    /// 600 days of A, of which number 400 has its high below its low, and 300 of B.
    static QByteArray history()
    {
        QByteArray text = "symbol,date,open,high,low,close,volume\n";
        for (int bar = 0; bar < 900; ++bar) {
            const int price = 100 + bar % 600;
            text += QString("%1,%2,%3,%4,%5,%3,7\n")
                        .arg(bar < 600 ? "A" : "B",
                             QDate(2024, 1, 1).addDays(bar < 600 ? bar : bar - 300).toString(Qt::ISODate))
                        .arg(price)
                        .arg(bar == 400 ? price - 2 : price + 1)
                        .arg(price - 1)
                        .toUtf8();
        }
        return text;
    }

    ui::CandleChart &chart() { return dynamic_cast<ui::CandleChart &>(*find("candleChart").parent()); }
    QWidget *canvas() { return find<QAbstractScrollArea>("candleChart").viewport(); }

    void openPrices()
    {
        openWindow();
        click("pricesPage");
    }

    void wheel(QPoint place, int steps)
    {
        QWheelEvent event(place, place, {}, {0, 120 * steps}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(canvas(), &event);
    }

    void point(QPoint place, Qt::MouseButtons buttons = {})
    {
        QMouseEvent event(QEvent::MouseMove, place, place, Qt::NoButton, buttons, {});
        QCoreApplication::sendEvent(canvas(), &event);
    }

private slots:
    void zoomCrosshairAndClickLeadToTheSourceLine()
    {
        VERIFY_LANDS(load("t.csv", history()));
        openPrices();
        AWAIT_CONTAINS(textOf("priceSummary"), "600 bars");
        AWAIT_EQUAL(cell("symbolList", 0, models::SymbolDirectory::Defects), "1");
        QCoreApplication::processEvents();
        const QPoint place = chart().placeOf(250);
        point(place);
        VERIFY_CONTAINS(
            textOf("priceReadout"),
            "2024-09-06 to 2024-09-08     Open 349.00   High 352.00   Low 348.00   Close 351.00   Volume 21");
        wheel(place, 6);
        QVERIFY(chart().shown().span() < 200);
        QVERIFY((chart().placeOf(250) - place).manhattanLength() < 5);
        point(chart().placeOf(250));
        VERIFY_CONTAINS(textOf("priceReadout"), "2024-09-07     Open 350.00");

        QTest::mouseClick(canvas(), Qt::LeftButton, {}, chart().placeOf(250));
        AWAIT_EQUAL(textOf("originPlace"), "t.csv, line 252");
        QCOMPARE(textOf("originRecord").remove(QChar(0x200B)), "A,2024-09-07,350,351,349,350,7");

        const double from = chart().shown().from();
        QTest::mousePress(canvas(), Qt::LeftButton, {}, place);
        point(place + QPoint(100, 0), Qt::LeftButton);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, place + QPoint(100, 0));
        QVERIFY(chart().shown().from() < from - 10);
        QTest::keyClick(&find("candleChart"), Qt::Key_Home);
        QCOMPARE(chart().shown().span(), 600);
        click("priceRange", "1M");
        QCOMPARE(chart().shown().span(), 31);

        point({1, 1});
        click("nextDefect");
        AWAIT_EQUAL(textOf("originPlace"), "t.csv, line 402");
        VERIFY_CONTAINS(textOf("priceRemark"), "High below low: High 498, low 499");
        click("originLoad");
        AWAIT_EQUAL(cell("ledgerTable", 0, models::LedgerModel::Source), "t.csv");
    }

    void aLoadsCorrectionsShowWithTheirOldValues()
    {
        VERIFY_LANDS(load("t.csv", history(), upserting({"symbol", "date"})));
        VERIFY_LANDS(load(
            "fix.csv",
            "symbol,date,open,high,low,close,volume\nA,2025-02-04,500,501,499,500,7\nA,2025-08-23,700,701,699,700,7\n",
            upserting({"symbol", "date"})));
        openPrices();
        AWAIT_EQUAL(textOf("defectCount"), "No defects");
        choose("highlightLoad", find<QComboBox>("highlightLoad").itemText(1));
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, chart().placeOf(9));
        AWAIT_EQUAL(textOf("priceRemark"), "Load 2: 1 added, 1 corrected");
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, chart().placeOf(400));
        AWAIT_CONTAINS(messagesIn("rowOrigin"), "Before the load: Open 500.00   High 498.00");
        AWAIT_EQUAL(textOf("originPlace"), "fix.csv, line 2");
    }

    void coverageComparisonAndPictures()
    {
        VERIFY_LANDS(load("t.csv", history()));
        QCOMPARE(sql("CREATE TABLE index_dim (symbol, price_data_start) AS VALUES ('A', date '2024-01-01'), ('B', "
                     "'2024-01-01'), ('<C>', '2024-01-01')"),
                 "");
        openPrices();
        AWAIT_EQUAL(cell("symbolList", 1, 0), "B");
        clickCell("symbolList", 1, models::SymbolDirectory::Compared);
        m_prompts.answer = path("chart.svg");
        const auto picture = [&] {
            trigger("pictureMenu", "saveSvg");
            return QFileInfo::exists(m_prompts.answer) ? QString(readWholeFile(m_prompts.answer)) : QString();
        };
        AWAIT_CONTAINS(picture(), "B +299.0%");
        QVERIFY(!picture().contains("<image"));
        m_prompts.answer = path("chart.png");
        trigger("pictureMenu", "savePng");
        QTRY_COMPARE(QImage(m_prompts.answer).width(), 2 * chart().width());

        chooseTab("priceTabs", "Coverage");
        AWAIT_EQUAL(textOf("coverageSummary"), "3 symbols, 0 with gaps, 1 missing, 1 starting late");
        QCOMPARE(cell("coverageList", 0, 0), "<C>");
        QCOMPARE(cell("coverageList", 1, 0), "B");
    }

    void theUsersColumnsAreRemembered()
    {
        VERIFY_LANDS(load("t.csv", "tag,erster,hoch,tief,schluss\n2026-04-07,1,3,1,2\n"));
        openPrices();
        click("choosePriceColumns");
        for (const auto &[part, name] :
             {std::pair("time", "tag"), {"open", "erster"}, {"high", "hoch"}, {"low", "tief"}, {"close", "schluss"}})
            choose(part, name);
        click("usePriceColumns");
        AWAIT_CONTAINS(textOf("priceSummary"), "1 bar,");
        openPrices();
        AWAIT_CONTAINS(textOf("priceReadout"), "High 3.00");
    }

    void oddTablesAndALostServerGiveSensibleScreens()
    {
        QCOMPARE(sql("CREATE TABLE a (date date, open real, high real, low real, close real); CREATE TABLE b AS TABLE "
                     "a; CREATE TABLE c AS TABLE a; "
                     "INSERT INTO b VALUES ('2026-04-07'), ('2026-04-08'); INSERT INTO c VALUES ('2026-04-07', "
                     "0.00041, 0.00041, 0.00041, 0.00041); "
                     "CREATE VIEW d AS SELECT * FROM c WHERE pg_terminate_backend(pg_backend_pid())"),
                 "");
        openPrices();
        AWAIT_CONTAINS(textOf("emptyExplanation"), "once it has rows");
        choose("priceTable", "public.b");
        AWAIT_CONTAINS(textOf("emptyExplanation"), "lacks all four prices");
        QCOMPARE(textOf("defectCount"), "2 defects");
        choose("priceTable", "public.d");
        AWAIT_CONTAINS(textOf("emptyExplanation"), "terminating connection");
        QCOMPARE(sql("CREATE OR REPLACE VIEW d AS TABLE c"), "");
        click("retryPrices");
        AWAIT_CONTAINS(textOf("priceReadout"), "Close 0.00041");
    }
};

INGOT_TEST(PricesPageTest)

} // namespace ingot::test

#include "prices_page_test.moc"
