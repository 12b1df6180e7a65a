#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/postgres/client/saved_connections.h"
#include "models/import/mapping_model.h"
#include "support/window_test_base.h"

#include <QComboBox>
#include <QFile>
#include <QFileInfo>
#include <QListWidget>
#include <QSplitter>
#include <QTableView>
#include <QtWidgets>

namespace ingot::test {

class MemoryTest : public WindowTestBase
{
    Q_OBJECT

    QString firstName()
    {
        unfoldMapping();
        return cell("mappingTable", 0, models::MappingModel::Name);
    }

    void openAndRename()
    {
        openWindow();
        unfoldMapping();
        drop(write("t.csv", "id,note\n1,a\n"));
        AWAIT_EQUAL(firstName(), "id");
        QAbstractItemModel *columns = find<QTableView>("mappingTable").model();
        QVERIFY(columns->setData(columns->index(0, models::MappingModel::Name), "number"));
        AWAIT_EQUAL(firstName(), "number");
    }

private slots:
    void editsAreUndoneAndRedoneByKeyboard()
    {
        openAndRename();
        type(find("targetTable"), "other");
        find("mappingTable").setFocus();
        QTest::keySequence(m_window.get(), QKeySequence::Undo);
        AWAIT_EQUAL(find<QComboBox>("targetTable").currentText(), "t");
        click("undoEdit");
        AWAIT_EQUAL(firstName(), "id");
        QVERIFY(!m_workbench->imports.document.canUndo());
        click("redoEdit");
        AWAIT_EQUAL(firstName(), "number");
    }

    void aMappingOutlivesACrashButNotACleanEnd()
    {
        openAndRename();
        const QString draft = homeFolder() + "/unsaved.toml";
        QTRY_VERIFY(QFileInfo::exists(draft) && readWholeFile(draft).contains("number"));
        const QByteArray leftByACrash = readWholeFile(draft);
        m_window.reset();
        m_workbench.reset();
        QVERIFY(!QFileInfo::exists(draft));
        saveFile(draft, leftByACrash);
        openWindow();
        AWAIT_EQUAL(firstName(), "number");
    }

    void recentFilesAndSplitsComeBack()
    {
        openAndRename();
        const int before = find("sourceTree").width();
        QWidget *pane = find("sourceTree").parentWidget()->parentWidget();
        QWidget *handle = qobject_cast<QSplitter *>(pane->parentWidget())->handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {2, 50});
        QTest::mouseMove(handle, {62, 50});
        QTest::mouseRelease(handle, Qt::LeftButton, {}, {2, 50});
        AWAIT_EQUAL(find("sourceTree").width(), before + 60);
        QTRY_VERIFY(readWholeFile(homeFolder() + "/settings.json").contains("importedData"));
        openWindow();
        click("welcomeRecent", "t.csv");
        AWAIT_EQUAL(find("sourceTree").width(), before + 60);
    }

    void theLastConnectionComesBackAtOnce()
    {
        openWindow();
        m_workbench->connections.use({"Warehouse", m_database->reach(m_job), "#b3261e"}, {});
        AWAIT_EQUAL(m_workbench->preferences.lastConnection(), "Warehouse");
        QTRY_COMPARE(readSavedConnections().size(), 1U);
        openWindow();
        m_workbench->connections.resume(m_workbench->preferences.lastConnection());
        QCOMPARE(find<QToolButton>("database").text(), "Loads go to Warehouse");
        QCOMPARE(m_workbench->connections.colour(), "#b3261e");
    }

    void theThemeFollowsTheSystemUntilTheUserChooses()
    {
        openWindow();
        m_window->followSystemTheme(true);
        QVERIFY(ui::theme().isDark);
        click("switchTheme");
        m_window->followSystemTheme(true);
        QVERIFY(!ui::theme().isDark);
    }

    void thePrivateDatabaseIsBackedUpAndRestored()
    {
        openWindow();
        m_workbench->connections.usePrivateServer();
        const auto inPrivate = [this](const QString &query) {
            return Connection(m_workbench->connections.database(), m_job).run(query).text();
        };
        VERIFY_LANDS(run(planOf({write("t.csv", "id\n1\n")}), false, m_workbench->connections.database()));
        click("database");
        find<QListWidget>("connectionList").setCurrentRow(0);
        m_prompts.answer = path("all.dump");
        click("backUp");
        AWAIT_CONTAINS(messagesIn("connectDialog"), "Saved");
        QVERIFY(!QFile::permissions(m_prompts.answer).testFlag(QFile::ReadOther));
        inPrivate("UPDATE bronze.t SET id = 2");

        m_prompts.answer = write("cut.dump", readWholeFile(path("all.dump")).chopped(40));
        click("restore");
        AWAIT_CONTAINS(messagesIn("connectDialog"), "Nothing was changed");
        QCOMPARE(inPrivate("SELECT id FROM bronze.t"), "2");
        m_prompts.answer = path("all.dump");
        click("restore");
        AWAIT_CONTAINS(messagesIn("noticeBar"), "Restored");
        QCOMPARE(inPrivate("SELECT id || status FROM bronze.t, bronze._ingot_loads"), "1committed");
        click("tablesPage");
        AWAIT_EQUAL(cell("tableGrid", 0, 0), "1");
    }
};

INGOT_TEST(MemoryTest)

} // namespace ingot::test

#include "memory_test.moc"
