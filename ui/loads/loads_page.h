#pragma once

#include "models/loads/ledger_model.h"
#include "ui/charts/run_charts.h"
#include "ui/loads/receipt_panel.h"

namespace ingot::ui {

/// The ledger with its charts and the chosen load's receipt, and the lineage.
class LoadsPage : public QWidget
{
public:
    LoadsPage(models::Workbench &workbench, Prompts &prompts);

protected:
    void showEvent(QShowEvent * /*event*/) override { m_ledger.setActive(true, m_wanted); }
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *charts();
    void follow();
    void showCharts();
    void applySearch();

    models::LedgerModel m_ledger;
    std::pair<QString, qint64> m_wanted;
    QTableView *m_table;
    RunChart *m_timeline;
    RunChart *m_trend;
    QLabel *m_chartTitle;
    QComboBox *m_measure;
    ReceiptPanel *m_receipt;
    EmptyState *m_empty;
    QPushButton *m_retry;
    QStackedWidget *m_content;
    QTabBar *m_tabs = nullptr;
    QLineEdit *m_search = nullptr;
    QTabBar *m_chartTabs = nullptr;
};

} // namespace ingot::ui
