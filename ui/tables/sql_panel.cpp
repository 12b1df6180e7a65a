#include "ui/tables/sql_panel.h"

#include "ui/tr.h"

#include <QKeyEvent>
#include <QTextCursor>

#include <QTextDocumentFragment>

namespace ingot::ui {

SqlPanel::SqlPanel(models::Workbench &workbench)
    : m_result(workbench.connections), m_editor(named(new SqlView, "sqlText", Tr::tr("SQL"))),
      m_cancel(button(Tr::tr("Cancel"), "cancelSql", this, [this] { m_result.cancel(); })),
      m_outcome(named(elidedLabel("muted"), "sqlOutcome", {})), m_problem(new ScrollingColumn),
      m_cell(new CellViewer(m_result))
{
    QPushButton *start = styled(button(Tr::tr("Run"), "runSql", this, [this] { run(); }), "primary");
    auto *grid = new DataGrid(m_result, "sqlGrid", Tr::tr("Result"));
    m_problem->setObjectName("sqlProblem");
    m_editor->installEventFilter(this);
    m_cell->hide();
    QFrame *upper = styled(new QFrame, "bar");
    upper->setLayout(column({Grow{m_editor}, row({start, m_cancel, Grow{m_outcome}}, 8, {10, 0, 10, 8})}, 4));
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
    const QTextCursor cursor = m_editor->textCursor();
    m_result.run(cursor.hasSelection() ? cursor.selection().toPlainText() : m_editor->toPlainText());
}

void SqlPanel::follow()
{
    const Message &outcome = m_result.outcome();
    const bool hasFailed = outcome.level == Message::Level::Error;
    m_cancel->setVisible(m_result.isRunning());
    m_outcome->setText(outcome.text.isEmpty() || hasFailed
                           ? Tr::tr("Ctrl+Enter runs one statement. The server keeps it read-only.")
                           : outcome.text);
    m_problem->setVisible(hasFailed);
    m_problem->setItems({hasFailed ? messageView(outcome) : nullptr});
}

} // namespace ingot::ui
