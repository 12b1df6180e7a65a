#pragma once

#include "models/prices/defects.h"
#include "models/prices/load_changes.h"
#include "models/prices/price_window.h"

#include "models/prices/twin_series.h"
#include <set>

namespace ingot::models {

/// What the user has laid over the candles.
struct PriceOverlays {
    bool logScale = false;
    std::set<int> averages; ///< Of so many bars each.
    std::vector<SeriesPointer> compared;
    std::shared_ptr<const LoadChanges> changes;
    std::optional<size_t> selected;
    std::shared_ptr<const TwinSeries> twin;
};

/// Consecutive bars, drawn as one.
struct Candle {
    Bar bar;
    size_t first = 0;
    size_t count = 0;
    std::span<const Defect> defects;
    std::span<const LoadChanges::Change> changes;

    double centre() const { return static_cast<double>(first) + static_cast<double>(count) / 2; }
};

/// A value for each candle, on the scale of its prices.
struct PriceLine {
    QString name;
    std::vector<double> values;
    bool isSymbol = false;
};

/// All that one picture of the chart shows. It points into the series and the overlays.
struct PriceFrame {
    /// QtCharts slows down quickly beyond a few hundred.
    static constexpr size_t maxCandles = 260;

    PriceFrame() = default;
    PriceFrame(const PriceWindow &window, const PriceOverlays &overlays);

    /// Null if no candle is there.
    const Candle *candleAt(double bar) const;
    /// In percent while symbols are compared.
    QString levelText(double price, int decimals) const;
    /// Round prices from the lowest to the highest, and the decimals that they need.
    std::pair<std::vector<double>, int> levels(int count) const;
    /// From 0 at the foot of the price pane to 1 at its top, and back.
    double heightOf(double price) const;
    double priceAt(double height) const;

    std::vector<Candle> candles;
    std::vector<PriceLine> lines;
    double low = 0;
    double high = 1;
    double mostVolume = 0;
    bool logScale = false;
    std::optional<double> percentBase;
    QString percentOrigin; ///< When the compared symbols all stand at 0%, or that they never do.

private:
    void addAverage(const PriceSeries &series, size_t bars);
    void addComparisons(const PriceSeries &series, const std::vector<SeriesPointer> &others);
    void fitRange();
};

/// A round distance between about `count` ticks over `range`.
double tickStep(double range, int count);
/// The candle's time and values, its defects, and what a highlighted load changed.
QStringList describeCandle(const PriceSeries &series, const Candle &candle);

} // namespace ingot::models
