#pragma once

#include "models/prices/price_browser.h"
#include "ui/charts/candle_chart.h"

namespace ingot::ui {

/// The candle chart, with its ranges, overlays and readout. The panel takes over the chart.
QWidget *chartPanel(models::PriceBrowser &browser, CandleChart &chart);

} // namespace ingot::ui
