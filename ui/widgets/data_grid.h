#pragma once

#include "models/paged_model.h"

#include <QScrollBar>
#include <QTableView>

namespace ingot::ui {

/// A view of a PagedModel whose scroll bar spans all of its rows, not only those in the model's window.
class DataGrid : public QWidget
{
    Q_OBJECT

public:
    DataGrid(models::PagedModel &model, const char *name, const QString &description);

    QTableView &view() const { return *m_view; }
    /// The row counts from 0, among all rows.
    void scrollToRow(qint64 row);

signals:
    void scrolled();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void updateExtent();
    void followScrollBar();
    void fitColumns();

    models::PagedModel &m_model;
    QTableView *m_view;
    QScrollBar *m_scrollBar;
    bool m_following = false;
};

} // namespace ingot::ui
