#pragma once

#include "models/warehouse/maintenance.h"
#include "models/warehouse/table_rows_model.h"
#include "ui/prompts.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTreeView;

namespace ingot::ui {

class EmptyState;

/// The landed tables, and the rows of one.
class TablesPage : public QWidget
{
    Q_OBJECT

public:
    TablesPage(models::Workbench &workbench, models::CatalogModel &catalog, Prompts &prompts);

    void showTable(const QString &qualifiedName);

signals:
    void chartWanted(const QString &qualifiedName);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void followCatalog();
    void open(int row);
    void showSummary();

    models::CatalogModel &m_catalog;
    models::Maintenance m_maintenance;
    models::SqlReader m_pageReader;
    models::SqlReader m_countReader;
    models::TableRowsModel m_rows;
    QString m_wanted;
    std::optional<models::CatalogTable> m_table;
    QTreeView *m_list;
    QLabel *m_title;
    QLabel *m_summary;
    QPushButton *m_chart;
    EmptyState *m_empty;
    QStackedWidget *m_content;
};

} // namespace ingot::ui
