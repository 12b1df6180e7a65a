#include "support/window_test_base.h"

#include <QtWidgets>

namespace ingot::test {

class DesktopHabitsTest : public WindowTestBase
{
    Q_OBJECT

    void openColumnMenu(int column)
    {
        QHeaderView *headings = find<QTableView>("previewGrid").horizontalHeader();
        QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                          {headings->sectionViewportPosition(column) + 20, 10});
    }

    void chooseInMenu(const QString &title, const QString &entry = {})
    {
        auto &menu = find<QMenu>("columnMenu");
        const auto called = [](const QMenu &list, const QString &text) {
            const QList<QAction *> all = list.actions();
            return *std::ranges::find(all, text, &QAction::text);
        };
        (entry.isEmpty() ? called(menu, title) : called(*called(menu, title)->menu(), entry))->trigger();
        menu.close();
    }

private slots:
    void aSmallWindowShowsTwelveRecordsAboveTheQueue()
    {
        for (const char *name : {"a", "b", "c", "d"})
            write(QString("in/%1.csv").arg(name), "n,w\n" + QByteArray("1,x\n").repeated(50));
        openWindow();
        m_window->resize(1280, 680);
        drop(path("in"));
        click("loadAll");
        AWAIT_CONTAINS(textOf("queueSummary"), "4 tables landed");
        const auto &grid = find<QTableView>("previewGrid");
        QTRY_VERIFY(grid.viewport()->height() / grid.rowHeight(0) >= 12);
    }

    void aColumnIsRenamedRetypedMaskedAndLeftOutFromItsHeader()
    {
        openWindow();
        drop(write("t.csv", "a,b,c,d\n1,2,secret,4\n"));
        const auto heading = [this](int column, int role) {
            return find<QTableView>("previewGrid").model()->headerData(column, Qt::Horizontal, role).toString();
        };
        AWAIT_EQUAL(cell("previewGrid", 0, 2), "secret");
        m_prompts.answer = "first";
        openColumnMenu(0);
        chooseInMenu("Rename…");
        AWAIT_EQUAL(heading(0, Qt::DisplayRole), "first");
        openColumnMenu(1);
        chooseInMenu("Type", "text");
        AWAIT_EQUAL(heading(1, models::TypeRole), "text");
        openColumnMenu(3);
        chooseInMenu("Leave it out");
        AWAIT_EQUAL(heading(3, models::TypeRole), "left out");
        openColumnMenu(2);
        chooseInMenu("Mask", maskInWords(Mask::Redact));
        click("loadTable");
        AWAIT_EQUAL(sql("SELECT first, pg_typeof(b), c = 'secret', to_jsonb(t) ? 'd' FROM bronze.t"), "1|text|f|f");
    }

    void theManualOpensAtThePageOnShow()
    {
        openWindow();
        click("pricesPage");
        QTest::keyClick(m_window.get(), Qt::Key_F1);
        VERIFY_CONTAINS(find<QTextBrowser>("manualText").toPlainText(), "Rising candles are hollow");
    }

    void theLedgerIsSearchedAndCopied()
    {
        VERIFY_LANDS(load("=north.csv", "n\n1\n"));
        VERIFY_LANDS(load("south.csv", "n\n2\n"));
        openWindow();
        click("loadsPage");
        AWAIT_EQUAL(cell("ledgerTable", 1, 0), "1");
        type(find("ledgerSearch"), "NORTH landed");
        auto &ledger = find<QTableView>("ledgerTable");
        AWAIT_EQUAL(ledger.isRowHidden(0), true);
        ledger.findChild<QAction *>("copyCells")->trigger();
        QVERIFY(QApplication::clipboard()->text().endsWith("\t'=north.csv"));
    }

    void aNoticeNeitherCoversNorMovesThePage()
    {
        openWindow();
        const QRect page = m_window->centralWidget()->geometry();
        m_workbench->notices.post(warning("Look"));
        const QWidget &notice = find("noticeBar");
        QCoreApplication::processEvents();
        QVERIFY(notice.mapTo(m_window.get(), QPoint()).y() > page.bottom());
        QCOMPARE(m_window->centralWidget()->geometry(), page);
    }
};

INGOT_TEST(DesktopHabitsTest)

} // namespace ingot::test

#include "desktop_habits_test.moc"
