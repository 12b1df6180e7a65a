#pragma once

#include "models/prices/price_browser.h"
#include "ui/charts/candle_chart.h"

#include <QComboBox>
#include <QToolButton>
#include <QWidget>

namespace ingot::ui {

/// The candle chart, with its ranges, overlays and readout.
class ChartPanel : public QWidget
{
public:
    explicit ChartPanel(models::PriceBrowser &browser);

    CandleChart &chart() const { return *m_chart; }

private:
    QWidget *rangeButtons();
    QToolButton *averagesButton();
    void followSeries();

    models::PriceBrowser &m_browser;
    CandleChart *m_chart;
    QComboBox *m_load;
    std::vector<std::pair<QToolButton *, int>> m_ranges;
    QString m_shownTable;
};

} // namespace ingot::ui
