#pragma once

#include "models/workbench.h"
#include "ui/prices/defect_panel.h"
#include "ui/prompts.h"
#include "ui/widgets/message_view.h"

namespace ingot::ui {

class PricesPage : public QWidget
{
public:
    PricesPage(models::Workbench &workbench, models::CatalogModel &catalog, Prompts &prompts);

protected:
    void showEvent(QShowEvent * /*event*/) override { m_browser.setActive(true); }
    void hideEvent(QHideEvent * /*event*/) override { m_browser.setActive(false); }

private:
    QWidget *coverageView();
    QWidget *differencesView();
    void chooseColumns();
    void follow();

    models::CatalogModel &m_catalog;
    models::PriceBrowser m_browser;
    QTimer m_ticker;
    QComboBox *m_table;
    QLabel *m_summary;
    CandleChart *m_chart;
    DefectPanel *m_defects;
    EmptyState *m_empty;
    QPushButton *m_retry;
    QPushButton *m_choose;
    QStackedWidget *m_content;
    QTabBar *m_tabs = nullptr;
    QWidget *m_tools = nullptr;
    std::unique_ptr<QSplitter> m_panels; ///< They refer to the browser, so they have to go before it.
};

} // namespace ingot::ui
