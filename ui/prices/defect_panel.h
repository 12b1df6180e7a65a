#pragma once

#include "models/prices/price_browser.h"
#include "ui/charts/candle_chart.h"
#include "ui/warehouse/origin_view.h"

namespace ingot::ui {

/// The charted symbol's defects, and below them the row, load and source line of the chosen bar.
class DefectPanel : public QWidget
{
public:
    DefectPanel(models::Workbench &workbench, models::PriceBrowser &browser, CandleChart &chart);

private:
    void followFindings();
    void step(int by);
    void showFinding(int row);
    void showBar(size_t bar);

    models::PriceBrowser &m_browser;
    CandleChart &m_chart;
    models::RowTracer m_tracer;
    QLabel *m_count;
    QToolButton *m_previous;
    QToolButton *m_next;
    QTableView *m_list;
    QLabel *m_none;
    OriginView *m_origin;
};

} // namespace ingot::ui
