#include "support/window_test_base.h"
#include "loaders/base/home.h"
#include "loaders/reports/receipt.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QUrl>

namespace ingot::test {

void WindowTestBase::openWindow()
{
    m_window.reset();
    m_workbench.reset();
    m_workbench = std::make_unique<models::Workbench>(m_database, "bronze");
    m_window = std::make_unique<ui::MainWindow>(*m_workbench, m_prompts);
    for (QAbstractItemView *view : m_window->findChildren<QAbstractItemView *>()) {
        // The tester visits every cell after each change, which the grids' thousands of rows make too slow here.
        if (!view->objectName().isEmpty() && !view->objectName().endsWith("Grid") && !view->inherits("QTreeWidget"))
            new QAbstractItemModelTester(view->model(), view);
    }
    m_window->resize(1440, 900);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void WindowTestBase::unfoldMapping()
{
    m_window->findChild<QToolButton *>("showMapping")->setChecked(true);
}

void WindowTestBase::cleanup()
{
    m_window.reset();
    m_workbench.reset();
    m_prompts.agrees = true;
    QDir(homeFolder()).removeRecursively();
}

QWidget &WindowTestBase::findVisible(const char *name, const QString &text)
{
    QWidget *found = nullptr;
    const auto search = [&] {
        for (QWidget *widget : m_window->findChildren<QWidget *>(name))
            found = !found && widget->isVisible() && widget->isEnabled() &&
                            widget->property("text").toString().contains(text)
                        ? widget
                        : found;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(search, patienceMilliseconds()))
        throw std::runtime_error(std::string("No visible widget is called ") + name);
    return *found;
}

void WindowTestBase::click(const char *name, const QString &text)
{
    QTest::mouseClick(&find(name, text), Qt::LeftButton);
}

void WindowTestBase::clickCell(const char *view, int row, int column)
{
    auto &items = find<QAbstractItemView>(view);
    const QModelIndex index = items.model()->index(row, column);
    items.scrollTo(index);
    const QRect area = items.visualRect(index);
    QTest::mouseClick(items.viewport(), Qt::LeftButton, {}, {area.left() + 12, area.center().y()});
}

void WindowTestBase::choose(const char *box, const QString &item)
{
    auto &combo = find<QComboBox>(box);
    QTRY_VERIFY(combo.findText(item) >= 0);
    QCoreApplication::processEvents();
    combo.showPopup();
    combo.view()->setCurrentIndex(combo.model()->index(combo.findText(item), 0));
    QTest::keyClick(combo.view(), Qt::Key_Return);
}

void WindowTestBase::chooseTab(const char *tabs, const QString &title)
{
    auto &bar = find<QTabBar>(tabs);
    QCoreApplication::processEvents();
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (bar.tabText(tab) == title)
            QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
    }
    QCOMPARE(bar.tabText(bar.currentIndex()), title);
}

void WindowTestBase::type(QWidget &field, const QString &text)
{
    QWidget *line = field.findChild<QLineEdit *>() ? field.findChild<QLineEdit *>() : &field;
    QTest::keySequence(line, QKeySequence::SelectAll);
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
}

void WindowTestBase::trigger(const char *menu, const char *action)
{
    auto *popup = m_window->findChild<QMenu *>(menu);
    popup->popup({});
    popup->setActiveAction(popup->findChild<QAction *>(action));
    QTest::keyClick(popup, Qt::Key_Return);
}

void WindowTestBase::drop(const QString &source)
{
    QMimeData dragged;
    dragged.setUrls({isAddress(source) ? QUrl(source) : QUrl::fromLocalFile(source)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QCoreApplication::sendEvent(m_window.get(), &release);
}

void WindowTestBase::paste(const QString &text)
{
    QApplication::clipboard()->setText(text);
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    QTest::keySequence(m_window.get(), QKeySequence::Paste);
}

void WindowTestBase::awaitLoads(int count)
{
    AWAIT_EQUAL(m_workbench->queue.rowCount() > 0 && !m_workbench->queue.isBusy(), true);
    QVERIFY2(textOf("queueSummary").startsWith(tablesInWords(Status::Committed, count) + " · "),
             qPrintable(outcomeOf(m_workbench->queue.entry(0).report)));
}

QString WindowTestBase::makeShop(const QString &user)
{
    role(user);
    m_connection->run(QString("ALTER ROLE %1 PASSWORD 's3cret;pw'").arg(user));
    if (sql("SELECT count(*) FROM pg_database WHERE datname = 'shop'") == "0")
        m_connection->run("CREATE DATABASE shop");
    changeShop(R"(DROP SCHEMA IF EXISTS public, staff CASCADE; CREATE SCHEMA public; CREATE SCHEMA staff;
        CREATE TABLE customers (id int PRIMARY KEY, name text, email text);
        CREATE TABLE products (id int PRIMARY KEY, title text, price numeric(8, 2));
        CREATE TABLE orders (id int PRIMARY KEY, customer_id int REFERENCES customers, placed_at timestamp);
        CREATE TABLE order_lines (order_id int REFERENCES orders, product_id int REFERENCES products, quantity int);
        CREATE TABLE payments (id int PRIMARY KEY, order_id int REFERENCES orders, amount numeric(10, 2));
        CREATE TABLE returns (order_id int REFERENCES orders, reason text);
        CREATE VIEW sales AS SELECT product_id, sum(quantity) AS sold FROM order_lines GROUP BY 1;
        CREATE TABLE staff.shifts (day date, hours int);
        COMMENT ON TABLE orders IS 'One row for each checkout';
        INSERT INTO customers SELECT n, 'Customer ' || n, 'c' || n || '@example.com' FROM generate_series(1, 40) n;
        INSERT INTO products SELECT n, 'Product ' || n, n * 1.25 FROM generate_series(1, 12) n;
        INSERT INTO orders SELECT n, n % 40 + 1, timestamp '2026-01-01' + n * interval '1 hour'
            FROM generate_series(1, 300) n;
        INSERT INTO order_lines SELECT n % 300 + 1, n % 12 + 1, n % 5 + 1 FROM generate_series(1, 900) n;
        INSERT INTO payments SELECT n, n, n * 2.5 FROM generate_series(1, 280) n;
        INSERT INTO returns VALUES (7, 'too small');
        INSERT INTO staff.shifts VALUES ('2026-01-05', 8);
        GRANT USAGE ON SCHEMA public, staff TO PUBLIC; GRANT SELECT ON ALL TABLES IN SCHEMA public, staff TO PUBLIC;
        ANALYZE customers, products, orders, order_lines, payments, returns, staff.shifts)");
    ConnectionSettings settings = m_database->reach(m_job);
    return QString("postgresql://%1@/shop?host=%2%3")
        .arg(user, settings["host"], settings.contains("port") ? "&port=" + settings["port"] : QString());
}

void WindowTestBase::changeShop(const QString &statements)
{
    ConnectionSettings settings = m_database->reach(m_job);
    settings["dbname"] = "shop";
    Connection(Database::server(settings), m_job).run(statements);
}

QString WindowTestBase::cell(const char *view, int row, int column)
{
    return find<QAbstractItemView>(view).model()->index(row, column).data().toString();
}

QString WindowTestBase::messagesIn(const char *name)
{
    QStringList texts;
    for (const QLabel *label : find(name).findChildren<QLabel *>("messageText"))
        texts += label->text().remove(QChar(0x200B));
    return texts.join(u'\n');
}

} // namespace ingot::test
