#pragma once

#include "support/database_test_base.h"
#include "ui/main_window.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QWidget>

namespace ingot::test {

/// Generous, because a test machine may be busy; a wait ends as soon as its condition holds.
inline int patienceMilliseconds()
{
    const int given = qEnvironmentVariableIntValue("TEST_PATIENCE_MS");
    return given > 0 ? given : 30'000;
}

/// Answers the window's questions, and remembers them.
class ScriptedPrompts : public ui::Prompts
{
public:
    QString pickFolder(QWidget * /*parent*/) override { return answer; }
    QStringList pickFiles(QWidget * /*parent*/, const QString & /*filter*/) override { return {answer}; }
    QString askSavePath(QWidget * /*parent*/, const QString & /*suggestedName*/,
                        const QStringList & /*suffixes*/) override
    {
        return answer;
    }
    QString askText(QWidget * /*parent*/, const QString & /*title*/, const QString & /*question*/,
                    const QString & /*suggestion*/) override
    {
        return answer;
    }
    QString askSecret(QWidget * /*parent*/, const QString & /*title*/, const QString & /*question*/) override
    {
        return answer;
    }
    bool confirm(QWidget * /*parent*/, const QString &question, const QString &detail, const QString & /*yes*/,
                 const QString & /*no*/) override
    {
        asked = question + u' ' + detail;
        return agrees;
    }

    QString answer;
    bool agrees = true;
    QString asked;
};

/// Drives the real window, on a real server, as a user would. Its lists run under a QAbstractItemModelTester.
class WindowTestBase : public DatabaseTestBase
{
    Q_OBJECT

protected:
    void openWindow();
    /// Shows the mapping and the DDL, if they are folded away.
    void unfoldMapping();

    /// Waits for a visible widget of that name. Throws, which fails the test, if none comes.
    template<typename Widget = QWidget>
    Widget &find(const char *name, const QString &text = {})
    {
        return dynamic_cast<Widget &>(findVisible(name, text));
    }
    void click(const char *name, const QString &text = {});
    void clickCell(const char *view, int row, int column);
    /// Picks an item from a combo box's list.
    void choose(const char *box, const QString &item);
    void chooseTab(const char *tabs, const QString &title);
    /// Replaces a field's text, and presses Return.
    void type(QWidget &field, const QString &text);
    void trigger(const char *menu, const char *action);
    /// A path or an address.
    void drop(const QString &source);
    void paste(const QString &text);
    /// Returns once that many tables of the batch have landed.
    void awaitLoads(int count);

    /// Makes the database `shop` anew, with eight tables and views. Returns its address for a role that may read them,
    /// and that needs the password `s3cret;pw` if it is `guarded`.
    QString makeShop(const QString &user = QStringLiteral("reader"));
    void changeShop(const QString &statements);

    QString cell(const char *view, int row, int column);
    QString textOf(const char *label) { return find<QLabel>(label).text(); }
    /// All the messages that show inside that widget.
    QString messagesIn(const char *name);

    ScriptedPrompts m_prompts;
    std::unique_ptr<models::Workbench> m_workbench;
    std::unique_ptr<ui::MainWindow> m_window;

private slots:
    void cleanup();

private:
    QWidget &findVisible(const char *name, const QString &text);
};

} // namespace ingot::test

#define AWAIT_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, patienceMilliseconds())
#define AWAIT_CONTAINS(text, part)                                                                                     \
    QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(text), patienceMilliseconds())
