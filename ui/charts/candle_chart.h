#pragma once

#include "models/warehouse/price_window.h"

#include <QWidget>

namespace ingot::ui {

/// Candles over their volume. The wheel zooms, dragging pans, and a double click shows everything.
class CandleChart : public QWidget
{
    Q_OBJECT

public:
    CandleChart();

    void setSeries(const std::shared_ptr<const models::PriceSeries> &series);
    const models::PriceWindow &shown() const;

signals:
    /// The values of the candle under the pointer, or else of the last one in view.
    void readoutChanged(const QString &text);

private:
    class View;
    View *m_view;
};

} // namespace ingot::ui
