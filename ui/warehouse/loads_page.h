#pragma once

#include "models/warehouse/ledger_model.h"
#include "models/workbench.h"
#include "ui/prompts.h"

#include <QWidget>

class QStackedWidget;
class QTableView;

namespace ingot::ui {

class DurationChart;
class EmptyState;
class ReceiptPanel;

/// The ledger, the chosen load's receipt, and the time that each table took.
class LoadsPage : public QWidget
{
public:
    LoadsPage(models::Workbench &workbench, Prompts &prompts);

    /// Selects it once the ledger has been read.
    void showLoad(const QString &schema, qint64 loadId) { m_wanted = {schema, loadId}; }

protected:
    void showEvent(QShowEvent * /*event*/) override { m_ledger.setActive(true); }
    void hideEvent(QHideEvent *event) override;

private:
    void follow();

    models::LedgerModel m_ledger;
    std::pair<QString, qint64> m_wanted;
    QTableView *m_table;
    DurationChart *m_chart;
    ReceiptPanel *m_receipt;
    EmptyState *m_empty;
    QStackedWidget *m_content;
};

} // namespace ingot::ui
