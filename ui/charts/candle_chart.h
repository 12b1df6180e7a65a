#pragma once

#include "models/prices/price_frame.h"
#include "models/prices/price_series.h"

#include <QWidget>

namespace ingot::ui {

/// Candles over their volume and an overview. The wheel zooms, dragging pans, and a click picks a bar.
class CandleChart : public QWidget
{
    Q_OBJECT

public:
    CandleChart();

    /// `keepsTimes`: the same stretch of time stays in view.
    void setSeries(const models::SeriesPointer &series, bool keepsTimes);
    void setOverlays(const models::PriceOverlays &overlays);
    void changeWindow(const std::function<void(models::PriceWindow &)> &change);
    const models::PriceWindow &shown() const;
    /// Where a bar is, within the view that takes the pointer.
    QPoint placeOf(size_t bar) const;

signals:
    /// Of the candle under the pointer, or else the selected one, or else the last in view.
    void readoutChanged(const QStringList &lines);
    void barPicked(size_t bar);

private:
    class View;
    View *m_view;
};

} // namespace ingot::ui
