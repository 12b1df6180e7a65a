#pragma once

#include "models/tables/table_facts.h"
#include "models/tables/table_rows_model.h"
#include "ui/tables/cell_viewer.h"
#include "ui/warehouse/origin_view.h"
#include "ui/widgets/data_grid.h"

namespace ingot::ui {

/// A table's rows with their filters, and beside them the current cell and its source.
class RowsPanel : public QWidget
{
    Q_OBJECT

public:
    RowsPanel(models::Workbench &workbench, models::TableRowsModel &rows, const models::TableDetails &details);

    /// In place of all filters, and with each row's line in its source.
    void showOnly(const models::RowQuery &wanted);

signals:
    void checkWanted(const QString &rule);

private:
    QLayout *filterBar();
    void addCondition(const models::RowCondition &condition);
    void offerCellMenu(QPoint place);
    /// Deletes itself when closed.
    QMenu *columnMenu(int column);
    void followQuery();
    void followLoads();
    void followCell();

    models::TableRowsModel &m_rows;
    const models::TableDetails &m_details;
    models::RowTracer m_tracer;
    QComboBox *m_column;
    QLineEdit *m_filter;
    QComboBox *m_load;
    QToolButton *m_rescued;
    QToolButton *m_inspect;

    DataGrid *m_grid;
    EmptyState *m_empty;
    CellViewer *m_cell;
    QTimer m_cellPause;
};

} // namespace ingot::ui
