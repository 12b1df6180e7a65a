#pragma once

#include "models/checks/table_check_list.h"
#include "models/explore/explorer.h"
#include "models/tables/table_facts.h"
#include "models/tables/table_rows_model.h"
#include "models/warehouse/catalog_model.h"
#include "models/warehouse/maintenance.h"
#include "ui/prompts.h"
#include "ui/tables/rows_panel.h"
#include "ui/tables/sql_panel.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

/// The landed tables, and the rows, structure and profile of one.
class TablesPage : public QWidget
{
public:
    TablesPage(models::Workbench &workbench, models::CatalogModel &catalog, Prompts &prompts);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { Rows, Explore, CheckTab, Structure, Profile, Sql };

    QWidget *profileView();
    QWidget *actions(models::Workbench &workbench, Prompts &prompts);
    void applySearch();
    void followCatalog();
    void open(int row);
    void showRows(const models::RowQuery &query);

    models::CatalogModel &m_catalog;
    models::Maintenance m_maintenance;
    models::RowExport m_export;
    models::SqlReader m_pageReader;
    models::SqlReader m_countReader;
    models::TableRowsModel m_rows;
    models::TableDetails m_details;
    models::TableCheckList m_checks;
    models::Explorer m_explorer;
    std::optional<models::RowQuery> m_wantedRows;
    QString m_wanted;
    QLineEdit *m_search = nullptr;
    QTreeView *m_list;
    QLabel *m_title;
    QPushButton *m_chart;
    SqlPanel *m_sql;
    RowsPanel *m_rowsPanel = nullptr;
    QTabBar *m_tabs = nullptr;
    EmptyState *m_empty;
    QPushButton *m_retry;
    /// Its panels refer to the models, so it has to go before them.
    std::unique_ptr<QStackedWidget> m_content;
};

} // namespace ingot::ui
