#include "loaders/base/files.h"
#include "loaders/reports/receipt.h"
#include "loaders/sources/sample_data.h"
#include "support/screen_check.h"
#include "support/servers/http_server.h"
#include "support/window_test_base.h"

#include <QApplication>
#include <QByteArrayList>
#include <QComboBox>
#include <QDialog>
#include <QLocale>
#include <QTabBar>
#include <QTableView>
#include <QTranslator>
#include <QtWidgets>

namespace ingot::test {

/// Walks the tutorial through the real window. With `TEST_SCREENSHOTS` set to a folder, it saves the pictures.
class TourTest : public WindowTestBase
{
    Q_OBJECT

    using Stop = std::function<void(const QString &name)>;

    void openTab(const char *tabs, int place) { find<QTabBar>(tabs).setCurrentIndex(place); }
    void awaitRows(const char *view) { AWAIT_EQUAL(find<QAbstractItemView>(view).model()->rowCount() > 0, true); }

    void visitDialog(const char *opener, const Stop &stop)
    {
        click(opener);
        stop(opener);
        m_window->findChildren<QDialog *>().back()->reject();
    }

    void walkDiscovery(const Stop &stop)
    {
        stop("welcome");
        visitDialog("database", stop);
        writeSampleData(path("samples"));
        click("discoverPage");
        stop("discover-empty");
        drop(path("samples"));
        awaitRows("feedList");
        find<QTableView>("feedList").selectRow(1);
        for (int tab = 0; const char *name : {"discover", "keys", "joins", "personal", "interview", "proposals"}) {
            openTab("discoverTabs", tab++);
            stop(name);
        }
        click("acceptAllChecks");
        click("importDiscovered");
    }

    void walkImport(const Stop &stop)
    {
        m_workbench->imports.document.select({1, 0});
        awaitRows("previewGrid");
        click("showMapping");
        awaitRows("mappingTable");
        stop("mapping");
        click("showMapping");
        visitDialog("tableOptions", stop);
        // A button's menu holds the click until it closes.
        QTimer::singleShot(100, this, [&] {
            stop("read-options");
            QApplication::activePopupWidget()->close();
        });
        click("moreReadOptions");
        choose("loadMode", modeInWords(LoadMode::Slice));
        click("showRawText");
        stop("slice");
        click("showRawText");
        click("undoEdit");
        click("loadAll");
        awaitLoads(5);
        stop("import");

        // One bar gets a high below its low.
        QByteArrayList lines = readWholeFile(path("samples/prices.csv")).split('\n');
        QByteArrayList values = lines[480].split(',');
        values[3] = QByteArray::number(values[3].toDouble() * 0.9, 'f', 4);
        lines[480] = values.join(',');
        drop(write("samples/prices.csv", lines.join('\n')));
        AWAIT_EQUAL(m_workbench->imports.document.currentPlan()->table, "prices");
        m_workbench->imports.whenSettled([this] {
            m_workbench->imports.document.edit([](TablePlan &plan) { plan.chosenMode = LoadMode::Upsert; });
        });
        AWAIT_CONTAINS(find<QComboBox>("upsertKey").currentText(), "symbol");
        click("loadTable");
        find("impactDialog");
        stop("impact");
        click("confirmImpact");
        awaitLoads(1);
        stop("upsert");
    }

    void visitOpenDialog(const char *name, const Stop &stop)
    {
        auto &dialog = find<QDialog>(name);
        stop(name);
        dialog.close();
    }

    /// The next delivery of the prices comes in cents.
    void walkDoubts(const Stop &stop)
    {
        QByteArrayList lines = readWholeFile(path("samples/prices.csv")).trimmed().split('\n');
        for (QByteArray &line : std::span(lines).subspan(1)) {
            QByteArrayList values = line.split(',');
            values[5] = QByteArray::number(values[5].toDouble() * 100, 'f', 2);
            line = values.join(',');
        }
        drop(write("samples/prices.csv", lines.join('\n') + '\n'));
        AWAIT_CONTAINS(messagesIn("findings"), "close");
        AWAIT_EQUAL(m_workbench->reviewer.isBusy(), false);
        stop("doubts");
        click("messageAction", QCoreApplication::translate("ingot::ui", "Compare the deliveries…"));
        visitOpenDialog("driftDialog", stop);
        trigger("sourceMenu", "openChecks");
        visitOpenDialog("checksDialog", stop);
        trigger("sourceMenu", "compareFile");
        find("comparedRows");
        visitOpenDialog("diffDialog", stop);
    }

    void walkResults(const Stop &stop)
    {
        click("pricesPage");
        awaitRows("defectList");
        stop("chart");
        // Showing the page may read the bars once more, which drops the choice.
        QTRY_VERIFY_WITH_TIMEOUT(m_window->findChild<QWidget *>("originLoad") || (click("nextDefect"), false),
                                 patienceMilliseconds());
        stop("prices");
        visitDialog("priceColumns", stop);
        openTab("priceTabs", 1);
        stop("coverage");
        openTab("priceTabs", 2);
        stop("twin");
        emit m_workbench->tableWanted("bronze.crm_orders");
        awaitRows("tableGrid");
        for (int tab = 0; const char *name : {"tables", "explore", "checks", "structure", "profile", "sql"}) {
            openTab("tableTabs", tab++);
            stop(name);
        }
        click("loadsPage");
        awaitRows("ledgerTable");
        stop("loads");
        openTab("loadTabs", 1);
        stop("lineage");
        openTab("loadTabs", 2);
        awaitRows("feedsTable");
        stop("feeds");
        visitDialog("scheduleFeed", stop);
        for (const auto &[action, dialog] : {std::pair("openManual", "manualDialog"),
                                             {"openShortcuts", "shortcutsDialog"},
                                             {"openAbout", "aboutDialog"}}) {
            m_window->findChild<QAction *>(action)->trigger();
            visitOpenDialog(dialog, stop);
        }
    }

    void walkDatabase(const Stop &stop)
    {
        const QString shop = makeShop("guarded");
        m_workbench->imports.document.show({});
        click("welcomeRemote");
        for (auto &kinds = find<QComboBox>("sourceKind"); const int kind : {2, 3, 4, 5, 0}) {
            choose("sourceKind", kinds.itemText(kind));
            stop(QString("source-form-%1").arg(kind));
        }
        type(find("sourceAddress"), shop);
        AWAIT_CONTAINS(messagesIn("sourcesDialog"), "password");
        stop("source-login");
        type(find("sourcePassword"), "s3cret;pw");
        awaitRows("sourceListing");
        stop("source-tables");
        openTab("listingTabs", 1);
        QTest::keyClicks(&find("sourceQuery"), "select * from orders where id > 20");
        stop("source-query");
        click("openSource");
        click("editQuery");
        visitOpenDialog("queryDialog", stop);
        click("openRemote");
        clickCell("savedSources", 0, 0);
        awaitRows("sourceListing");
        click("openSource");
        AWAIT_EQUAL(m_workbench->imports.document.plan().tables.size(), 9);
        awaitRows("previewGrid");
        stop("source-import");
    }

    void walkWeb(const Stop &stop)
    {
        HttpServer web;
        web.serve("/rates.json", {R"([{"day": "2026-01-05", "rate": 1.09}])"});
        web.serve("/big.csv", {.body = QByteArray(4000, '1'), .cutAfter = 2000, .stalls = true});
        qputenv("RATES_KEY", "tour-key");
        paste(web.address("/rates.json?key=${RATES_KEY}&token=${RATES_TOKEN}"));
        find("consentDialog");
        stop("consent");
        click("sendSecret");
        find("secretDialog");
        stop("secret");
        type(find("secretValue"), "tour-token");
        find("nextPage");
        paste(web.address("/big.csv"));
        find("cancelTransfer");
        stop("transfer");
        click("cancelTransfer");
        click("openRemote");
        clickCell("savedSources", 2, 0);
        visitOpenDialog("sourcesDialog", stop);
        m_workbench->imports.document.show({});
        stop("welcome-again");
    }

    void walk(QSize size, const Stop &look)
    {
        openWindow();
        m_workbench->connections.usePrivateServer();
        m_window->resize(size);
        const Stop stop = [&](const QString &name) {
            QTest::qWait(qEnvironmentVariableIsSet("TEST_SCREENSHOTS") ? 500 : 60);
            look(name);
        };
        walkDiscovery(stop);
        walkImport(stop);
        walkResults(stop);
        walkDoubts(stop);
        walkDatabase(stop);
        walkWeb(stop);
    }

    void savePicture(const QString &name)
    {
        const QString folder = qEnvironmentVariable("TEST_SCREENSHOTS");
        QWidget *dialog = m_window.get();
        for (QWidget *shown : QApplication::topLevelWidgets())
            dialog = shown->isVisible() && shown->parent() ? shown : dialog;
        if (!folder.isEmpty())
            QVERIFY(dialog->grab().save(QString("%1/%2.png").arg(folder, name)));
    }

private slots:
    void theTutorial()
    {
        const QString tutorial = readWholeFile(INGOT_SOURCE_DIR "/docs/tutorial.md");
        qsizetype pictures = 0;
        walk({1440, 900}, [&](const QString &name) {
            if (tutorial.contains(QString("(images/%1.png)").arg(name))) {
                savePicture(name);
                ++pictures;
            }
        });
        QCOMPARE(pictures, tutorial.count("(images/"));
    }

    void everyScreenIsUsable_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("en") << false;
        QTest::newRow("de") << true;
        QTest::newRow("es") << false;
    }

    void everyScreenIsUsable()
    {
        QFETCH(const bool, isDark);
        const QString language = QTest::currentDataTag();
        QTranslator translator;
        QVERIFY(translator.load(":/translations/ingot_" + language));
        QCoreApplication::installTranslator(&translator);
        QLocale::setDefault(QLocale(language));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale("en_US")); });
        models::Preferences().setDarkTheme(isDark);
        QStringList faults;
        walk(qEnvironmentVariableIsSet("TEST_LARGE_SCREEN") ? QSize(1920, 1020) : QSize(1280, 660),
             [&](const QString &name) {
                 savePicture(language + u'-' + name);
                 for (const QString &fault : faultsOnScreen(*m_window))
                     faults += faults.filter(fault).isEmpty() ? QStringList{name + ": " + fault} : QStringList();
             });
        for (const QString &fault : faults)
            qWarning() << qUtf8Printable(fault);
        QCOMPARE(faults.size(), 0);
    }
};

INGOT_TEST(TourTest)

} // namespace ingot::test

#include "tour_test.moc"
