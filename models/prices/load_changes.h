#pragma once

#include "models/prices/price_series.h"
#include "models/prices/price_source.h"

namespace ingot::models {

/// The bars of one symbol that one load added or corrected.
struct LoadChanges {
    struct Change {
        size_t bar = 0;
        std::optional<Bar> before; ///< Absent for a bar that was added.
    };

    qint64 loadId = 0;
    std::vector<Change> changes; ///< In the order of their bars.
    bool knowsOldValues = true;  ///< False once the rows that the load displaced are no longer kept.

    std::span<const Change> in(size_t first, size_t count) const;
    QString summary() const;
};

/// Throws Failure.
LoadChanges readLoadChanges(const Sql &sql, const PriceSource &source, const PriceSeries &series,
                            const LoadReport &load, Job &job);

} // namespace ingot::models
