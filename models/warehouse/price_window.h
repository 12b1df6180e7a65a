#pragma once

#include "models/warehouse/price_series.h"

namespace ingot::models {

/// Consecutive bars, drawn as one.
struct Candle {
    Bar bar;
    size_t first = 0;
    size_t count = 0;

    double centre() const { return static_cast<double>(first) + static_cast<double>(count) / 2; }
};

/// The part of a series that is in view. Positions count bars, so nights and weekends take no room.
class PriceWindow
{
public:
    /// QtCharts slows down quickly beyond a few hundred.
    static constexpr size_t maxCandles = 260;

    explicit PriceWindow(std::shared_ptr<const PriceSeries> series = std::make_shared<PriceSeries>());

    const PriceSeries &series() const { return *m_series; }
    double from() const { return m_from; }
    double to() const { return m_from + m_span; }

    /// Below 1 zooms in. The bar at `anchor` stays where it is.
    void zoom(double factor, double anchor);
    void pan(double bars);
    void showAll();

    /// Groups start at fixed bars, so that candles keep their shape while the view pans.
    std::vector<Candle> candles() const;

private:
    std::shared_ptr<const PriceSeries> m_series;
    double m_from = 0;
    double m_span = 1;
};

/// A round distance between about `count` ticks over `range`.
double tickStep(double range, int count);
/// Enough decimals to tell prices of that size apart.
int decimalsFor(double price);

} // namespace ingot::models
