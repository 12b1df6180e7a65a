#pragma once

#include "models/warehouse/catalog_model.h"

#include <span>

namespace ingot::models {

struct Bar {
    qint64 time = 0; ///< Microseconds since 2000, on the clock that the table shows.
    double open = 0;
    double high = 0;
    double low = 0;
    double close = 0;
    double volume = 0;
};

/// One symbol's bars, oldest first.
struct PriceSeries {
    std::vector<Bar> bars;
    qint64 unreadableRows = 0;
    bool intraday = false;

    /// A date, with the time if the bars are intraday.
    QString timeText(size_t bar) const;
    QString summary() const;
};

/// First open, highest high, lowest low, last close, summed volume. `bars` is not empty.
Bar merged(std::span<const Bar> bars);

/// These throw Failure.
QStringList readSymbols(const Sql &sql, const CatalogTable &table, const Job &job);
PriceSeries readSeries(const Sql &sql, const CatalogTable &table, const std::optional<QString> &symbol, const Job &job);

} // namespace ingot::models
