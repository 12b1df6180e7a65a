#pragma once

#include "models/prices/price_series.h"

namespace ingot::models {

/// The same symbol's bars from a second table, and where the two differ.
struct TwinSeries {
    struct Difference {
        std::optional<size_t> bar;     ///< Absent where only the second table has one.
        std::optional<size_t> twinBar; ///< Absent where only the first has.
    };

    TwinSeries(QString name, SeriesPointer first, SeriesPointer second);

    QString timeOf(const Difference &difference) const;
    QString describe(const Difference &difference) const;
    QString summary() const;

    QString table;
    SeriesPointer series;
    SeriesPointer twin;
    std::vector<Difference> differences; ///< In the order of time, within the span that both cover.
    qint64 agreeing = 0;
    qint64 outside = 0; ///< Bars of either that lie outside that span.
};

} // namespace ingot::models
