#pragma once

#include <QtGlobal>
#include <cmath>
#include <limits>

namespace ingot::models {

constexpr double noPrice = std::numeric_limits<double>::quiet_NaN();

/// A value that is missing is noPrice.
struct Bar {
    qint64 time = 0; ///< Microseconds since 2000, on the clock that the table shows.
    double open = noPrice;
    double high = noPrice;
    double low = noPrice;
    double close = noPrice;
    double volume = noPrice;
    qint32 offsetSeconds = 0;
    quint32 arrival = 0; ///< Its place among the symbol's rows as the server sent them.

    /// The hour that a clock repeats in autumn is no duplicate.
    qint64 instant() const { return time - offsetSeconds * qint64{1'000'000}; }
    /// Of all four, since a bad bar's high need not be the highest.
    double top() const { return std::fmax(std::fmax(open, close), std::fmax(high, low)); }
    double bottom() const { return std::fmin(std::fmin(open, close), std::fmin(high, low)); }

    /// First open, highest high, lowest low, last close, summed volume.
    void extend(const Bar &later)
    {
        open = std::isnan(open) ? later.open : open;
        high = later.high > high || std::isnan(high) ? later.high : high;
        low = later.low < low || std::isnan(low) ? later.low : low;
        close = std::isnan(later.close) ? close : later.close;
        volume = std::isnan(volume) ? later.volume : std::isnan(later.volume) ? volume : volume + later.volume;
    }
};

} // namespace ingot::models
