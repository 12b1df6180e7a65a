#include "support/window_test_base.h"
#include "loaders/base/home.h"

#include <QAbstractItemModelTester>
#include <QAction>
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

void WindowTestBase::drop(const QString &file)
{
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QCoreApplication::sendEvent(m_window.get(), &release);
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
