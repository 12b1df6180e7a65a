#pragma once

#include "models/tables/query_model.h"
#include "ui/prompts.h"
#include "ui/tables/cell_viewer.h"
#include "ui/tables/sql_editor.h"
#include "ui/widgets/data_grid.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/sql_view.h"

namespace ingot::ui {

/// A box for one read-only query, and its result.
class SqlPanel : public QWidget
{
    Q_OBJECT

public:
    SqlPanel(models::Workbench &workbench, const models::CatalogModel &catalog, Prompts &prompts);

    /// Takes the place of an earlier suggestion, but never of what the user typed.
    void suggest(const QString &sql);
    const models::QueryModel &result() const { return m_result; }

signals:
    void exploringWanted(const QString &query, const QStringList &columnNames);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void run();
    void follow();
    void fillQueryMenu(QMenu &menu);

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    models::QueryModel m_result;
    QString m_suggestion;
    SqlEditor *m_editor;
    QPushButton *m_cancel;
    QPushButton *m_explore;
    QLabel *m_outcome;
    ScrollingColumn *m_problem;
    std::unique_ptr<CellViewer> m_cell; ///< It refers to the result, so it has to go before that.
};

} // namespace ingot::ui
