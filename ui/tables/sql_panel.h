#pragma once

#include "models/tables/query_model.h"
#include "ui/tables/cell_viewer.h"
#include "ui/widgets/data_grid.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/sql_view.h"

namespace ingot::ui {

/// A box for one read-only query, and its result.
class SqlPanel : public QWidget
{
public:
    explicit SqlPanel(models::Workbench &workbench);

    /// Takes the place of an earlier suggestion, but never of what the user typed.
    void suggest(const QString &sql);
    const models::QueryModel &result() const { return m_result; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void run();
    void follow();

    models::QueryModel m_result;
    QString m_suggestion;
    SqlView *m_editor;
    QPushButton *m_cancel;
    QLabel *m_outcome;
    ScrollingColumn *m_problem;
    std::unique_ptr<CellViewer> m_cell; ///< It refers to the result, so it has to go before that.
};

} // namespace ingot::ui
