#include "ui/tables/sql_panel.h"

#include "ui/tr.h"

#include <QKeyEvent>
#include <QTextCursor>

#include "loaders/values/sql_statement.h"
#include <QTextDocumentFragment>

namespace ingot::ui {

SqlPanel::SqlPanel(models::Workbench &workbench, const models::CatalogModel &catalog, Prompts &prompts)
    : m_workbench(workbench), m_prompts(prompts), m_result(workbench.connections),
      m_editor(named(new SqlEditor(catalog), "sqlText", Tr::tr("SQL"))),
      m_cancel(button(Tr::tr("Cancel"), "cancelSql", this, [this] { m_result.cancel(); })),
      m_explore(button(Tr::tr("Explore the result"), "exploreResult", this,
                       [this] {
                           QStringList names;
                           for (int field = 0; field < m_result.columnCount(); ++field)
                               names += m_result.headerData(field, Qt::Horizontal, Qt::DisplayRole).toString();
                           emit exploringWanted(statementAt(m_result.sql(), 0), names);
                       })),
      m_outcome(named(elidedLabel("muted"), "sqlOutcome", {})), m_problem(new ScrollingColumn),
      m_cell(new CellViewer(m_result))
{
    QPushButton *start = styled(button(Tr::tr("Run"), "runSql", this, [this] { run(); }), "primary");
    auto *grid = new DataGrid(m_result, "sqlGrid", Tr::tr("Result"));
    m_problem->setObjectName("sqlProblem");
    m_editor->installEventFilter(this);
    m_cell->hide();
    auto *menu = new QMenu(this);
    menu->setObjectName("queryMenu");
    menu->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillQueryMenu(*menu); });
    QFrame *upper = styled(new QFrame, "bar");
    upper->setLayout(column({Grow{m_editor}, row({start, m_cancel, Grow{m_outcome}, m_explore,
                                                  menuButton(QStringLiteral("clock-history"),
                                                             Tr::tr("History and saved queries"), "queries", menu)},
                                                 8, {10, 0, 10, 8})},
                            4));
    QSplitter *result = splitter(Qt::Horizontal, {grid, m_cell.get()}, {700, 330}, 0);
    setLayout(row({splitter(Qt::Vertical, {upper, holding(column({Grow{m_problem}, Grow{result}}))}, {200, 580}, 1)}));
    connect(&m_result, &models::QueryModel::stateChanged, this, [this, result] {
        follow();
        result->setVisible(m_problem->isHidden());
    });
    connect(&grid->view(), &QTableView::activated, m_cell.get(), &QWidget::show);
    connect(grid->view().selectionModel(), &QItemSelectionModel::currentChanged, m_cell.get(), &CellViewer::showCell);
    connect(&m_result, &QAbstractItemModel::modelReset, m_cell.get(), &QWidget::hide);
    follow();
}

void SqlPanel::suggest(const QString &sql)
{
    if (const QString typed = m_editor->toPlainText(); typed.isEmpty() || typed == m_suggestion)
        m_editor->setPlainText(m_suggestion = sql);
}

bool SqlPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // Elsewhere in the window, the same keys load all.
    const auto *key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                          ? static_cast<QKeyEvent *>(event)
                          : nullptr;
    if (!key || !key->modifiers().testFlag(Qt::ControlModifier) ||
        (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        run();
    return true;
}

void SqlPanel::run()
{
    m_result.run(m_editor->statement());
}

void SqlPanel::fillQueryMenu(QMenu &menu)
{
    models::Preferences &preferences = m_workbench.preferences;
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto titleOf = [](const QString &text) {
        return models::shortened(text.simplified(), 70).replace(u'&', QLatin1String("&&"));
    };
    const auto offer = [&](QMenu *list, const QString &title, const QString &sql) {
        list->addAction(titleOf(title), this, [this, sql] {
            // What was typed stays, and a statement of its own follows it.
            const QString typed = m_editor->toPlainText().trimmed();
            m_editor->selectAll();
            m_editor->insertPlainText(typed.isEmpty() || typed == m_suggestion
                                          ? sql
                                          : typed + (typed.endsWith(u';') ? "\n\n" : "\n;\n") + sql);
            m_editor->setFocus();
        });
    };
    QMenu *history = menu.addMenu(Tr::tr("History"));
    QMenu *saved = menu.addMenu(Tr::tr("Saved queries"));
    menu.addSeparator();
    menu.addAction(Tr::tr("Save this query…"), this,
                   [this] {
                       const QString name = m_prompts.askText(this, Tr::tr("Save this query"), Tr::tr("Its name:"), {});
                       if (!name.isEmpty() && !m_editor->statement().isEmpty() &&
                           !m_workbench.preferences.saveQuery(name, m_editor->statement()))
                           m_workbench.notices.post(
                               warning(Tr::tr("The query was not saved, because it may hold a password or a key.")));
                   })
        ->setObjectName("saveQuery");
    QMenu *forgetting = menu.addMenu(Tr::tr("Forget a saved query"));
    menu.addAction(Tr::tr("Clear the history"), this, [&preferences] { preferences.clearHistory(); });

    for (const QString &sql : preferences.queryHistory())
        offer(history, sql, sql);
    const QJsonObject queries = preferences.savedQueries();
    for (const QString &name : queries.keys()) {
        offer(saved, name, queries[name].toString());
        forgetting->addAction(titleOf(name), this, [&preferences, name] { preferences.saveQuery(name, {}); });
    }
    for (QMenu *list : {history, saved, forgetting})
        list->setEnabled(!list->isEmpty());
}

void SqlPanel::follow()
{
    const Message &outcome = m_result.outcome();
    const bool hasFailed = outcome.level == Message::Level::Error;
    m_cancel->setVisible(m_result.isRunning());
    disableBecause(m_explore,
                   m_result.sql().isEmpty() || m_result.columnCount() == 0 ? Tr::tr("Run a query first.") : QString());
    if (!m_result.isRunning() && !m_result.sql().isEmpty())
        m_workbench.preferences.addToHistory(m_result.sql());
    m_outcome->setText(outcome.text.isEmpty() || hasFailed
                           ? Tr::tr("Ctrl+Enter runs the statement under the cursor, read-only.")
                           : outcome.text);
    m_problem->setVisible(hasFailed);
    m_problem->setItems({hasFailed ? messageView(outcome) : nullptr});
}

} // namespace ingot::ui
